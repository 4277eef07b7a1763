package balas.ruby.embed;

import balas.ruby.runtime.Values;
import org.jspecify.annotations.Nullable;

/** A Ruby object held by Java. Two are equal if they hold the same object. */
public final class RubyValue {
  final Ruby ruby;
  final Object value;

  RubyValue(Ruby ruby, Object value) {
    this.ruby = ruby;
    this.value = value;
  }

  /** Calls a method, whatever its visibility. */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    Conversion conversion = ruby.conversion;
    return ruby.runner.run(
        ctx ->
            conversion.toJava(
                ctx, ctx.send(value, method, conversion.copyAll(ctx, arguments)), Object.class));
  }

  /**
   * Implements an interface by this object's methods, named as in Java or in snake case. A Proc
   * implements a functional interface.
   */
  public <T> T as(Class<T> type) {
    return Implementation.of(this, type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RubyValue that && Values.isIdentical(value, that.value);
  }

  @Override
  public int hashCode() {
    return Values.identityHash(value);
  }

  /** Runs no Ruby code. For Ruby's own text, call {@code to_s} or {@code inspect}. */
  @Override
  public String toString() {
    return "#<" + ruby.runtime.mainContext.classOf(value) + ">";
  }
}
