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

  /**
   * Calls a method, whatever its visibility. The arguments may end in {@link Keywords}, a {@link
   * Block}, or both.
   */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    return ruby.run(
        ctx -> new ToJava(ruby, ctx).convert(new ToRuby(ruby, ctx).send(value, method, arguments)));
  }

  /**
   * Implements an interface by this object's methods, named as in Java or in snake case. A Proc
   * implements a functional interface.
   */
  public <T> T as(Class<T> type) {
    return type.cast(Implementation.of(this, JavaType.of(type)));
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
