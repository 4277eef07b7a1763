package balas.ruby.embed;

import org.jspecify.annotations.Nullable;

/** A block written in Java, as the last argument of a call. Anywhere else it is a Proc. */
@FunctionalInterface
public interface Block {
  /** Takes what Ruby yields. */
  @Nullable Object call(@Nullable Object... arguments);

  /** Gives a lambda this type, where an argument may be any object. */
  static Block of(Block block) {
    return block;
  }
}
