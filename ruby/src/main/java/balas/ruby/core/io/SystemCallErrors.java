package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** SystemCallError, whose instances take the class that goes with their number. */
@CoreModule("SystemCallError")
public final class SystemCallErrors {
  private SystemCallErrors() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyException self, Object[] arguments) {
    RubyClass type = self.realClass();
    boolean general = type == ctx.classes.error(ErrorClass.SYSTEM_CALL_ERROR);
    int least = general ? 1 : 0;
    if (arguments.length < least || arguments.length > least + 2) {
      throw ctx.errors.wrongArgumentCount(arguments.length, least, least + 2);
    }
    Object detail = arguments.length > 0 ? arguments[0] : NIL;
    Object function = arguments.length > least + 1 ? arguments[least + 1] : NIL;
    Object number;
    if (!general) {
      number = numberOf(ctx, type);
    } else if (arguments.length == 1 && detail instanceof Long) {
      number = detail;
      detail = NIL;
    } else {
      number = arguments.length > 1 ? arguments[1] : NIL;
    }
    String text = "unknown error";
    if (number != NIL) {
      int errno = Convert.toInt(ctx, number);
      text = Errno.describe(errno);
      RubyClass specific = general ? Errno.of(ctx).classOf(errno) : null;
      if (specific != null) {
        Fields.changeClass(self, specific);
      }
    }
    RubyString message = RubyString.ofAscii(ctx, text);
    if (detail != NIL) {
      RubyString suffix = Convert.toStr(ctx, detail);
      if (function != NIL) {
        message.append(ctx, RubyString.ofAscii(ctx, " @ "));
        message.append(ctx, Values.asString(ctx, function));
      }
      message.append(ctx, RubyString.ofAscii(ctx, " - "));
      message.append(ctx, suffix);
    }
    if (detail == NIL) {
      message.setEncoding(UTF8Encoding.INSTANCE);
    }
    self.message = message;
    self.setDetail("errno", number);
  }

  private static Object numberOf(Context ctx, RubyModule type) {
    return ConstantLookup.scoped(ctx, type, RubySymbol.of("Errno"));
  }

  @Builtin("errno")
  public static @Nullable Object errno(RubyException self) {
    return self.detail("errno");
  }

  @Builtin(value = "===", kind = Builtin.Kind.SINGLETON)
  public static boolean matches(Context ctx, RubyModule self, Object other) {
    RubyClass general = ctx.classes.error(ErrorClass.SYSTEM_CALL_ERROR);
    if (ctx.isA(other, self)) {
      return true;
    } else if (self == general) {
      return false;
    }
    Object number = other instanceof RubyException exception ? exception.detail("errno") : null;
    if (number == null || number == NIL) {
      number = Dispatch.callIfDefined(ctx, other, RubySymbol.of("errno"));
    }
    return number != null && Values.isEqual(ctx, number, numberOf(ctx, self));
  }
}
