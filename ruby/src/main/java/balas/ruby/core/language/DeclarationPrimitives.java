package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.trace.Event;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code def}, {@code class}, {@code module}, {@code alias} and constant assignment do. */
public final class DeclarationPrimitives {
  /** What the body of a singleton class ends with if it returns from the method around it. */
  private record PendingReturn(Object value) {}

  private DeclarationPrimitives() {}

  @Primitive("define_method")
  public static Object defineMethod(Context ctx, LazyCode code, Frame frame) {
    DefinitionScope scope = frame.definitionScope();
    RubyModule module = scope.module(ctx);
    Definitions.defineMethod(
        ctx,
        module,
        code.name,
        new InterpretedMethod(module, code, frame.body.scope, module),
        scope.visibility);
    return code.name;
  }

  @Primitive("define_singleton_method")
  public static Object defineSingletonMethod(
      Context ctx, Object receiver, LazyCode code, Frame frame) {
    RubyClass singleton = RubyClass.singletonOf(ctx, receiver);
    RubyModule definee = frame.definitionScope().module(ctx);
    Definitions.defineMethod(
        ctx,
        singleton,
        code.name,
        new InterpretedMethod(singleton, code, frame.body.scope, definee),
        Visibility.PUBLIC);
    return code.name;
  }

  @Primitive("alias_method")
  public static void aliasMethod(Context ctx, RubySymbol newName, RubySymbol oldName, Frame frame) {
    Definitions.aliasMethod(ctx, frame.definitionScope().module(ctx), newName, oldName);
  }

  @Primitive("undefine_method")
  public static void undefineMethod(Context ctx, RubySymbol name, Frame frame) {
    Definitions.undefineMethod(ctx, frame.definitionScope().module(ctx), name);
  }

  @Primitive("define_unsupported")
  public static void defineUnsupported(RubyModule module, RubySymbol name) {
    UnsupportedMethod.define(module, name.name, Visibility.PUBLIC);
  }

  @Primitive("alias_global")
  public static void aliasGlobal(Context ctx, RubySymbol newName, RubySymbol oldName) {
    ctx.runtime.globals.alias(newName, oldName);
  }

  @Primitive("lexical_module")
  public static Object lexicalModule(Frame frame) {
    return frame.body.scope.module;
  }

  @Primitive("object_class")
  public static Object objectClass(Context ctx) {
    return ctx.classes.object;
  }

  @Primitive("singleton_class")
  public static Object singletonClass(Context ctx, Object value) {
    return RubyClass.visibleSingletonOf(ctx, value);
  }

  @Primitive("set_constant")
  public static void setConstant(
      Context ctx, Object namespace, RubySymbol name, Object value, Frame frame) {
    Definitions.setConstant(ctx, asModule(ctx, namespace), name, value, frame.location());
  }

  /** The namespace of {@code class A::B}, which may not reopen a private constant. */
  @Primitive("public_namespace")
  public static Object publicNamespace(Context ctx, Object namespace, RubySymbol name) {
    RubyModule module = asModule(ctx, namespace);
    Constant constant = module.constants.own(name);
    if (constant != null && constant.isPrivate()) {
      throw ctx.errors.nameError(
          "private constant " + module + "::" + name + " referenced", module, name);
    }
    return module;
  }

  @Primitive("open_class")
  public static Object openClass(
      Context ctx,
      RubyModule namespace,
      RubySymbol name,
      @Nullable Object superclass,
      Frame frame) {
    ConstantLookup.Found found = existing(ctx, namespace, name);
    if (found == null || (superclass != null && !(superclass instanceof RubyClass))) {
      RubyClass created =
          Definitions.subclass(ctx, superclass != null ? superclass : ctx.classes.object);
      Definitions.setConstant(ctx, namespace, name, created, frame.location());
      if (!Definitions.isLoadingCore(ctx) || created.superclass() != ctx.classes.object) {
        ctx.send(Objects.requireNonNull(created.superclass()), Names.INHERITED, created);
      }
      return created;
    } else if (!(found.value() instanceof RubyClass type)) {
      throw wrongKind(ctx, name, "class", found);
    } else if (superclass != null && superclass != type.superclass()) {
      throw ctx.errors.typeError("superclass mismatch for class " + name);
    } else {
      return type;
    }
  }

  @Primitive("open_module")
  public static Object openModule(Context ctx, RubyModule namespace, RubySymbol name, Frame frame) {
    ConstantLookup.Found found = existing(ctx, namespace, name);
    if (found == null) {
      RubyModule created = new RubyModule(ctx.classes.module.bareShape, ctx.runtime);
      Definitions.setConstant(ctx, namespace, name, created, frame.location());
      return created;
    } else if (!(found.value() instanceof RubyModule) || found.value() instanceof RubyClass) {
      throw wrongKind(ctx, name, "module", found);
    }
    return found.value();
  }

  @Primitive("run_module_body")
  public static Object runModuleBody(Context ctx, RubyModule module, Code code, Frame frame) {
    Body body =
        new Body(ctx.runtime, code, new LexicalScope(module, frame.body.scope), module, null, null);
    Frame inner = Frame.create(body, module, null);
    ctx.tracing.report(ctx, Event.CLASS, inner, code.origin.line(), NIL);
    try {
      return ctx.runtime.evaluator.run(ctx, inner);
    } finally {
      ctx.tracing.report(ctx, Event.END, inner, code.lineAt(inner.pc), NIL);
    }
  }

  @Primitive(value = "pending_return", effect = Effect.READS)
  public static Object pendingReturn(Object value) {
    return new PendingReturn(value);
  }

  @Primitive(value = "pending_return?", effect = Effect.READS)
  public static boolean isPendingReturn(Object result) {
    return result instanceof PendingReturn;
  }

  @Primitive(value = "pending_return_value", effect = Effect.READS)
  public static Object pendingReturnValue(Object result) {
    return ((PendingReturn) result).value();
  }

  private static ConstantLookup.@Nullable Found existing(
      Context ctx, RubyModule namespace, RubySymbol name) {
    return ConstantLookup.findOwn(ctx, namespace, name);
  }

  private static RaiseException wrongKind(
      Context ctx, RubySymbol name, String kind, ConstantLookup.Found found) {
    SourceLocation location = found.constant().location;
    return ctx.errors.typeError(
        name
            + " is not a "
            + kind
            + (location == null
                ? ""
                : "\n" + location + ": previous definition of " + name + " was here"));
  }

  private static RubyModule asModule(Context ctx, Object value) {
    if (value instanceof RubyModule module) {
      return module;
    }
    throw ctx.errors.typeError(Values.inspect(ctx, value) + " is not a class/module");
  }
}
