package balas.ruby.core.marshal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Marshal. */
@CoreModule("Marshal")
public final class MarshalMethods {
  private MarshalMethods() {}

  @Builtin(value = "dump", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object dump(
      Context ctx, Object self, Object value, @Nullable Object second, @Nullable Object third) {
    boolean onlyLimit = third == null && second instanceof Long;
    Object limit = Values.orNil(onlyLimit ? second : third);
    Object port = onlyLimit ? null : second;
    int depth = limit == NIL ? -1 : Convert.toInt(ctx, limit);
    if (port != null) {
      preparePort(ctx, port, "write");
    }
    RubyString bytes = new Dumper(ctx, depth).dump(value);
    if (port == null) {
      return bytes;
    }
    ctx.send(port, "write", bytes);
    return port;
  }

  @Builtin(
      value = {"load", "restore"},
      kind = Builtin.Kind.SINGLETON)
  public static Object load(
      Context ctx, Object self, Object source, @Nullable Object visitor, Keywords keywords) {
    boolean freeze = keywords.allowOnly(ctx, "freeze").flag(ctx, "freeze", false);
    RubyString text = Convert.tryStr(ctx, source);
    if (text == null) {
      preparePort(ctx, source, "getbyte", "read");
    }
    Input input = new Input(ctx, text == null ? source : text.copy(ctx.classes.string.bareShape));
    return new Loader(ctx, input, Values.orNil(visitor), freeze).load();
  }

  private static void preparePort(Context ctx, Object port, String... methods) {
    for (String method : methods) {
      if (!Dispatch.respondsTo(ctx, port, RubySymbol.of(method), false)) {
        throw ctx.errors.typeError("instance of IO needed");
      }
    }
    Dispatch.callIfDefined(ctx, port, RubySymbol.of("binmode"));
  }
}
