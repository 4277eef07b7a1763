package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;
import java.util.Arrays;
import java.util.List;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods of Proc, other than calling one. */
@CoreModule("Proc")
public final class Procs {
  private Procs() {}

  public static RubyProc required(Context ctx, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    }
    return block;
  }

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    RubyProc given = required(ctx, block);
    RubyProc proc = given.realClass() == self ? given : given.copy(self.bareShape);
    ctx.send(proc, Names.INITIALIZE, arguments, proc);
    return proc;
  }

  @Builtin(value = "to_proc", effect = Effect.READS)
  public static Object toProc(Object self) {
    return self;
  }

  @Builtin(value = "lambda?", effect = Effect.READS)
  public static boolean isLambda(RubyProc self) {
    return self.isLambda();
  }

  @Builtin("arity")
  public static int arity(RubyProc self) {
    return self.arity();
  }

  @Builtin("parameters")
  public static Object parameters(Context ctx, RubyProc self, Keywords keywords) {
    Object lambda = Values.orNil(keywords.allowOnly(ctx, "lambda").get(ctx, "lambda"));
    return Signatures.toArray(
        ctx, self.parameters(), lambda == NIL ? self.isLambda() : Values.isTruthy(lambda));
  }

  @Builtin("source_location")
  public static Object sourceLocation(Context ctx, RubyProc self) {
    return Reflection.toArray(ctx, self.location());
  }

  @Builtin("binding")
  public static Object binding(Context ctx, RubyProc self) {
    SourceLocation location = self.location();
    if (location != null && self instanceof BlockProc block) {
      return new RubyBinding(
          ctx, block.outer, block.self, block.body.scope, block.definitionScope(), location);
    } else if (location != null && self instanceof MethodProc proc) {
      LexicalScope scope =
          proc.bound.method instanceof InterpretedMethod method
              ? method.scope
              : ctx.runtime.topScope;
      Object receiver = proc.bound.receiver;
      return new RubyBinding(
          ctx, Frame.holding(List.of(), receiver, scope, null), receiver, scope, null, location);
    }
    throw ctx.errors.argumentError("Can't create Binding from C level Proc");
  }

  @Builtin({"==", "eql?"})
  public static boolean isEqual(RubyProc self, Object other) {
    return other instanceof RubyProc that
        && self.realClass() == that.realClass()
        && self.isLambda() == that.isLambda()
        && code(self) == code(that)
        && (!(self instanceof BlockProc a && that instanceof BlockProc b)
            || (a.outer == b.outer && Values.isIdentical(a.self, b.self)));
  }

  @Builtin("hash")
  public static long hash(RubyProc self) {
    return 31L * System.identityHashCode(code(self))
        + (self instanceof BlockProc block ? System.identityHashCode(block.outer) : 0);
  }

  @Builtin({"to_s", "inspect"})
  public static Object inspect(Context ctx, RubyProc self) {
    StringBuilder text =
        new StringBuilder("#<")
            .append(Values.className(ctx, self))
            .append(':')
            .append(Values.address(self));
    if (self instanceof SymbolProc symbol) {
      text.append("(&").append(Values.inspect(ctx, symbol.name)).append(')');
    } else if (self instanceof BlockProc && self.location() != null) {
      text.append(' ').append(self.location());
    }
    text.append(self.isLambda() ? " (lambda)>" : ">");
    RubyString described = RubyString.of(ctx, text.toString());
    if (described.isAscii()) {
      described.setEncoding(ASCIIEncoding.INSTANCE);
    }
    return described;
  }

  @Builtin("dup")
  public static Object dup(Context ctx, RubyProc self) {
    return Copying.finishDup(ctx, self, self.copy(self.realClass().bareShape));
  }

  @Builtin("clone")
  public static Object cloneProc(Context ctx, RubyProc self) {
    return Copying.finishClone(ctx, self, self.copy(self.realClass().bareShape), NIL);
  }

  @Builtin("ruby2_keywords")
  public static Object ruby2Keywords(Context ctx, RubyProc self) {
    self.checkFrozen(ctx);
    String skipping = "Skipping set of ruby2_keywords flag for proc (proc ";
    if (!(self instanceof BlockProc block)) {
      Warnings.warn(
          ctx,
          skipping
              + (self instanceof MethodProc ? "created from method)" : "not defined in Ruby)"));
    } else if (Signatures.canPassKeywords(block.body.code.parameters)) {
      block.body.ruby2Keywords = true;
    } else {
      Warnings.warn(
          ctx,
          skipping + "accepts keywords or post arguments or proc does not accept argument splat)");
    }
    return self;
  }

  @Builtin(">>")
  public static Object andThen(Context ctx, RubyProc self, Object other) {
    return compose(ctx, self, callable(ctx, other), self.isLambda());
  }

  @Builtin("<<")
  public static Object after(Context ctx, RubyProc self, Object other) {
    return compose(
        ctx, callable(ctx, other), self, !(other instanceof RubyProc proc) || proc.isLambda());
  }

  @Builtin("curry")
  public static Object curry(Context ctx, RubyProc self, @Nullable Object count) {
    int minimum = self.arity() < 0 ? -self.arity() - 1 : self.arity();
    int wanted = count == null || count == NIL ? minimum : Convert.toInt(ctx, count);
    if (self.isLambda()) {
      int maximum = Signatures.maximum(self.parameters());
      if (wanted < minimum || (maximum >= 0 && wanted > maximum)) {
        throw ctx.errors.wrongArgumentCount(wanted, minimum, maximum);
      }
    }
    return curried(ctx, self, wanted, Context.NO_ARGUMENTS);
  }

  private static RubyProc curried(Context ctx, RubyProc target, int wanted, Object[] gathered) {
    return new NativeProc(
        ctx.classes.proc.bareShape,
        -1,
        target.isLambda(),
        (callee, arguments, block) -> {
          Object[] all = Arrays.copyOf(gathered, gathered.length + arguments.values.length);
          System.arraycopy(arguments.values, 0, all, gathered.length, arguments.values.length);
          if (all.length < wanted && block != null) {
            Warnings.warn(callee, "given block not used");
          }
          return all.length < wanted
              ? curried(callee, target, wanted, all)
              : target.callN(callee, block, all, false);
        });
  }

  private static Object compose(Context ctx, Object first, Object second, boolean lambda) {
    return new NativeProc(
        ctx.classes.proc.bareShape,
        -1,
        lambda,
        (callee, arguments, block) ->
            callee.send(second, Names.CALL, callee.send(first, Names.CALL, arguments, block)));
  }

  private static Object callable(Context ctx, Object value) {
    if (!(value instanceof RubyProc) && !Dispatch.respondsTo(ctx, value, Names.CALL, true)) {
      throw ctx.errors.typeError("callable object is expected");
    }
    return value;
  }

  /** What a proc shares with its copies. */
  private static Object code(RubyProc proc) {
    return switch (proc) {
      case BlockProc block -> block.body.code;
      case SymbolProc symbol -> symbol.name;
      case NativeProc java -> java.action;
      case MethodProc method -> method.bound;
      default -> proc;
    };
  }
}
