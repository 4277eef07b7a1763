package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Crashes;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.exception.Raising;
import balas.ruby.core.kernel.Throwing;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.jcodings.specific.ASCIIEncoding;

/** Raising, rescuing, throwing and warning. */
@Forwards(
    """
    noreturn rb_throw_obj(VALUE, VALUE) = Kernel.throw
    noreturn rb_exit(int) = Kernel.exit
    """)
final class ErrorApi {
  // What rb_protect reports.
  private static final int JUMPED = 2;
  private static final int RAISED = 6;

  private static final List<String> CATEGORIES =
      List.of("", "deprecated", "experimental", "performance", "strict_unused_block");

  private ErrorApi() {}

  @Api("noreturn rb_exc_raise(VALUE)")
  static void raise(Context ctx, Object exception) {
    throw Raising.prepare(
        ctx,
        exception instanceof RubyException ready
            ? ready
            : Raising.makeException(ctx, Arguments.of(exception)));
  }

  @Api("VALUE rb_make_exception(int, const VALUE *)")
  static Object make(Context ctx, Object[] values) {
    return values.length == 0 ? NIL : Raising.makeException(ctx, Arguments.of(values));
  }

  @Api("VALUE rb_exc_new_str(VALUE, VALUE)")
  static Object create(Context ctx, RubyClass type, Object message) {
    return ctx.instantiate(type, Convert.toStr(ctx, message));
  }

  @Api({
    "VALUE rb_exc_new(VALUE, const char *, long)",
    "VALUE rb_exc_new_cstr(VALUE, const char *)"
  })
  static Object createFromBytes(Context ctx, RubyClass type, byte[] message) {
    return create(ctx, type, RubyString.of(ctx, message, ASCIIEncoding.INSTANCE));
  }

  @Api("VALUE rb_syserr_new(int, const char *)")
  static Object systemError(Caller c, int number, long detail) {
    return systemErrorOf(c, number, detail == 0 ? NIL : c.stringAt(detail));
  }

  @Api("VALUE rb_syserr_new_str(int, VALUE)")
  static Object systemErrorOf(Caller c, int number, Object detail) {
    return c.callCore(
        c.ctx.classes.error(ErrorClass.SYSTEM_CALL_ERROR), "new", detail, (long) number);
  }

  @Api("noreturn rb_error_arity(int, int, int)")
  static void wrongCount(Context ctx, int given, int least, int most) {
    throw ctx.errors.wrongArgumentCount(given, least, most);
  }

  @Api("noreturn rb_error_frozen_object(VALUE)")
  static void frozen(Context ctx, Object object) {
    throw ctx.errors.frozenError(object);
  }

  @Api("noreturn rb_error_frozen(const char *)")
  static void frozenKind(Context ctx, String what) {
    throw ctx.errors.raise(ErrorClass.FROZEN_ERROR, "can't modify frozen " + what);
  }

  @Api("noreturn balas_frozen_error(VALUE, VALUE)")
  static void frozenWithMessage(Context ctx, Object receiver, RubyString message) {
    throw ctx.errors.raise(ErrorClass.FROZEN_ERROR, message).with("receiver", receiver);
  }

  @Api("noreturn rb_notimplement(void)")
  static void notImplemented(Caller c) {
    throw c.ctx.errors.raise(
        ErrorClass.NOT_IMPLEMENTED_ERROR,
        CallApi.methodName(c) + "() function is unimplemented on this machine");
  }

  @Api("noreturn rb_num_zerodiv(void)")
  static void zeroDivision(Context ctx) {
    throw ctx.errors.zeroDivision();
  }

  @Api("noreturn rb_eof_error(void)")
  static void endOfFile(Context ctx) {
    throw ctx.errors.raise(ErrorClass.EOF_ERROR, "end of file reached");
  }

  @Api("noreturn rb_memerror(void)")
  static void noMemory(Context ctx) {
    throw ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "failed to allocate memory");
  }

  @Api("noreturn balas_bug(VALUE)")
  static void bug(Caller c, RubyString message) {
    throw Crashes.report(c, message.toString());
  }

  @Api(value = "VALUE balas_error(void)", effect = Api.Effect.QUIET)
  static Object current(Caller c) {
    return c.current().error(c.ctx);
  }

  @Api("void rb_set_errinfo(VALUE)")
  static void setCurrent(Caller c, Object error) {
    if (error != NIL && !(error instanceof RubyException)) {
      throw c.ctx.errors.typeError("assigning non-exception to $!");
    }
    c.current().setError(c.ctx, error);
  }

  @Api("VALUE rb_protect(balas_function, VALUE, int *)")
  static long protect(Caller c, long function, long data, long state) {
    return protect(c, state, () -> c.call(function, data));
  }

  static long protect(Caller c, long state, LongSupplier action) {
    long result = Shared.NIL;
    int outcome = 0;
    try {
      result = action.getAsLong();
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
      Unwind unwind = Unwind.from(c.ctx, thrown);
      c.current().caught = unwind;
      outcome = JUMPED;
      if (unwind instanceof RaiseException raised) {
        c.current().setError(c.ctx, raised.exception);
        outcome = RAISED;
      }
    }
    if (state != 0) {
      Memory.setInteger(state, outcome);
    }
    return result;
  }

  @Api("noreturn rb_jump_tag(int)")
  static void resume(Caller c, int state) {
    Unwind caught = c.current().caught;
    if (state == RAISED && c.ctx.currentException instanceof RubyException exception) {
      throw caught instanceof RaiseException same && same.exception == exception
          ? same
          : new RaiseException(exception);
    }
    throw caught != null && state != 0
        ? caught
        : c.ctx.errors.localJumpError("unexpected jump", "noreason", NIL);
  }

  @Api("VALUE balas_rescue(balas_function, VALUE, balas_function, VALUE, VALUE)")
  static long rescue(
      Caller c, long body, long data, long handler, long handlerData, RubyArray types) {
    Context ctx = c.ctx;
    Object before = ctx.currentException;
    try {
      return c.call(body, data);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
      Unwind unwind = Unwind.from(ctx, thrown);
      if (!(unwind instanceof RaiseException raised)
          || Arrays.stream(types.toArray())
              .noneMatch(type -> ctx.isA(raised.exception, ObjectApi.module(ctx, type)))) {
        throw unwind;
      }
      c.bridge.showError(ctx, raised.exception);
      long result =
          handler == 0 ? Shared.NIL : c.callBack(handler, handlerData, c.value(raised.exception));
      ctx.currentException = before;
      return result;
    }
  }

  @Api("VALUE rb_ensure(balas_function, VALUE, balas_function, VALUE)")
  static long ensure(Caller c, long body, long data, long last, long lastData) {
    Object before = c.ctx.currentException;
    long result;
    try {
      result = c.call(body, data);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
      Unwind unwind = Unwind.from(c.ctx, thrown);
      if (unwind instanceof RaiseException raised) {
        c.bridge.showError(c.ctx, raised.exception);
      }
      c.callBack(last, lastData);
      c.ctx.currentException = before;
      throw unwind;
    }
    // As a spare argument, the result stays on the stack.
    c.call(last, lastData, result);
    return result;
  }

  @Api("VALUE rb_catch_obj(VALUE, balas_function, VALUE)")
  static Object catchObject(Caller c, Object tag, long function, long data) {
    return Throwing.catchTag(c.ctx, NIL, tag, CallApi.proc(c, function, data));
  }

  @Api("VALUE rb_catch(const char *, balas_function, VALUE)")
  static Object catchNamed(Caller c, long name, long function, long data) {
    return catchObject(
        c, name == 0 ? c.ctx.instantiate(c.ctx.classes.object) : c.symbolAt(name), function, data);
  }

  @Api("noreturn rb_throw(const char *, VALUE)")
  static void throwNamed(Context ctx, RubySymbol tag, Object value) {
    Throwing.throwTag(ctx, NIL, tag, value);
  }

  @Api("void balas_warn(int, VALUE)")
  static void warn(Caller c, int category, RubyString message) {
    Context ctx = c.ctx;
    if (category == 0) {
      Warnings.warn(ctx, message.toString());
    } else if (category < 0 || category >= CATEGORIES.size()) {
      throw ctx.errors.argumentError("invalid warning category: " + category);
    } else if (ctx.runtime.warningCategories.getOrDefault(CATEGORIES.get(category), false)) {
      Warnings.warn(ctx, message.toString());
    }
  }

  @Api("noreturn rb_mod_syserr_fail(VALUE, int, const char *)")
  static void failAs(Caller c, RubyModule mixin, int number, long detail) {
    Object error = systemError(c, number, detail);
    ModuleApi.extend(c, error, mixin);
    raise(c.ctx, error);
  }

  @Api("noreturn rb_interrupt(void)")
  static void interrupt(Context ctx) {
    raise(ctx, ctx.classes.error(ErrorClass.INTERRUPT));
  }
}
