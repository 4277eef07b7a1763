package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A thread's own variables, and those of the fiber that it is running. */
@CoreModule("Thread")
public final class ThreadVariables {
  private ThreadVariables() {}

  @Builtin("[]")
  public static @Nullable Object local(RubyThread self, RubySymbol key) {
    return locals(self).get(key);
  }

  @Builtin("[]=")
  public static Object setLocal(Context ctx, RubyThread self, RubySymbol key, Object value) {
    checkFrozen(ctx, self);
    return store(locals(self), key, value);
  }

  @Builtin("key?")
  public static boolean hasLocal(RubyThread self, RubySymbol key) {
    return locals(self).containsKey(key);
  }

  @Builtin("keys")
  public static Object localNames(Context ctx, RubyThread self) {
    return RubyArray.copyOf(ctx, locals(self).keySet());
  }

  @Builtin("fetch")
  public static Object fetch(
      Context ctx,
      RubyThread self,
      Object key,
      @Nullable Object fallback,
      @Nullable RubyProc block) {
    if (block != null && fallback != null) {
      Warnings.warn(ctx, "block supersedes default value argument");
    }
    Object value = locals(self).get(Convert.toSymbol(ctx, key));
    if (value != null) {
      return value;
    } else if (block != null) {
      return block.call(ctx, key);
    } else if (fallback != null) {
      return fallback;
    }
    throw ctx.errors
        .raise(ErrorClass.KEY_ERROR, "key not found: " + Values.inspect(ctx, key))
        .with("receiver", self)
        .with("key", key);
  }

  @Builtin("thread_variable_get")
  public static @Nullable Object variable(RubyThread self, RubySymbol key) {
    return self.variables.get(key);
  }

  @Builtin("thread_variable_set")
  public static Object setVariable(Context ctx, RubyThread self, RubySymbol key, Object value) {
    checkFrozen(ctx, self);
    return store(self.variables, key, value);
  }

  @Builtin("thread_variable?")
  public static boolean hasVariable(RubyThread self, RubySymbol key) {
    return self.variables.containsKey(key);
  }

  @Builtin("thread_variables")
  public static Object variableNames(Context ctx, RubyThread self) {
    return RubyArray.copyOf(ctx, self.variables.keySet());
  }

  private static void checkFrozen(Context ctx, RubyThread thread) {
    if (thread.isFrozen()) {
      throw ctx.errors
          .raise(ErrorClass.FROZEN_ERROR, "can't modify frozen thread locals")
          .with("receiver", thread);
    }
  }

  /** A subclass may set locals in its {@code initialize}, before the thread has a fiber. */
  private static Map<RubySymbol, Object> locals(RubyThread thread) {
    return thread.fiber == null ? thread.root().locals() : thread.fiber.locals();
  }

  private static Object store(Map<RubySymbol, Object> table, RubySymbol key, Object value) {
    if (value == NIL) {
      table.remove(key);
    } else {
      table.put(key, value);
    }
    return value;
  }
}
