package balas.ruby.core.array;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Consumer;
import org.jcodings.Encoding;

/** Builds the {@code inspect} text of a collection. */
public final class Inspector {
  private final Context ctx;
  private final RubyString text;

  private boolean started;

  private Inspector(Context ctx) {
    this.ctx = ctx;
    this.text = RubyString.ofAscii(ctx, "");
  }

  /** What {@code contents} writes, or {@code recursive} if it is under way for this collection. */
  public static RubyString describe(
      Context ctx, Object collection, String recursive, Consumer<Inspector> contents) {
    Inspector inspector = new Inspector(ctx);
    if (!ctx.recursion.enter("inspect", collection, collection)) {
      return inspector.text(recursive).text;
    }
    try {
      contents.accept(inspector);
      return inspector.text;
    } finally {
      ctx.recursion.leave("inspect", collection, collection);
    }
  }

  public Inspector text(String part) {
    text.append(ctx, RubyString.of(ctx, part));
    return this;
  }

  /** The text takes its encoding from the first such part. */
  public Inspector string(RubyString part) {
    if (!started && text.isAscii() && part.encoding().isAsciiCompatible()) {
      text.setEncoding(part.encoding());
    }
    started = true;
    text.append(ctx, part);
    return this;
  }

  /** The elements, with commas between them. */
  public Inspector values(RubyArray elements) {
    for (int i = 0; i < elements.size; i++) {
      text(i == 0 ? "" : ", ").value(elements.get(i));
    }
    return this;
  }

  public Inspector value(Object value) {
    RubyString part = Values.inspect(ctx, value);
    return string(
        part.isAscii() || part.encoding() == Encodings.forInspection(ctx) ? part : escape(part));
  }

  /** Text in an encoding other than the one that results are to have, as ASCII. */
  private RubyString escape(RubyString foreign) {
    Encoding encoding = foreign.encoding();
    HexFormat hex = HexFormat.of().withUpperCase();
    StringBuilder escaped = new StringBuilder();
    int end = foreign.start + foreign.length;
    for (int at = foreign.start, width; at < end; at += width) {
      width = encoding.length(foreign.bytes(), at, end);
      if (width <= 0 || width > end - at) {
        width = 1;
        escaped.append("\\x").append(hex.toHexDigits(foreign.bytes()[at]));
        continue;
      }
      int code = encoding.mbcToCode(foreign.bytes(), at, end);
      String digits = Integer.toHexString(code).toUpperCase(Locale.ROOT);
      if (code >= ' ' && code < 0x7f) {
        escaped.append((char) code);
      } else if (encoding.isUnicode()) {
        escaped
            .append("\\u")
            .append(code > 0xffff ? "{" + digits + "}" : hex.toHexDigits((short) code));
      } else {
        escaped.append("\\x").append(width > 1 ? "{" + digits + "}" : hex.toHexDigits((byte) code));
      }
    }
    return RubyString.ofAscii(ctx, escaped.toString());
  }
}
