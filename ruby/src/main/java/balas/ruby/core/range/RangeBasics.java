package balas.ruby.core.range;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A range's ends, equality and text. */
@CoreModule("Range")
public final class RangeBasics {
  /** Marks an instance of a subclass, which {@code initialize} does not freeze. */
  private static final RubySymbol INITIALIZED = RubySymbol.of("initialized");

  private RangeBasics() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyRange self, Object begin, Object end, @Nullable Object exclusive) {
    self.checkFrozen(ctx);
    if (self.getField(INITIALIZED) != null) {
      throw ctx.errors.nameError("'initialize' called twice", self, Names.INITIALIZE);
    }
    RubyRange.checkEnds(ctx, begin, end);
    self.begin = begin;
    self.end = end;
    self.exclusive = exclusive != null && Values.isTruthy(exclusive);
    if (self.metaClass() == ctx.classes.range) {
      self.freeze();
    } else {
      self.setField(INITIALIZED, true);
    }
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyRange self, Object original) {
    self.checkFrozen(ctx);
    if (!(original instanceof RubyRange range)) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    self.begin = range.begin;
    self.end = range.end;
    self.exclusive = range.exclusive;
    return self;
  }

  @Builtin(value = "begin", effect = Effect.READS)
  public static Object begin(RubyRange self) {
    return self.begin;
  }

  @Builtin(value = "end", effect = Effect.READS)
  public static Object end(RubyRange self) {
    return self.end;
  }

  @Builtin(value = "exclude_end?", effect = Effect.READS)
  public static boolean isExclusive(RubyRange self) {
    return self.exclusive;
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyRange self, Object other) {
    return matches(ctx, self, other, (a, b) -> Values.isEqual(ctx, a, b));
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyRange self, Object other) {
    return matches(ctx, self, other, (a, b) -> Values.isEql(ctx, a, b));
  }

  private static boolean matches(
      Context ctx, RubyRange self, Object other, BiPredicate<Object, Object> same) {
    if (!(other instanceof RubyRange that)) {
      return false;
    } else if (self == that || !ctx.recursion.enter("Range#==", self, that)) {
      return true;
    }
    try {
      return same.test(self.begin, that.begin)
          && same.test(self.end, that.end)
          && self.exclusive == that.exclusive;
    } finally {
      ctx.recursion.leave("Range#==", self, that);
    }
  }

  @Builtin("hash")
  public static long hash(Context ctx, RubyRange self) {
    return Values.hash(ctx, self.begin) * 0x2C1B3C6DL
        + Values.hash(ctx, self.end) * 2L
        + (self.exclusive ? 1 : 0);
  }

  @Builtin("to_s")
  public static RubyString text(Context ctx, RubyRange self) {
    return join(ctx, Values.asString(ctx, self.begin), self, Values.asString(ctx, self.end));
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyRange self) {
    if (!ctx.recursion.enter("inspect", self, self)) {
      return RubyString.ofAscii(ctx, self.exclusive ? "(... ... ...)" : "(... .. ...)");
    }
    try {
      return join(
          ctx, inspectEnd(ctx, self.begin, self.end), self, inspectEnd(ctx, self.end, self.begin));
    } finally {
      ctx.recursion.leave("inspect", self, self);
    }
  }

  private static RubyString inspectEnd(Context ctx, Object end, Object otherEnd) {
    return end == NIL && otherEnd != NIL ? RubyString.ofAscii(ctx, "") : Values.inspect(ctx, end);
  }

  private static RubyString join(Context ctx, RubyString begin, RubyRange range, RubyString end) {
    RubyString text = begin.copy(ctx.classes.string.bareShape);
    text.append(ctx, RubyString.ofAscii(ctx, range.exclusive ? "..." : ".."));
    text.append(ctx, end);
    return text;
  }

  /** What {@code super} would do in a method of Range: usually Enumerable's. */
  static Object callSuper(
      Context ctx, RubyRange self, String name, Arguments arguments, @Nullable RubyProc block) {
    RubySymbol symbol = RubySymbol.of(name);
    RubyMethod method = self.metaClass().methods.lookupAfter(ctx.classes.range, symbol).method();
    if (method == null) {
      throw ctx.errors.noMethodError(self, symbol, MissingReason.SUPER, arguments.values);
    }
    return method.call(ctx, self, block, arguments);
  }
}
