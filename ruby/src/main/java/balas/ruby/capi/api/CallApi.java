package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Call;
import balas.ruby.capi.bridge.Callback;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.MissingMethod;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calling methods, blocks and procs, and what the C method under way was given. */
@Forwards(
    """
    int rb_proc_arity(VALUE) = arity
    VALUE rb_proc_lambda_p(VALUE) = lambda?
    """)
final class CallApi {
  private static final RubySymbol EACH = RubySymbol.of("each");

  private CallApi() {}

  static Arguments arguments(Context ctx, Object[] values, boolean keywords) {
    if (!keywords || values.length == 0) {
      return Arguments.of(values);
    }
    RubyHash last = Convert.toHash(ctx, values[values.length - 1]);
    values[values.length - 1] = last.copy(ctx);
    return last.size() == 0
        ? Arguments.of(Arrays.copyOf(values, values.length - 1))
        : new Arguments(values, true);
  }

  /** That of the C method's caller, if the extension asked for it. */
  static Frame frame(Caller c) {
    Frame frame = c.current().activation.frame();
    return frame != null ? frame : Frame.emptyTopLevel(c.ctx.runtime);
  }

  private static @Nullable RubyProc takePassedBlock(Call call) {
    RubyProc block = call.passedBlock;
    call.passedBlock = null;
    return block;
  }

  @Api({
    "VALUE rb_funcallv(VALUE, ID, int, const VALUE *)",
    "VALUE rb_funcallv_kw(VALUE, ID, int, const VALUE *, int)"
  })
  static Object send(
      Caller c, Object receiver, RubySymbol name, Object[] values, boolean keywords) {
    return c.invoke(
        Dispatch.find(c.ctx, receiver, name),
        receiver,
        takePassedBlock(c.current()),
        arguments(c.ctx, values, keywords));
  }

  @Api({
    "VALUE rb_funcallv_public(VALUE, ID, int, const VALUE *)",
    "VALUE rb_funcallv_public_kw(VALUE, ID, int, const VALUE *, int)"
  })
  static Object sendPublicly(
      Caller c, Object receiver, RubySymbol name, Object[] values, boolean keywords) {
    return sendWithBlock(c, receiver, name, values, NIL, keywords);
  }

  @Api({
    "VALUE rb_funcall_with_block(VALUE, ID, int, const VALUE *, VALUE)",
    "VALUE rb_funcall_with_block_kw(VALUE, ID, int, const VALUE *, VALUE, int)"
  })
  static Object sendWithBlock(
      Caller c, Object receiver, RubySymbol name, Object[] values, Object block, boolean keywords) {
    return c.invoke(
        Dispatch.findPublic(c.ctx, receiver, name),
        receiver,
        Convert.toBlock(c.ctx, block),
        arguments(c.ctx, values, keywords));
  }

  @Api({
    "VALUE rb_funcall_passing_block(VALUE, ID, int, const VALUE *)",
    "VALUE rb_funcall_passing_block_kw(VALUE, ID, int, const VALUE *, int)"
  })
  static Object passingBlock(
      Caller c, Object receiver, RubySymbol name, Object[] values, boolean keywords) {
    return c.invoke(
        Dispatch.find(c.ctx, receiver, name),
        receiver,
        c.current().activation.block(),
        arguments(c.ctx, values, keywords));
  }

  @Api("VALUE rb_apply(VALUE, ID, VALUE)")
  static Object apply(Caller c, Object receiver, RubySymbol name, RubyArray values) {
    return c.send(receiver, name, values.toArray());
  }

  @Api("VALUE rb_check_funcall(VALUE, ID, int, const VALUE *)")
  static Object sendIfDefined(Caller c, Object receiver, RubySymbol name, Object[] values) {
    return Objects.requireNonNullElse(
        Dispatch.callIfDefined(c.ctx, receiver, name, values), c.bridge.undefined);
  }

  @Api({
    "VALUE rb_call_super(int, const VALUE *)",
    "VALUE rb_call_super_kw(int, const VALUE *, int)"
  })
  static Object callSuper(Caller c, Object[] values, boolean keywords) {
    Call.Activation current = c.current().activation;
    RubyMethod running = current.method();
    if (running == null) {
      throw c.ctx.errors.runtimeError("super called outside of method");
    }
    RubyClass type = c.ctx.metaClassOf(current.self());
    RubyMethod above = type.methods.lookupAbove(running).method();
    if (above == null) {
      above = new MissingMethod(type, running.originalName, MissingReason.SUPER);
    }
    return c.invoke(above, current.self(), current.block(), arguments(c.ctx, values, keywords));
  }

  @Api(value = "ID rb_frame_this_func(void)", effect = Api.Effect.QUIET)
  static @Nullable RubySymbol methodName(Caller c) {
    RubyMethod method = c.current().activation.method();
    return method == null ? null : method.originalName;
  }

  @Api(value = "ID rb_frame_callee(void)", effect = Api.Effect.QUIET)
  static @Nullable RubySymbol calledName(Caller c) {
    RubyMethod method = c.current().activation.method();
    return method == null ? null : method.name;
  }

  @Api(value = "VALUE rb_current_receiver(void)", effect = Api.Effect.QUIET)
  static Object receiver(Caller c) {
    return c.current().activation.self();
  }

  @Api(value = "int rb_keyword_given_p(void)", effect = Api.Effect.QUIET)
  static boolean hasKeywords(Caller c) {
    return c.current().activation.keywords();
  }

  /** A negative number of optional ones, less one, allows others too. */
  @Api("int rb_get_kwargs(VALUE, const ID *, int, int, VALUE *)")
  static int takeKeywords(
      Caller c, Object given, long names, int required, int optional, long values) {
    Context ctx = c.ctx;
    RubyHash hash = given instanceof RubyHash present ? present : RubyHash.create(ctx);
    RubyHash others = values == 0 ? hash.copy(ctx) : hash;
    List<Object> missing = new ArrayList<>();
    int found = 0;
    for (long i = 0; i < required + (optional < 0 ? -1 - optional : optional); i++) {
      RubySymbol name = c.symbol(Memory.word(names + Long.BYTES * i));
      Object value = others.remove(ctx, name);
      if (value != null) {
        found++;
      } else if (i < required) {
        missing.add(name);
      }
      if (values != 0) {
        Memory.setWord(values + Long.BYTES * i, value == null ? Shared.UNDEF : c.value(value));
      }
    }
    if (!missing.isEmpty()) {
      throw ctx.errors.keywordError("missing", missing);
    } else if (optional >= 0) {
      new Keywords(others).allowOnly(ctx);
    }
    return found;
  }

  // Blocks.

  @Api(value = "int rb_block_given_p(void)", effect = Api.Effect.QUIET)
  static boolean hasBlock(Caller c) {
    return c.current().activation.block() != null;
  }

  @Api("void rb_need_block(void)")
  static RubyProc block(Caller c) {
    RubyProc block = c.current().activation.block();
    if (block == null) {
      throw c.ctx.errors.noBlockGiven();
    }
    return block;
  }

  @Api({"VALUE rb_block_proc(void)", "VALUE rb_block_lambda(void)"})
  static RubyProc blockAsProc(Caller c) {
    if (!hasBlock(c)) {
      throw c.ctx.errors.argumentError("tried to create Proc object without a block");
    }
    return block(c);
  }

  @Api("VALUE rb_yield(VALUE)")
  static Object yieldOne(Caller c, long value) {
    c.ctx.poll();
    return value == Shared.UNDEF ? block(c).call(c.ctx) : block(c).call(c.ctx, c.result(value));
  }

  @Api({
    "VALUE rb_yield_values2(int, const VALUE *)",
    "VALUE rb_yield_values_kw(int, const VALUE *, int)"
  })
  static Object yieldAll(Caller c, Object[] values, boolean keywords) {
    return call(c, block(c), values, NIL, keywords);
  }

  @Api({"VALUE rb_yield_splat(VALUE)", "VALUE rb_yield_splat_kw(VALUE, int)"})
  static Object yieldElements(Caller c, Object list, boolean keywords) {
    RubyArray array = Convert.tryAry(c.ctx, list);
    if (array == null) {
      throw c.ctx.errors.argumentError("not an array");
    }
    return yieldAll(c, array.toArray(), keywords);
  }

  @Api("VALUE rb_block_call_kw(VALUE, ID, int, const VALUE *, balas_function, VALUE, int)")
  static Object sendWithFunction(
      Caller c,
      Object receiver,
      RubySymbol name,
      Object[] values,
      long function,
      long data,
      boolean keywords) {
    if (function == 0) {
      return passingBlock(c, receiver, name, values, keywords);
    }
    RubyMethod method = Dispatch.find(c.ctx, receiver, name);
    return breakable(
        c,
        function,
        data,
        block -> c.invoke(method, receiver, block, arguments(c.ctx, values, keywords)));
  }

  @Api("VALUE rb_iterate(balas_function, VALUE, balas_function, VALUE)")
  static Object iterate(Caller c, long body, long bodyData, long function, long data) {
    return breakable(
        c,
        function,
        data,
        block -> {
          c.current().passedBlock = function == 0 ? c.current().activation.block() : block;
          return c.result(c.call(body, bodyData));
        });
  }

  @Api("VALUE rb_each(VALUE)")
  static Object each(Caller c, Object receiver) {
    return send(c, receiver, EACH, Context.NO_ARGUMENTS, false);
  }

  private static Object breakable(
      Caller c, long function, long data, Function<RubyProc, Object> action) {
    Callback callback = new Callback(c, function, data);
    try {
      return action.apply(callback.asBlock(c.ctx));
    } catch (Jump jump) {
      if (jump.target != callback) {
        throw jump;
      }
      return jump.value;
    }
  }

  @Api({"noreturn rb_iter_break(void)", "noreturn rb_iter_break_value(VALUE)"})
  static void leaveBlock(Caller c, @Nullable Object value) {
    Object target = c.current().breakTarget;
    if (target == null) {
      throw c.ctx.errors.localJumpError("break from proc-closure", "break", Values.orNil(value));
    }
    throw new Jump(target, Values.orNil(value));
  }

  // Procs and enumerators.

  @Api("VALUE rb_proc_new(balas_function, VALUE)")
  static RubyProc proc(Caller c, long function, long data) {
    return new Callback(c, function, data).asBlock(c.ctx);
  }

  @Api({"VALUE rb_proc_call(VALUE, VALUE)", "VALUE rb_proc_call_kw(VALUE, VALUE, int)"})
  static Object callWithElements(Caller c, RubyProc proc, RubyArray values, boolean keywords) {
    return call(c, proc, values.toArray(), NIL, keywords);
  }

  @Api({
    "VALUE rb_proc_call_with_block(VALUE, int, const VALUE *, VALUE)",
    "VALUE rb_proc_call_with_block_kw(VALUE, int, const VALUE *, VALUE, int)"
  })
  static Object call(Caller c, RubyProc proc, Object[] values, Object block, boolean keywords) {
    c.ctx.poll();
    Arguments arguments = arguments(c.ctx, values, keywords);
    return proc.callN(c.ctx, Convert.toBlock(c.ctx, block), arguments.values, arguments.keywords);
  }

  @Api("VALUE rb_method_call(int, const VALUE *, VALUE)")
  static Object callMethod(Caller c, Object[] values, BoundMethod bound) {
    return c.invoke(
        bound.method, bound.receiver, c.current().activation.block(), Arguments.of(values));
  }

  @Api("VALUE rb_enumeratorize_with_size_kw(VALUE, VALUE, int, const VALUE *, balas_function, int)")
  static Object enumerator(
      Caller c, Object receiver, Object method, Object[] values, long size, boolean keywords) {
    Callback callback = new Callback(c, size, 0);
    Object[] enumerator = new Object[1];
    Function<Caller, Object> ask =
        inner ->
            inner.result(
                inner.call(
                    size,
                    inner.value(receiver),
                    inner.value(RubyArray.of(inner.ctx, values.clone())),
                    inner.value(enumerator[0])));
    enumerator[0] =
        Enumerators.create(
            c.ctx,
            receiver,
            Convert.toSymbol(c.ctx, method).name,
            arguments(c.ctx, values, keywords),
            size == 0 ? null : ctx -> callback.enter(ctx, ask));
    return enumerator[0];
  }

  @Api("VALUE rb_exec_recursive_paired(balas_function, VALUE, VALUE, VALUE)")
  static long guardingRecursion(Caller c, long function, long value, Object other, long data) {
    Object object = c.object(value);
    String operation = "C " + methodName(c);
    if (!c.ctx.recursion.enter(operation, object, other)) {
      return c.call(function, value, data, 1);
    }
    try {
      return c.call(function, value, data, 0);
    } finally {
      c.ctx.recursion.leave(operation, object, other);
    }
  }

  /**
   * Takes the keys that are Symbols out of the hash at that place, which is left the rest or zero.
   */
  @Api("VALUE rb_extract_keywords(VALUE *)")
  static Object extractKeywords(Caller c, long place) {
    RubyHash hash = c.as(Memory.word(place), RubyHash.class);
    RubyHash keywords = RubyHash.create(c.ctx);
    RubyHash others = RubyHash.create(c.ctx);
    for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
      (hash.keyAt(entry) instanceof RubySymbol ? keywords : others)
          .put(c.ctx, hash.keyAt(entry), hash.valueAt(entry));
    }
    Memory.setWord(place, others.size() == 0 ? 0 : c.value(others));
    return keywords.size() == 0 && others.size() > 0 ? false : keywords;
  }
}
