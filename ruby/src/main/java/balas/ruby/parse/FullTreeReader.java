package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import balas.ruby.host.Wasm;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree with the places of all its tokens, which Prism's serialized form leaves out. Its
 * JSON has them, and names each field. But that lacks a node's number and common flags, and rounds
 * Floats, so these come from the C structure, whose fields are in the same order.
 */
final class FullTreeReader {
  private static final int FLAGS_OFFSET = 2;
  private static final int ID_OFFSET = 4;
  private static final int FIELDS_OFFSET = 16;
  private static final int WORD = 4;
  private static final int LOCATION_SIZE = 2 * WORD;

  /** A list is a size, a capacity and a pointer. */
  private static final int LIST_SIZE = 3 * WORD;

  private final byte[] json;
  private final Wasm prism;
  private final Map<String, FullSyntax.Name> types = new HashMap<>();
  private int at;

  FullTreeReader(byte[] json, Wasm prism) {
    this.json = json;
    this.prism = prism;
  }

  Map<String, @Nullable Object> node(int address) {
    Map<String, @Nullable Object> node = new LinkedHashMap<>();
    key();
    String type = word();
    node.put("type", types.computeIfAbsent(type, FullTreeReader::snakeCase));
    ByteBuffer header = memory(address, FIELDS_OFFSET);
    node.put("flags", header.getShort(FLAGS_OFFSET) & 0xffff);
    node.put("node_id", header.getInt(ID_OFFSET));
    node.put(key(), span());
    int field = address + FIELDS_OFFSET;
    while (json[at] != '}') {
      String name = key();
      if (name.equals("flags")) {
        skipPast(']');
      } else if (type.equals("FloatNode")) {
        node.put(name, memory(field, Double.BYTES).getDouble());
        at = indexOf('}');
      } else {
        int size = name.endsWith("_loc") ? LOCATION_SIZE : json[at] == '[' ? LIST_SIZE : WORD;
        node.put(name, value(name, field));
        field += size; // Wrong for texts and integers, but no child follows one.
      }
    }
    at++;
    return node;
  }

  private @Nullable Object value(String name, int field) {
    switch (json[at]) {
      case 'n' -> {
        at += "null".length();
        return null;
      }
      case '{' -> {
        return name.endsWith("_loc") ? span() : node(pointerAt(field));
      }
      case '[' -> {
        return list(pointerAt(field + 2 * WORD));
      }
      case '"' -> {
        return name.equals("unescaped") || name.equals("filepath")
            ? text()
            : new FullSyntax.Name(text());
      }
      default -> {
        return new BigInteger(digits());
      }
    }
  }

  private List<Object> list(int elements) {
    List<Object> list = new ArrayList<>();
    while (json[at++] != ']' && json[at] != ']') {
      list.add(
          json[at] == '"'
              ? new FullSyntax.Name(text())
              : node(pointerAt(elements + WORD * list.size())));
    }
    at += list.isEmpty() ? 1 : 0;
    return list;
  }

  private int pointerAt(int address) {
    return memory(address, WORD).getInt();
  }

  private ByteBuffer memory(int address, int length) {
    return ByteBuffer.wrap(prism.read(address, length)).order(ByteOrder.LITTLE_ENDIAN);
  }

  private FullSyntax.Span span() {
    skipPast(':');
    int start = Integer.parseInt(digits());
    skipPast(':');
    int length = Integer.parseInt(digits());
    at++;
    return new FullSyntax.Span(start, length);
  }

  /** Reads from the brace or comma before a name to the colon after it. */
  private String key() {
    at++;
    String key = word();
    at++;
    return key;
  }

  private String word() {
    int start = ++at;
    skipPast('"');
    return new String(json, start, at - 1 - start, US_ASCII);
  }

  private String digits() {
    int start = at;
    while (json[at] != ',' && json[at] != '}') {
      at++;
    }
    return new String(json, start, at - start, US_ASCII);
  }

  /** Prism escapes bytes, not characters. */
  private byte[] text() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (at++; json[at] != '"'; at++) {
      if (json[at] != '\\') {
        text.write(json[at]);
      } else if (json[++at] == 'u') {
        text.write(Integer.parseInt(new String(json, at + 1, 4, US_ASCII), 16));
        at += 4;
      } else {
        text.write("\b\t\n\f\r\"\\".charAt("btnfr\"\\".indexOf(json[at])));
      }
    }
    at++;
    return text.toByteArray();
  }

  private void skipPast(char mark) {
    at = indexOf(mark) + 1;
  }

  private int indexOf(char mark) {
    int index = at;
    while (json[index] != mark) {
      index++;
    }
    return index;
  }

  private static FullSyntax.Name snakeCase(String type) {
    return FullSyntax.Name.of(type.replaceAll("(?<=.)[A-Z]", "_$0").toLowerCase(Locale.ROOT));
  }
}
