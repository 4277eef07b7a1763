package balas.ruby.core.module;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Adds, aliases and removes a module's methods. */
@CoreModule("Module")
public final class MethodDefinitions {
  private MethodDefinitions() {}

  @Builtin("define_method")
  public static Object defineMethod(
      Context ctx,
      RubyModule self,
      RubySymbol name,
      @Nullable Object body,
      @Nullable RubyProc block,
      Frame caller) {
    return define(ctx, self, name, body, block, visibilityIn(caller, self));
  }

  public static Object define(
      Context ctx,
      RubyModule module,
      RubySymbol name,
      @Nullable Object body,
      @Nullable RubyProc block,
      Visibility visibility) {
    RubyMethod method =
        switch (body != null ? body : Procs.required(ctx, block)) {
          case BoundMethod bound -> adoptable(ctx, module, bound.method);
          case UnboundMethod unbound -> adoptable(ctx, module, unbound.method);
          case RubyProc proc -> new ProcMethod(module, name, proc);
          case Object other ->
              throw ctx.errors.typeError(
                  "wrong argument type "
                      + ctx.classOf(other)
                      + " (expected Proc/Method/UnboundMethod)");
        };
    Definitions.defineMethod(ctx, module, name, method, visibility);
    return name;
  }

  private static RubyMethod adoptable(Context ctx, RubyModule module, RubyMethod method) {
    RubyClass required = UnboundMethods.requiredClass(method);
    if (required != null && !module.hasAncestor(required)) {
      throw ctx.errors.typeError(
          required.isSingleton()
              ? "can't bind singleton method to a different class"
              : "bind argument must be a subclass of " + required);
    }
    method.shared = true;
    return method;
  }

  @Builtin("attr_reader")
  public static Object reader(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return attributes(ctx, self, names, caller, true, false);
  }

  @Builtin("attr_writer")
  public static Object writer(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return attributes(ctx, self, names, caller, false, true);
  }

  @Builtin("attr_accessor")
  public static Object accessor(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return attributes(ctx, self, names, caller, true, true);
  }

  @Builtin("attr")
  public static Object attribute(Context ctx, RubyModule self, Object[] names, Frame caller) {
    if (names.length == 2 && names[1] instanceof Boolean writable) {
      Warnings.deprecated(ctx, "optional boolean argument is obsoleted");
      return attributes(ctx, self, new Object[] {names[0]}, caller, true, writable);
    }
    return attributes(ctx, self, names, caller, true, false);
  }

  private static Object attributes(
      Context ctx, RubyModule module, Object[] names, Frame caller, boolean read, boolean write) {
    Visibility visibility = visibilityIn(caller, module);
    if (visibility == Visibility.MODULE_FUNCTION) {
      Warnings.verbose(ctx, "attribute accessor as module_function");
      visibility = Visibility.PRIVATE;
    }
    SourceLocation location = caller.body.code.core ? null : caller.location();
    RubyArray defined = RubyArray.create(ctx);
    for (Object given : names) {
      RubySymbol name = Convert.toSymbol(ctx, given);
      if (!Identifiers.isIdentifier(name, "")) {
        throw ctx.errors.nameError("invalid attribute name '" + name + "'", module, name);
      }
      RubySymbol field = Identifiers.affix("@", name, "");
      if (read) {
        Definitions.defineMethod(
            ctx,
            module,
            name,
            new AttributeMethod(module, name, field, false, location),
            visibility);
        defined.add(name);
      }
      if (write) {
        RubySymbol setter = Identifiers.affix("", name, "=");
        Definitions.defineMethod(
            ctx,
            module,
            setter,
            new AttributeMethod(module, setter, field, true, location),
            visibility);
        defined.add(setter);
      }
    }
    return defined;
  }

  @Builtin("alias_method")
  public static Object alias(Context ctx, RubyModule self, RubySymbol newName, RubySymbol oldName) {
    Definitions.aliasMethod(ctx, self, newName, oldName);
    return newName;
  }

  @Builtin("undef_method")
  public static Object undefine(Context ctx, RubyModule self, Object[] names) {
    for (Object name : names) {
      Definitions.undefineMethod(ctx, self, Convert.toSymbol(ctx, name));
    }
    return self;
  }

  @Builtin("remove_method")
  public static Object remove(Context ctx, RubyModule self, Object[] names) {
    for (Object given : names) {
      RubySymbol name = Convert.toSymbol(ctx, given);
      Definitions.checkModifiable(ctx, self);
      Definitions.warnIfVital(ctx, "removing", name);
      RubyMethod method = self.methods.own(name);
      if (method == null || method instanceof UndefinedMethod) {
        throw ctx.errors.nameError("method '" + name + "' not defined in " + self, self, name);
      }
      self.methods.remove(name);
      Definitions.runMethodHook(ctx, self, "removed", name);
    }
    return self;
  }

  @Builtin(value = "ruby2_keywords", kind = Builtin.Kind.PRIVATE)
  public static void ruby2Keywords(Context ctx, RubyModule self, Object[] names) {
    if (names.length == 0) {
      throw ctx.errors.wrongArgumentCount(0, 1, -1);
    }
    self.checkFrozen(ctx);
    for (Object given : names) {
      RubySymbol name = Convert.toSymbol(ctx, given);
      RubyMethod own = self.methods.own(name);
      String refusal =
          markRuby2Keywords(self, own != null ? own : Definitions.existingMethod(ctx, self, name));
      if (refusal != null) {
        Warnings.warn(
            ctx, "Skipping set of ruby2_keywords flag for " + name + " (" + refusal + ")");
      }
    }
  }

  /** Returns why it could not, or null. */
  private static @Nullable String markRuby2Keywords(RubyModule module, RubyMethod method) {
    if (method.owner != module) {
      return "can only set in method defining module";
    } else if (method instanceof InterpretedMethod written
        && Signatures.canPassKeywords(written.source.get().parameters)) {
      written.markRuby2Keywords();
    } else if (method instanceof ProcMethod made
        && made.proc instanceof BlockProc block
        && Signatures.canPassKeywords(block.body.code.parameters)) {
      block.body.ruby2Keywords = true;
    } else {
      return method instanceof InterpretedMethod || method instanceof ProcMethod
          ? "method accepts keywords or post arguments or method does not accept argument splat"
          : "method not defined in Ruby";
    }
    return null;
  }

  /** The default visibility counts only for calls from the module's own body. */
  private static Visibility visibilityIn(Frame caller, RubyModule module) {
    return caller.self() == module
        ? caller.definitionScope().visibilityFor(module)
        : Visibility.PUBLIC;
  }
}
