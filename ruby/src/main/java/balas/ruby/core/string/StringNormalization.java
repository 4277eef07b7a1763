package balas.ruby.core.string;

import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import java.text.Normalizer;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The Unicode normal forms, as the JDK computes them. */
@CoreModule("String")
public final class StringNormalization {
  private StringNormalization() {}

  @Builtin("unicode_normalize")
  public static RubyString normalize(Context ctx, RubyString self, @Nullable Object form) {
    Encoding encoding = self.encoding();
    if (encoding == USASCIIEncoding.INSTANCE) {
      return self.copy(ctx);
    } else if (encoding.isDummy()
        || !(encoding.isUnicode() || encoding.toString().equals("GB18030"))) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "Unicode Normalization not appropriate for " + encoding);
    }
    Normalizer.Form wanted = form(ctx, form);
    RubyString utf8 = Transcoding.convert(ctx, self, UTF8Encoding.INSTANCE);
    if (utf8.isBroken()) {
      throw Characters.invalidBytes(ctx, utf8);
    }
    RubyString normal = RubyString.of(ctx, Normalizer.normalize(utf8.toString(), wanted));
    return Transcoding.convert(ctx, normal, encoding);
  }

  @Builtin("unicode_normalize!")
  public static RubyString normalizeInPlace(Context ctx, RubyString self, @Nullable Object form) {
    return StringBasics.replace(ctx, self, normalize(ctx, self, form));
  }

  @Builtin("unicode_normalized?")
  public static boolean isNormalized(Context ctx, RubyString self, @Nullable Object form) {
    return normalize(ctx, self, form).contentEquals(self);
  }

  private static Normalizer.Form form(Context ctx, @Nullable Object form) {
    return switch (form == null ? "nfc" : form instanceof RubySymbol symbol ? symbol.name : "") {
      case "nfc" -> Normalizer.Form.NFC;
      case "nfd" -> Normalizer.Form.NFD;
      case "nfkc" -> Normalizer.Form.NFKC;
      case "nfkd" -> Normalizer.Form.NFKD;
      default ->
          throw ctx.errors.argumentError(
              "Invalid normalization form " + Values.asString(ctx, Values.orNil(form)) + ".");
    };
  }
}
