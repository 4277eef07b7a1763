package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;

/**
 * All that Prism can say of a text, valid or not, for the tools that read Ruby. It is plain data:
 * maps, lists, numbers, bytes, names and spans.
 */
public final class FullSyntax {
  /** In bytes. */
  public record Span(int start, int length) {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Name(byte[] bytes) {
    static Name of(String ascii) {
      return new Name(ascii.getBytes(US_ASCII));
    }
  }

  /** What Prism serializes when it lexes. */
  private final ByteBuffer in;

  private FullSyntax(byte[] serialized) {
    this.in = ByteBuffer.wrap(serialized);
  }

  static Map<String, @Nullable Object> read(
      PrismInstance prism, byte[] text, byte[] options, boolean withTree) {
    Map<String, @Nullable Object> syntax = new FullSyntax(prism.lex(text, options)).read(prism);
    if (withTree) {
      syntax.put("tree", prism.parseFully(text, options));
    }
    return syntax;
  }

  private Map<String, @Nullable Object> read(PrismInstance prism) {
    Map<Integer, Name> names = new HashMap<>();
    List<Object> tokens = new ArrayList<>();
    for (int type = number(); type != 0; type = number()) {
      Name name = names.computeIfAbsent(type, wanted -> Name.of(prism.tokenName(wanted)));
      tokens.add(List.of(name, span(), number()));
    }
    Map<String, @Nullable Object> syntax = new LinkedHashMap<>();
    syntax.put("tokens", tokens);
    syntax.put("encoding", new String(bytes(), US_ASCII));
    number(); // The first line, which the caller gave.
    syntax.put("line_offsets", list(this::number));
    syntax.put("magic_comments", list(() -> List.of(span(), span())));
    syntax.put("data", in.get() == 0 ? null : span());
    syntax.put("errors", list(this::diagnostic));
    syntax.put("warnings", list(this::diagnostic));
    return syntax;
  }

  /** Its type, message, place and level. Warnings are numbered on from the errors. */
  private Object diagnostic() {
    int id = number();
    int errors = Nodes.ERROR_TYPES.length;
    Enum<?> type = id < errors ? Nodes.ERROR_TYPES[id] : Nodes.WARNING_TYPES[id - errors];
    return List.of(Name.of(type.name().toLowerCase(Locale.ROOT)), bytes(), span(), in.get());
  }

  private List<Object> list(Supplier<Object> element) {
    List<Object> list = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      list.add(element.get());
    }
    return list;
  }

  private Span span() {
    return new Span(number(), number());
  }

  private byte[] bytes() {
    byte[] bytes = new byte[number()];
    in.get(bytes);
    return bytes;
  }

  /** Seven bits a byte, the lowest first. */
  private int number() {
    int number = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      number |= (next & 0x7f) << shift;
      if (next >= 0) {
        return number;
      }
    }
  }
}
