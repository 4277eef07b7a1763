package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;

/** Kernel's conversions to collections and strings. */
@CoreModule("Kernel")
public final class Conversions {
  private Conversions() {}

  @Builtin(value = "Array", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object toArray(Context ctx, Object self, Object value) {
    RubyArray array = Convert.tryAry(ctx, value);
    if (array == null) {
      array = Convert.tryConvert(ctx, value, RubyArray.class, "Array", Names.TO_A);
    }
    return array != null ? array : RubyArray.of(ctx, value);
  }

  @Builtin(value = "Hash", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object toHash(Context ctx, Object self, Object value) {
    RubyHash hash = value == NIL ? null : Convert.tryHash(ctx, value);
    if (hash != null) {
      return hash;
    } else if (value == NIL || (value instanceof RubyArray array && array.size == 0)) {
      return RubyHash.create(ctx);
    }
    throw ctx.errors.typeError("can't convert " + ctx.classOf(value) + " into Hash");
  }

  @Builtin(value = "String", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object toText(Context ctx, Object self, Object value) {
    RubyString string = Convert.tryStr(ctx, value);
    Object text = string != null ? string : Dispatch.callIfDefined(ctx, value, Names.TO_S);
    if (text == null) {
      throw ctx.errors.typeError("can't convert " + Values.typeName(ctx, value) + " into String");
    } else if (!(text instanceof RubyString)) {
      throw Convert.badConversion(ctx, value, "String", Names.TO_S, text);
    }
    return text;
  }
}
