package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.core.common.Copying;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyString;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of Binding. */
@CoreModule("Binding")
public final class Bindings {
  private Bindings() {}

  @Builtin("eval")
  public static Object eval(
      Context ctx,
      RubyBinding self,
      RubyString code,
      @Nullable Object path,
      @Nullable Object line,
      Frame caller) {
    return Evaluation.run(ctx, code, self, path, line, caller);
  }

  /** The library replaces this method with its own. */
  @Builtin("irb")
  public static Object irb(Context ctx, RubyBinding self, Keywords options) {
    RubySymbol irb = RubySymbol.of("irb");
    ctx.send(ctx.runtime.mainObject, "require", RubyString.of(ctx, "balas/irb"));
    if (self.metaClass().findMethod(irb) instanceof BuiltinMethod) {
      throw ctx.errors.notImplemented("an irb without Binding#irb");
    }
    return ctx.send(self, irb, options.toArguments(), null);
  }

  @Builtin("receiver")
  public static Object receiver(RubyBinding self) {
    return self.self;
  }

  @Builtin("source_location")
  public static Object sourceLocation(Context ctx, RubyBinding self) {
    return Reflection.toArray(ctx, self.location);
  }

  @Builtin("local_variables")
  public static Object localVariables(Context ctx, RubyBinding self) {
    RubyArray names = RubyArray.create(ctx);
    for (RubySymbol name : self.localNames()) {
      if (!isNumbered(name)) {
        names.add(name);
      }
    }
    return names;
  }

  @Builtin("local_variable_get")
  public static Object get(Context ctx, RubyBinding self, RubySymbol name) {
    Object value = self.get(checkLocal(ctx, self, name));
    if (value == null) {
      throw ctx.errors.nameError(
          "local variable '" + name + "' is not defined for " + Values.inspect(ctx, self),
          self,
          name);
    }
    return value;
  }

  @Builtin("local_variable_set")
  public static Object set(Context ctx, RubyBinding self, RubySymbol name, Object value) {

    self.set(checkLocal(ctx, self, name), value);
    return value;
  }

  @Builtin("local_variable_defined?")
  public static boolean isDefined(Context ctx, RubyBinding self, RubySymbol name) {
    return self.get(checkLocal(ctx, self, name)) != null;
  }

  @Builtin("implicit_parameters")
  public static Object implicitParameters(Context ctx, RubyBinding self) {
    return RubyArray.copyOf(ctx, implicit(self).keySet());
  }

  @Builtin("implicit_parameter_get")
  public static Object getImplicit(Context ctx, RubyBinding self, RubySymbol name) {
    Object value = implicit(self).get(checkImplicit(ctx, self, name));
    if (value == null) {
      throw ctx.errors.nameError(
          "implicit parameter '" + name + "' is not defined for " + Values.inspect(ctx, self),
          self,
          name);
    }
    return value;
  }

  @Builtin("implicit_parameter_defined?")
  public static boolean isImplicitDefined(Context ctx, RubyBinding self, RubySymbol name) {
    return implicit(self).containsKey(checkImplicit(ctx, self, name));
  }

  @Builtin("dup")
  public static Object dup(Context ctx, RubyBinding self) {
    return Copying.finishDup(ctx, self, copy(ctx, self));
  }

  @Builtin("clone")
  public static Object cloneBinding(Context ctx, RubyBinding self) {
    return Copying.finishClone(ctx, self, copy(ctx, self), NIL);
  }

  private static RubyBinding copy(Context ctx, RubyBinding self) {
    return new RubyBinding(
        ctx, self.frame, self.self, self.scope, self.definitionScope, self.location);
  }

  /** The values of {@code it} or the numbered parameters, of the innermost block alone. */
  private static Map<RubySymbol, Object> implicit(RubyBinding self) {
    Frame frame = self.frame;
    while (frame.body.code.kind == Code.Kind.EVAL && frame.outer != null) {
      frame = frame.outer;
    }
    Map<RubySymbol, Object> values = new LinkedHashMap<>();
    for (RubySymbol name : frame.body.code.localNames) {
      if (isNumbered(name) || name.name.equals("%it")) {
        values.put(
            isNumbered(name) ? name : RubySymbol.of("it"),
            frame.registers[frame.body.code.registerOf(name)]);
      }
    }
    return values;
  }

  private static RubySymbol checkImplicit(Context ctx, RubyBinding self, RubySymbol name) {
    if (!isNumbered(name) && !name.name.equals("it")) {
      throw ctx.errors.nameError("'" + name + "' is not an implicit parameter", self, name);
    }
    return name;
  }

  private static RubySymbol checkLocal(Context ctx, RubyBinding self, RubySymbol name) {
    if (!Identifiers.isLocal(name)) {
      throw ctx.errors.nameError(
          "wrong local variable name '" + name + "' for " + Values.inspect(ctx, self), self, name);
    } else if (isNumbered(name)) {
      throw ctx.errors.nameError(
          "numbered parameter '" + name + "' is not a local variable", self, name);
    }
    return name;
  }

  private static boolean isNumbered(RubySymbol name) {
    String text = name.name;
    return text.length() == 2
        && text.charAt(0) == '_'
        && text.charAt(1) >= '1'
        && text.charAt(1) <= '9';
  }
}
