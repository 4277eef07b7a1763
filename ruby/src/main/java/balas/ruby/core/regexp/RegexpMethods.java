package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.Characters;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The instance methods of Regexp. */
@CoreModule("Regexp")
public final class RegexpMethods {
  private RegexpMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static RubyRegexp initialize(
      Context ctx, RubyRegexp self, Object source, @Nullable Object options, Keywords keywords) {
    double timeout =
        RegexpClassMethods.toNanos(
            ctx, Values.orNil(keywords.allowOnly(ctx, "timeout").get(ctx, "timeout")));
    if (source instanceof RubyRegexp other) {
      if (options != null && options != NIL) {
        Warnings.warn(ctx, "flags ignored");
      }
      self.initialize(ctx, other.source(ctx), other.options(ctx));
    } else {
      self.initialize(
          ctx, Convert.toStr(ctx, source), RegexpOptions.from(ctx, Values.orNil(options)));
    }
    self.timeoutNanos = timeout;
    return self;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyRegexp initializeCopy(Context ctx, RubyRegexp self, Object original) {
    if (self != original) {
      if (!(original instanceof RubyRegexp other) || other.realClass() != self.realClass()) {
        throw ctx.errors.typeError("initialize_copy should take same class object");
      }
      self.initialize(ctx, other.source(ctx), other.options(ctx));
      self.timeoutNanos = other.timeoutNanos;
    }
    return self;
  }

  @Builtin(value = "=~", intrinsic = Intrinsic.MATCH)
  public static Object matchIndex(
      Context ctx, RubyRegexp self, Object subject, SpecialVariables specials) {
    RubyMatchData match =
        Subjects.remember(
            specials, subject == NIL ? null : self.match(ctx, Subjects.from(ctx, subject), 0));
    return match == null ? NIL : (long) Characters.indexAt(match.subject, match.begin(0));
  }

  @Builtin("~")
  public static Object matchLastLine(Context ctx, RubyRegexp self, SpecialVariables specials) {
    return matchIndex(
        ctx, self, specials.lastLine instanceof RubyString line ? line : NIL, specials);
  }

  @Builtin(value = "===", intrinsic = Intrinsic.MATCHES)
  public static boolean caseEqual(
      Context ctx, RubyRegexp self, Object value, SpecialVariables specials) {
    RubyString subject =
        value instanceof RubySymbol symbol
            ? RubyString.of(ctx, symbol)
            : Convert.tryStr(ctx, value);
    return Subjects.remember(specials, subject == null ? null : self.match(ctx, subject, 0))
        != null;
  }

  @Builtin("match")
  public static Object match(
      Context ctx,
      RubyRegexp self,
      Object subject,
      @Nullable Object index,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    self.pattern(ctx);
    RubyMatchData match = null;
    if (subject != NIL) {
      RubyString text = Subjects.from(ctx, subject);
      long wanted = index == null ? 0 : Convert.toLong(ctx, index);
      int offset =
          wanted < 0 ? Subjects.offsetOf(text, wanted) : Characters.advance(text, 0, wanted);
      match = offset < 0 ? null : self.match(ctx, text, offset);
    }
    specials.lastMatch = Values.orNil(match);
    return match == null || block == null ? specials.lastMatch : block.call(ctx, match);
  }

  @Builtin("match?")
  public static boolean matches(
      Context ctx, RubyRegexp self, Object subject, @Nullable Object index) {
    if (subject == NIL) {
      return false;
    }
    RubyString text = Subjects.from(ctx, subject);
    int offset = index == null ? 0 : Subjects.offsetOf(text, Convert.toLong(ctx, index));
    return offset >= 0 && self.matches(ctx, text, offset);
  }

  @Builtin("source")
  public static RubyString source(Context ctx, RubyRegexp self) {
    return self.source(ctx);
  }

  @Builtin("options")
  public static int options(Context ctx, RubyRegexp self) {
    return self.options(ctx);
  }

  @Builtin("casefold?")
  public static boolean ignoresCase(Context ctx, RubyRegexp self) {
    return self.pattern(ctx).has(RegexpOptions.IGNORE_CASE);
  }

  @Builtin("fixed_encoding?")
  public static boolean hasFixedEncoding(RubyRegexp self) {
    return self.pattern != null && self.pattern.has(RegexpOptions.FIXED_ENCODING);
  }

  @Builtin("encoding")
  public static Object encoding(Context ctx, RubyRegexp self) {
    return Encodings.toObject(ctx, self.encoding());
  }

  @Builtin("timeout")
  public static Object timeout(RubyRegexp self) {
    return RegexpClassMethods.toSeconds(self.timeoutNanos);
  }

  @Builtin("names")
  public static RubyArray names(Context ctx, RubyRegexp self) {
    CompiledPattern pattern = self.pattern(ctx);
    RubyArray names = RubyArray.create(ctx);
    for (RubySymbol name : pattern.groupsByName().keySet()) {
      names.add(pattern.nameAsString(ctx, name));
    }
    return names;
  }

  @Builtin("named_captures")
  public static RubyHash namedCaptures(Context ctx, RubyRegexp self) {
    CompiledPattern pattern = self.pattern(ctx);
    RubyHash captures = RubyHash.create(ctx);
    for (Map.Entry<RubySymbol, int[]> entry : pattern.groupsByName().entrySet()) {
      RubyArray groups = RubyArray.create(ctx);
      for (long group : entry.getValue()) {
        groups.add(group);
      }
      captures.put(ctx, pattern.nameAsString(ctx, entry.getKey()), groups);
    }
    return captures;
  }

  @Builtin({"==", "eql?"})
  public static boolean isEqual(Context ctx, RubyRegexp self, Object other) {
    return self == other
        || (other instanceof RubyRegexp that
            && ((self.options(ctx) ^ that.options(ctx)) & ~RegexpOptions.NO_ENCODING) == 0
            && self.encoding() == that.encoding()
            && self.source(ctx).contentEquals(that.source(ctx)));
  }

  @Builtin("hash")
  public static int hash(Context ctx, RubyRegexp self) {
    return 31 * self.source(ctx).contentHash() + (self.options(ctx) & RegexpOptions.EMBEDDABLE);
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyRegexp self) {
    return self.pattern == null
        ? RubyString.of(ctx, Values.defaultToString(ctx, self))
        : RegexpText.literal(ctx, self.source(ctx), self.options(ctx));
  }

  @Builtin("to_s")
  public static RubyString toS(Context ctx, RubyRegexp self) {
    CompiledPattern pattern = self.pattern(ctx);
    if (pattern.embeddable == null) {
      pattern.embeddable = RegexpText.embeddable(ctx, pattern, true);
    }
    return pattern.embeddable.copy(ctx);
  }
}
