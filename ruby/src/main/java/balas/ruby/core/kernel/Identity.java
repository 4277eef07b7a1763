package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.List;

/** What an object is: its class, identity, frozenness and description. */
@CoreModule("Kernel")
public final class Identity {
  private Identity() {}

  @Builtin(value = "class", effect = Effect.READS, intrinsic = Intrinsic.CLASS_OF)
  public static Object classOf(Context ctx, Object self) {
    return ctx.classOf(self);
  }

  @Builtin("singleton_class")
  public static Object singletonClass(Context ctx, Object self) {
    return RubyClass.visibleSingletonOf(ctx, self);
  }

  @Builtin(
      value = {"is_a?", "kind_of?"},
      effect = Effect.READS,
      intrinsic = Intrinsic.IS_A)
  public static boolean isA(Context ctx, Object self, RubyModule module) {
    return ctx.isA(self, module);
  }

  @Builtin(value = "instance_of?", effect = Effect.READS)
  public static boolean isInstanceOf(Context ctx, Object self, RubyModule module) {
    return ctx.classOf(self) == module;
  }

  @Builtin(value = "nil?", effect = Effect.READS, intrinsic = Intrinsic.NOT_NIL)
  public static boolean isNil(Object self) {
    return false;
  }

  @Builtin(value = "itself", effect = Effect.READS)
  public static Object itself(Object self) {
    return self;
  }

  @Builtin(value = "frozen?", effect = Effect.READS)
  public static boolean isFrozen(Object self) {
    return Values.isFrozen(self);
  }

  @Builtin("freeze")
  public static Object freeze(Object self) {
    if (self instanceof RubyBasicObject object) {
      object.freeze();
    }
    return self;
  }

  @Builtin("object_id")
  public static Object objectId(Context ctx, Object self) {
    return ObjectIds.of(ctx, self);
  }

  @Builtin(value = "hash", effect = Effect.READS)
  public static long hash(Object self) {
    return Values.identityHash(self);
  }

  @Builtin(value = "eql?", effect = Effect.READS)
  public static boolean isEql(Object self, Object other) {
    return Values.isIdentical(self, other);
  }

  @Builtin("===")
  public static boolean caseEqual(Context ctx, Object self, Object other) {
    return Values.isEqual(ctx, self, other);
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, Object self, Object other) {
    return Values.isEqual(ctx, self, other) ? (Object) 0L : NIL;
  }

  @Builtin("!~")
  public static boolean doesNotMatch(
      Context ctx, Object self, Object other, SpecialVariables specials) {
    RubyMethod match = Dispatch.find(ctx, self, RubySymbol.of("=~"));
    if ((match.needs & RubyMethod.SPECIALS) != 0) {
      ctx.callerSpecials = specials;
    }
    return !Values.isTruthy(match.call1(ctx, self, null, other));
  }

  @Builtin("to_s")
  public static String describe(Context ctx, Object self) {
    return Values.defaultToString(ctx, self);
  }

  @Builtin("inspect")
  public static Object inspect(Context ctx, Object self) {
    String plain = Values.defaultToString(ctx, self);
    List<RubySymbol> names = namesToInspect(ctx, self);
    if (names.isEmpty()) {
      return RubyString.of(ctx, plain);
    }
    RubyString text = RubyString.of(ctx, plain.substring(0, plain.length() - 1));
    if (ctx.recursion.enter("inspect", self, self)) {
      try {
        String separator = " ";
        for (RubySymbol name : names) {
          text.append(ctx, RubyString.of(ctx, separator + name + "="));
          text.append(
              ctx, Values.inspect(ctx, Values.orNil(((RubyBasicObject) self).getField(name))));
          separator = ", ";
        }
      } finally {
        ctx.recursion.leave("inspect", self, self);
      }
    } else {
      text.append(ctx, RubyString.of(ctx, " ..."));
    }
    text.append(ctx, RubyString.of(ctx, ">"));
    return text;
  }

  /** Nil means all of them. */
  @Builtin(value = "instance_variables_to_inspect", kind = Builtin.Kind.PRIVATE)
  public static Object variablesToInspect(Object self) {
    return NIL;
  }

  private static List<RubySymbol> namesToInspect(Context ctx, Object self) {
    Object chosen =
        Dispatch.callIfDefined(ctx, self, RubySymbol.of("instance_variables_to_inspect"));
    List<RubySymbol> names = InstanceVariables.namesOf(self);
    if (chosen instanceof RubyArray array) {
      names.retainAll(Arrays.asList(array.toArray()));
    } else if (chosen != null && chosen != NIL) {
      throw ctx.errors.typeError(
          "Expected #instance_variables_to_inspect to return an Array or nil, but it returned "
              + ctx.classOf(chosen));
    }
    return names;
  }
}
