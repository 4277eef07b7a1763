package balas.ruby.core.module;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Class variables by name. */
@CoreModule("Module")
public final class ClassVariableMethods {
  private ClassVariableMethods() {}

  @Builtin("class_variable_get")
  public static Object get(Context ctx, RubyModule self, Object name) {
    return ClassVariables.get(ctx, self, check(ctx, self, name));
  }

  @Builtin("class_variable_set")
  public static Object set(Context ctx, RubyModule self, Object name, Object value) {
    ClassVariables.set(ctx, self, check(ctx, self, name), value);
    return value;
  }

  @Builtin("class_variable_defined?")
  public static boolean isDefined(Context ctx, RubyModule self, Object name) {
    return names(self, true).contains(check(ctx, self, name));
  }

  @Builtin("class_variables")
  public static Object list(Context ctx, RubyModule self, @Nullable Object inherited) {
    return RubyArray.copyOf(ctx, names(self, Reflection.trueByDefault(inherited)));
  }

  @Builtin("remove_class_variable")
  public static Object remove(Context ctx, RubyModule self, Object given) {
    RubySymbol name = check(ctx, self, given);
    self.checkFrozen(ctx);
    Object removed = ClassVariables.remove(self, name);
    if (removed == null) {
      throw ctx.errors.nameError(
          names(self, true).contains(name)
              ? "cannot remove " + name + " for " + self
              : "class variable " + name + " not defined for " + self,
          self,
          name);
    }
    return removed;
  }

  private static Set<RubySymbol> names(RubyModule module, boolean inherited) {
    Set<RubySymbol> names = new LinkedHashSet<>(module.classVariables.keySet());
    if (inherited) {
      RubyModule start =
          module instanceof RubyClass type && type.attached instanceof RubyModule attached
              ? attached
              : module;
      for (RubyModule ancestor : start.ancestors()) {
        names.addAll(ancestor.classVariables.keySet());
      }
    }
    return names;
  }

  private static RubySymbol check(Context ctx, RubyModule module, Object name) {
    RubySymbol symbol = Convert.toSymbol(ctx, name);
    if (!Identifiers.isIdentifier(symbol, "@@")) {
      throw ctx.errors.nameError(
          "'" + symbol + "' is not allowed as a class variable name", module, name);
    }
    return symbol;
  }
}
