package balas.ruby.embed;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.foreign.Bridge;
import balas.ruby.runtime.foreign.Overload;
import org.jspecify.annotations.Nullable;

/** The way of values and exceptions between Ruby and the Java code that it calls. */
final class JavaBridge extends Bridge {
  /** The detail of a Java::Error that holds what Java threw. */
  static final String THROWN = "java_exception";

  private final Ruby ruby;
  private final Outcall outcall;
  private final boolean copiesResults;
  private final @Nullable Object receiver;

  /**
   * @param copiesResults whether lists, times and the like become Ruby's, or stay Java's
   * @param receiver of every call, or null for the Java object that self holds
   */
  JavaBridge(Ruby ruby, boolean copiesResults, @Nullable Object receiver) {
    this.ruby = ruby;
    this.outcall = ruby.outcall;
    this.copiesResults = copiesResults;
    this.receiver = receiver;
  }

  @Override
  public Object target(Context ctx, Object self) {
    if (receiver != null) {
      return receiver;
    } else if (self instanceof JavaObject held) {
      return held.value;
    }
    throw ctx.errors.wrongType(self, "Java::Object");
  }

  /** The usual cases come first, in a method small enough for HotSpot to inline. */
  @Override
  public @Nullable Object toJava(Context ctx, Object value, Class<?> type) {
    if (value instanceof JavaObject held) {
      return held.value;
    }
    return value instanceof Number && type.isInstance(value)
        ? value
        : new ToJava(ruby, ctx).convertFitting(value, JavaType.of(type));
  }

  @Override
  public @Nullable Object toGeneric(Context ctx, Object value, Overload choice, int index) {
    return value instanceof JavaObject held
        ? held.value
        : new ToJava(ruby, ctx)
            .convertFitting(value, JavaType.ANY.resolve(choice.declaredTypes.get(index)));
  }

  @Override
  public Object toRuby(Context ctx, @Nullable Object value) {
    if (value instanceof Long || value instanceof Double) {
      return value;
    }
    return copiesResults ? new ToRuby(ruby, ctx).copy(value) : new ToRuby(ruby, ctx).keep(value);
  }

  /** As {@link #call}, and gives Ruby the result. */
  Object answer(Context ctx, Foreign code) {
    return toRuby(ctx, call(ctx, code));
  }

  @Override
  public void enter(Context ctx) {
    outcall.begin(ctx);
  }

  @Override
  public void leave() {
    outcall.end();
  }

  @Override
  public Unwind leaveBy(Context ctx, Throwable thrown) {
    leave();
    if (thrown instanceof Unwind
        || thrown instanceof StackOverflowError
        || thrown instanceof OutOfMemoryError) {
      return Unwind.from(ctx, thrown);
    } else if (thrown instanceof RubyError passed
        && passed.raised != null
        && passed.raised.exception.realClass().runtime == ctx.runtime) {
      return passed.raised;
    } else if (thrown instanceof InterruptedException && ruby.isCallersThread()) {
      Thread.currentThread().interrupt(); // It was meant for the whole call.
    }
    return ctx.errors
        .raise(ruby.java.error, thrown.toString())
        .with(THROWN, ruby.java.wrap(ctx, thrown));
  }
}
