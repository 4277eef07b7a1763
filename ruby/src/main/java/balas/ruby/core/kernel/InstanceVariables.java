package balas.ruby.core.kernel;

import balas.ruby.core.module.Identifiers;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instance variables by name. */
@CoreModule("Kernel")
public final class InstanceVariables {
  private InstanceVariables() {}

  @Builtin("instance_variables")
  public static Object names(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, namesOf(self));
  }

  @Builtin("instance_variable_get")
  public static @Nullable Object get(Context ctx, Object self, Object name) {
    RubySymbol field = check(ctx, self, name);
    return self instanceof RubyBasicObject object ? object.getField(field) : null;
  }

  @Builtin("instance_variable_defined?")
  public static boolean isDefined(Context ctx, Object self, Object name) {
    return get(ctx, self, name) != null;
  }

  @Builtin("instance_variable_set")
  public static Object set(Context ctx, Object self, Object name, Object value) {
    RubySymbol field = check(ctx, self, name);
    modifiable(ctx, self).setField(field, value);
    return value;
  }

  @Builtin("remove_instance_variable")
  public static Object remove(Context ctx, Object self, Object name) {
    RubySymbol field = check(ctx, self, name);
    Object removed = Fields.remove(modifiable(ctx, self), field);
    if (removed == null) {
      throw ctx.errors.nameError("instance variable " + field + " not defined", self, field);
    }
    return removed;
  }

  static List<RubySymbol> namesOf(Object value) {
    return value instanceof RubyBasicObject object
        ? Fields.visibleNames(object)
        : new ArrayList<>();
  }

  private static RubyBasicObject modifiable(Context ctx, Object value) {
    if (!(value instanceof RubyBasicObject object)) {
      throw ctx.errors.frozenError(value);
    }
    object.checkFrozen(ctx);
    return object;
  }

  private static RubySymbol check(Context ctx, Object self, Object name) {
    RubySymbol symbol = Convert.toSymbol(ctx, name);
    if (!Identifiers.isIdentifier(symbol, "@")) {
      throw ctx.errors.nameError(
          "'" + symbol + "' is not allowed as an instance variable name", self, name);
    }
    return symbol;
  }
}
