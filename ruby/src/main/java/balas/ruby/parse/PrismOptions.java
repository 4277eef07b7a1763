package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;

/** Packs options in the layout that Prism reads. */
final class PrismOptions {
  /** A flag's index is its bit, here and in {@link #FORWARDING}. */
  private static final String COMMAND_LINE = "aelnpx";

  private static final List<String> FORWARDING = List.of("*", "**", "&", "...");
  private static final int RUBY_4_0 = 3;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private PrismOptions() {}

  static byte[] pack(Source source, ParseOptions options, StringLiterals literals) {
    return new PrismOptions().write(source, options, literals);
  }

  private byte[] write(Source source, ParseOptions options, StringLiterals literals) {
    writeString(""); // With no path in it, a tree serves a file wherever that lies.
    writeInt(source.firstLine());
    writeString(options.encodingName());
    out.write(literals.prismCode);
    int flags = 0;
    for (int bit = 0; bit < COMMAND_LINE.length(); bit++) {
      if (options.commandLineFlags().indexOf(COMMAND_LINE.charAt(bit)) >= 0) {
        flags |= 1 << bit;
      }
    }
    out.write(flags);
    out.write(RUBY_4_0);
    out.write(0); // A magic comment may change the encoding.
    out.write(options.kind() == ParseOptions.Kind.MAIN && !isForBalas(source.bytes()) ? 1 : 0);
    out.write(0); // The script is not partial.
    out.write(0); // The tree is not frozen.
    if (options.kind() == ParseOptions.Kind.EVAL) {
      writeInt(options.outerScopes().size() + 1);
      for (List<String> scope : options.outerScopes()) {
        writeScope(scope);
      }
      writeScope(List.of());
    } else {
      writeInt(0);
    }
    return out.toByteArray();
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

  private void writeScope(List<String> names) {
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
    writeInt(locals);
    out.write(forwarding);
    for (String name : names) {
      if (!FORWARDING.contains(name)) {
        writeString(name);
      }
    }
  }

  private void writeString(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    writeInt(bytes.length);
    out.writeBytes(bytes);
  }

  private void writeInt(int value) {
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      out.write(value >> shift);
    }
  }
}
