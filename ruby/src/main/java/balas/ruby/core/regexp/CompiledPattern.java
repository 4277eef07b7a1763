package balas.ruby.core.regexp;

import balas.ruby.core.regexp.match.Searcher;
import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.string.Characters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A checked pattern with its searchers, one for each encoding it has met. Equal regexps share it.
 */
final class CompiledPattern {
  /** Frozen, and in the pattern's encoding. */
  final RubyString source;

  final int options;

  final List<Pattern.Warning> warnings;

  /** What {@code Regexp#to_s} copies. */
  @Nullable RubyString embeddable;

  private final LazySearcher own;
  private final Map<Encoding, Searcher> others = new IdentityHashMap<>(2);
  private @Nullable Searcher forUtf8;
  private @Nullable Map<RubySymbol, int[]> groupsByName;

  CompiledPattern(Context ctx, RubyString text, int givenOptions) throws InvalidPattern {
    source = text.copy(ctx.classes.string.bareShape.frozen());
    if (text.encoding().isDummy()) {
      throw new InvalidPattern("can't make regexp with dummy encoding");
    } else if ((givenOptions & RegexpOptions.NO_ENCODING) != 0
        && text.encoding() != ASCIIEncoding.INSTANCE) {
      if (!text.isAscii()) {
        throw new InvalidPattern(
            "/.../n has a non escaped non ASCII character in non ASCII-8BIT script");
      }
      source.setEncoding(ASCIIEncoding.INSTANCE);
    }
    EscapeExpander.Expansion expansion = EscapeExpander.expand(source, givenOptions);
    Encoding fixed = expansion.fixedEncoding();
    if (fixed != null) {
      if (fixed != source.encoding() && (givenOptions & ~RegexpOptions.EMBEDDABLE) != 0) {
        throw new InvalidPattern("incompatible character encoding");
      }
      source.setEncoding(fixed);
    } else if ((givenOptions & RegexpOptions.FIXED_ENCODING) == 0) {
      source.setEncoding(USASCIIEncoding.INSTANCE);
    }
    options = givenOptions | (fixed == null ? 0 : RegexpOptions.FIXED_ENCODING);
    // The two agree on ASCII, but only a binary program takes escapes of higher bytes.
    own =
        new LazySearcher(
            ctx,
            expansion.bytes(),
            options,
            source.encoding() == USASCIIEncoding.INSTANCE
                ? ASCIIEncoding.INSTANCE
                : source.encoding());
    warnings = own.check(ctx.runtime.hints);
  }

  Encoding encoding() {
    return source.encoding();
  }

  boolean has(int option) {
    return (options & option) != 0;
  }

  boolean isLinear() {
    return own.get().isLinear();
  }

  /** What can match the subject. Raises if the subject is broken or incompatible. */
  Searcher searcherFor(Context ctx, RubyString subject) {
    // ASCII text takes the pattern's own, which is usually for single bytes.
    if (subject.isAscii() && encoding().isAsciiCompatible()) {
      return own.get();
    }
    return searcherForWide(ctx, subject);
  }

  private Searcher searcherForWide(Context ctx, RubyString subject) {
    Encoding wanted = subject.encoding();
    if (subject.isBroken()) {
      throw Characters.invalidBytes(ctx, subject);
    } else if (wanted == encoding()) {
      return own.get();
    } else if (has(RegexpOptions.FIXED_ENCODING) || !wanted.isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError",
          "incompatible encoding regexp match ("
              + RubyString.describe(encoding())
              + " regexp with "
              + RubyString.describe(wanted)
              + " string)");
    } else if (has(RegexpOptions.NO_ENCODING) && wanted != ASCIIEncoding.INSTANCE) {
      Warnings.warn(ctx, "historical binary regexp match /.../n against " + wanted + " string");
    }
    if (wanted == UTF8Encoding.INSTANCE && forUtf8 != null) {
      return forUtf8;
    }
    Searcher searcher = others.get(wanted);
    if (searcher == null) {
      RubyString text = source.copy(ctx);
      text.setEncoding(wanted);
      try {
        LazySearcher other =
            new LazySearcher(ctx, EscapeExpander.expand(text, options).bytes(), options, wanted);
        other.check(ctx.runtime.hints);
        searcher = other.get();
      } catch (InvalidPattern e) {
        throw ctx.errors.argumentError("regexp preprocess failed: " + e.reason);
      }
      if (wanted == UTF8Encoding.INSTANCE) {
        forUtf8 = searcher;
      } else {
        others.put(wanted, searcher);
      }
    }
    return searcher;
  }

  /** The numbers of the groups with each name, in order of first appearance. */
  Map<RubySymbol, int[]> groupsByName() {
    if (groupsByName == null) {
      groupsByName = new LinkedHashMap<>();
      for (Map.Entry<ByteBuffer, int[]> name : own.get().pattern.named().entrySet()) {
        groupsByName.put(RubySymbol.of(name.getKey().array(), encoding()), name.getValue());
      }
    }
    return groupsByName;
  }

  RubyString nameAsString(Context ctx, RubySymbol name) {
    RubyString text = RubyString.of(ctx, name);
    text.setEncoding(encoding());
    return text;
  }
}
