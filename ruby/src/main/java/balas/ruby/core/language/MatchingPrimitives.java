package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import org.jspecify.annotations.Nullable;

/** Choosing a clause: of {@code rescue}, {@code when} and {@code in}. */
public final class MatchingPrimitives {
  /** Why a pattern did not match, put into words only if that is raised. */
  private static final class Mismatch {
    final String complaint;
    final Object[] details;

    Mismatch(String complaint, Object[] details) {
      this.complaint = complaint;
      this.details = details;
    }
  }

  private MatchingPrimitives() {}

  /** Sets {@code $!} if an exception was caught, and returns what it was before. */
  @Primitive("enter_handler")
  public static Object enterHandler(Context ctx, Object thrown) {
    Object before = ctx.currentException;
    if (thrown instanceof RaiseException raised) {
      ctx.currentException = raised.exception;
    }
    return before;
  }

  @Primitive("leave_handler")
  public static void leaveHandler(Context ctx, Object before) {
    ctx.currentException = before;
  }

  @Primitive(value = "caught_exception", effect = Effect.READS)
  public static Object caughtException(RaiseException thrown) {
    return thrown.exception;
  }

  @Primitive(value = "standard_error?", effect = Effect.READS)
  public static boolean isStandardError(Context ctx, Object exception) {
    return ctx.isA(exception, ctx.classes.error(ErrorClass.STANDARD_ERROR));
  }

  @Primitive("rescues?")
  public static boolean rescues(Context ctx, Object type, Object exception) {
    if (!(type instanceof RubyModule)) {
      throw ctx.errors.typeError("class or module required for rescue clause");
    }
    return Values.isTruthy(ctx.send(type, Names.CASE_EQUAL, exception));
  }

  @Primitive("any_rescues?")
  public static boolean anyRescues(Context ctx, RubyArray types, Object exception) {
    for (int i = 0; i < types.size; i++) {
      if (rescues(ctx, types.get(i), exception)) {
        return true;
      }
    }
    return false;
  }

  /** {@code when *patterns}; a case with no subject asks only for truth. */
  @Primitive("any_matches?")
  public static boolean anyMatches(
      Context ctx, RubyArray patterns, @Nullable Object subject, SpecialVariables specials) {
    for (int i = 0; i < patterns.size; i++) {
      Object result = patterns.get(i);
      if (subject != null) {
        RubyMethod method = Dispatch.find(ctx, result, Names.CASE_EQUAL);
        ctx.callerSpecials = (method.needs & RubyMethod.SPECIALS) != 0 ? specials : null;
        result = method.call1(ctx, result, null, subject);
      }
      if (Values.isTruthy(result)) {
        return true;
      }
    }
    return false;
  }

  @Primitive("answers_to?")
  public static boolean answersTo(Context ctx, Object value, RubySymbol name) {
    return Dispatch.respondsTo(ctx, value, name, false);
  }

  @Primitive(value = "checked_elements", effect = Effect.READS)
  public static RubyArray checkedElements(Context ctx, Object result) {
    if (result instanceof RubyArray array) {
      return array;
    }
    throw ctx.errors.typeError("deconstruct must return Array");
  }

  @Primitive(value = "checked_keys", effect = Effect.READS)
  public static RubyHash checkedKeys(Context ctx, Object result) {
    if (result instanceof RubyHash hash) {
      return hash;
    }
    throw ctx.errors.typeError("deconstruct_keys must return Hash");
  }

  @Primitive(value = "size_fits?", effect = Effect.READS)
  public static boolean sizeFits(long size, long minimum, boolean open) {
    return open ? size >= minimum : size == minimum;
  }

  /**
   * How many elements follow {@code width} of them from {@code start}, or nil if those do not fit.
   */
  @Primitive(value = "elements_after", effect = Effect.READS)
  public static Object elementsAfter(RubyArray array, long start, long width) {
    return start + width <= array.size ? (Object) (array.size - start - width) : NIL;
  }

  @Primitive(value = "long_add", effect = Effect.READS, intrinsic = Intrinsic.LONG_ADD)
  public static long add(long a, long b) {
    return a + b;
  }

  @Primitive("hash_without")
  public static Object without(Context ctx, RubyHash hash, RubyArray keys) {
    RubyHash rest = hash.copy(ctx);
    for (int i = 0; i < keys.size; i++) {
      rest.remove(ctx, keys.get(i));
    }
    return rest;
  }

  @Primitive(value = "pattern_mismatch", effect = Effect.READS)
  public static Object mismatch(Object complaint, Object[] details) {
    return new Mismatch((String) complaint, details);
  }

  @Primitive("no_matching_pattern")
  public static void noMatchingPattern(Context ctx, Object subject, Object reason) {
    StringBuilder message = new StringBuilder(Values.inspect(ctx, subject).toString());
    if (reason instanceof Mismatch mismatch) {
      String[] pieces = mismatch.complaint.split("%s", -1);
      message.append(": ").append(pieces[0]);
      for (int i = 1; i < pieces.length; i++) {
        message.append(Values.inspect(ctx, mismatch.details[i - 1])).append(pieces[i]);
      }
      if (mismatch.complaint.startsWith("key not found")) {
        throw ctx.errors
            .raise(ErrorClass.NO_MATCHING_PATTERN_KEY_ERROR, message.toString())
            .with("key", mismatch.details[0])
            .with("matchee", mismatch.details[1]);
      }
    }
    throw ctx.errors.raise(ErrorClass.NO_MATCHING_PATTERN_ERROR, message.toString());
  }
}
