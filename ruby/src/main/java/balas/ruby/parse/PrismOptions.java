package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Prism's options, which it reads in a packed form.
 *
 * @param version Prism's number for a version of Ruby
 * @param encodingLocked whether a magic comment cannot change the encoding
 * @param partialScript whether the text may be part of a method or a loop, and so yield or break
 * @param scopes as {@link ParseOptions#outerScopes}, and then the eval's own
 */
public record PrismOptions(
    String path,
    int firstLine,
    String encodingName,
    StringLiterals literals,
    String commandLineFlags,
    int version,
    boolean encodingLocked,
    boolean mainScript,
    boolean partialScript,
    List<List<String>> scopes) {
  public static final int RUBY_4_0 = 3;

  /** A flag's index is its bit, here and in {@link #FORWARDING}. */
  private static final String COMMAND_LINE = "aelnpx";

  private static final List<String> FORWARDING = List.of("*", "**", "&", "...");

  /** With no path in it, a tree serves a file wherever that lies. */
  static PrismOptions of(Source source, ParseOptions given, StringLiterals literals) {
    List<List<String>> scopes = new ArrayList<>();
    if (given.kind() == ParseOptions.Kind.EVAL) {
      scopes.addAll(given.outerScopes());
      scopes.add(List.of());
    }
    return new PrismOptions(
        "",
        source.firstLine(),
        given.encodingName(),
        literals,
        given.commandLineFlags(),
        RUBY_4_0,
        false,
        given.kind() == ParseOptions.Kind.MAIN && !isForBalas(source.bytes()),
        false,
        scopes);
  }

  byte[] pack() {
    ByteBuffer out = ByteBuffer.allocate(mostBytes()).order(ByteOrder.LITTLE_ENDIAN);
    writeString(out, path);
    out.putInt(firstLine);
    writeString(out, encodingName);
    out.put((byte) literals.prismCode);
    int flags = 0;
    for (int bit = 0; bit < COMMAND_LINE.length(); bit++) {
      if (commandLineFlags.indexOf(COMMAND_LINE.charAt(bit)) >= 0) {
        flags |= 1 << bit;
      }
    }
    out.put((byte) flags);
    out.put((byte) version);
    out.put((byte) (encodingLocked ? 1 : 0));
    out.put((byte) (mainScript ? 1 : 0));
    out.put((byte) (partialScript ? 1 : 0));
    out.put((byte) 0); // The tree is not frozen.
    out.putInt(scopes.size());
    for (List<String> scope : scopes) {
      writeScope(out, scope);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private int mostBytes() {
    int characters = path.length() + encodingName.length() + 8;
    for (List<String> scope : scopes) {
      characters += 2;
      for (String name : scope) {
        characters += name.length() + 2;
      }
    }
    // A character takes at most three, and no number or flag more than two characters' worth.
    return 3 * characters;
  }

  /** Prism takes a main script whose #! line does not say "ruby" for another program's. */
  private static boolean isForBalas(byte[] script) {
    int end = 0;
    while (end < script.length && script[end] != '\n') {
      end++;
    }
    String line = new String(script, 0, end, UTF_8);
    return line.startsWith("#!") && line.contains("balas");
  }

  private static void writeScope(ByteBuffer out, List<String> names) {
    int forwarding = 0;
    int locals = 0;
    for (String name : names) {
      int bit = FORWARDING.indexOf(name);
      if (bit >= 0) {
        forwarding |= 1 << bit;
      } else {
        locals++;
      }
    }
    out.putInt(locals);
    out.put((byte) forwarding);
    for (String name : names) {
      if (!FORWARDING.contains(name)) {
        writeString(out, name);
      }
    }
  }

  private static void writeString(ByteBuffer out, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    out.putInt(bytes.length);
    out.put(bytes);
  }
}
