package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyFiber;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The methods of Enumerator that do not loop. */
@CoreModule("Enumerator")
public final class EnumeratorMethods {
  private EnumeratorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static Object initialize(
      Context ctx, RubyEnumerator self, @Nullable Object size, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    }
    self.checkFrozen(ctx);
    return self.aim(
        Generator.of(ctx, Generator.yieldingTo(block)),
        Names.EACH,
        Arguments.NONE,
        toSize(ctx, Values.orNil(size)));
  }

  private static Object toSize(Context ctx, Object size) {
    boolean usable =
        size == NIL
            || size.equals(Double.POSITIVE_INFINITY)
            || Dispatch.respondsTo(ctx, size, Names.CALL, false);
    return usable ? size : Convert.toInteger(ctx, size);
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyEnumerator self, Object other) {
    if (self != other) {
      RubyEnumerator original = checkCopy(ctx, self, other);
      if (original.iteration != null && original.iteration.isUnderWay()) {
        throw ctx.errors.typeError("can't copy execution context");
      }
      self.call = original.call(ctx);
      self.shown = original.shown;
      self.size = original.size;
    }
    return self;
  }

  static RubyEnumerator checkCopy(Context ctx, RubyEnumerator self, Object other) {
    self.checkFrozen(ctx);
    if (other instanceof RubyEnumerator original && original.realClass() == self.realClass()) {
      return original;
    }
    throw ctx.errors.typeError("initialize_copy should take same class object");
  }

  @Builtin("each")
  public static Object each(
      Context ctx, RubyEnumerator self, Arguments more, @Nullable RubyProc block) {
    RubyEnumerator.Call call = self.call(ctx);
    if (more.values.length == 0) {
      return block == null ? self : call.run(ctx, block);
    }
    Object[] first = call.arguments().values;
    Object[] all = Arrays.copyOf(first, first.length + more.values.length);
    System.arraycopy(more.values, 0, all, first.length, more.values.length);
    RubyEnumerator longer = (RubyEnumerator) self.realClass().allocate(ctx, Context.NO_ARGUMENTS);
    longer.aim(call.receiver(), call.method(), new Arguments(all, more.keywords), NIL);
    return each(ctx, longer, Arguments.NONE, block);
  }

  @Builtin("size")
  public static Object size(Context ctx, RubyEnumerator self) {
    RubyEnumerator.Call call = self.call(ctx);
    if (self.size instanceof SizeFunction function) {
      return function.size(ctx);
    }
    return Dispatch.respondsTo(ctx, self.size, Names.CALL, true)
        ? ctx.send(self.size, Names.CALL, call.freshArguments(ctx), null)
        : self.size;
  }

  @Builtin("next")
  public static Object next(Context ctx, RubyEnumerator self) {
    return RubyFiber.pack(ctx, iteration(ctx, self).next(ctx));
  }

  @Builtin("next_values")
  public static Object nextValues(Context ctx, RubyEnumerator self) {
    return RubyArray.of(ctx, iteration(ctx, self).next(ctx).clone());
  }

  @Builtin("peek")
  public static Object peek(Context ctx, RubyEnumerator self) {
    return RubyFiber.pack(ctx, iteration(ctx, self).peek(ctx));
  }

  @Builtin("peek_values")
  public static Object peekValues(Context ctx, RubyEnumerator self) {
    return RubyArray.of(ctx, iteration(ctx, self).peek(ctx).clone());
  }

  @Builtin("feed")
  public static void feed(Context ctx, RubyEnumerator self, Object value) {
    iteration(ctx, self).feed(ctx, value);
  }

  @Builtin("rewind")
  public static Object rewind(Context ctx, RubyEnumerator self) {
    self.checkFrozen(ctx);
    if (self.call != null) {
      CompoundEnumerators.rewind(ctx, self.call.receiver());
    }
    self.iteration = null;
    return self;
  }

  private static ExternalIteration iteration(Context ctx, RubyEnumerator self) {
    self.checkFrozen(ctx);
    if (self.iteration == null) {
      self.iteration = new ExternalIteration(self);
    }
    return self.iteration;
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyEnumerator self) {
    RubyEnumerator.Call call = self.shown != null ? self.shown : self.call;
    return describe(
        ctx,
        self,
        call == null
            ? null
            : () ->
                Values.inspect(ctx, call.receiver())
                    + (call.method() == LazyEnumerator.LAZY && self.shown != null
                        ? ""
                        : ":" + describeMessage(ctx, call)));
  }

  /** {@code contents} is null for an enumerator that is not initialized. */
  static String describe(Context ctx, RubyEnumerator self, @Nullable Supplier<String> contents) {
    String text = contents == null ? "uninitialized" : "...";
    if (contents != null && ctx.recursion.enter("inspect", self, self)) {
      try {
        text = contents.get();
      } finally {
        ctx.recursion.leave("inspect", self, self);
      }
    }
    return "#<" + self.realClass() + ": " + text + ">";
  }

  /** The method and its arguments, with a last hash that has only symbols for keys as keywords. */
  static String describeMessage(Context ctx, RubyEnumerator.Call call) {
    Object[] values = call.arguments().values;
    StringJoiner text = new StringJoiner(", ", "(", ")").setEmptyValue("");
    for (int i = 0; i < values.length; i++) {
      String shown = Values.inspect(ctx, values[i]).toString();
      boolean bare =
          i == values.length - 1
              && values[i] instanceof RubyHash hash
              && hasOnlySymbols(hash)
              && shown.startsWith("{");
      text.add(bare ? shown.substring(1, shown.length() - 1) : shown);
    }
    return call.method().name + text;
  }

  private static boolean hasOnlySymbols(RubyHash hash) {
    for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
      if (!(hash.keyAt(entry) instanceof RubySymbol)) {
        return false;
      }
    }
    return hash.size() > 0;
  }

  @Builtin(value = "produce", kind = Builtin.Kind.SINGLETON)
  public static Object produce(
      Context ctx,
      Object self,
      @Nullable Object initial,
      Keywords keywords,
      @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("no block given");
    }
    Object size = keywords.allowOnly(ctx, "size").get(ctx, "size");
    return Enumerators.plain(ctx)
        .aim(
            new Producer(ctx, initial, block),
            Names.EACH,
            Arguments.NONE,
            size == null ? (Object) Double.POSITIVE_INFINITY : toSize(ctx, size));
  }

  @Builtin(value = "product", kind = Builtin.Kind.SINGLETON)
  public static Object product(
      Context ctx, Object self, Arguments sources, @Nullable RubyProc block) {
    Object product = ctx.send(ctx.core(CoreClass.ENUMERATOR_PRODUCT), Names.NEW, sources, null);
    if (block == null) {
      return product;
    }
    ctx.send(product, Names.EACH, Arguments.NONE, block);
    return NIL;
  }

  /** The offset of {@code with_index}. */
  @Primitive("index_offset")
  public static Object indexOffset(Context ctx, Object offset) {
    return Convert.toInteger(ctx, offset);
  }
}
