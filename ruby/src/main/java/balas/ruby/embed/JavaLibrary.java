package balas.ruby.embed;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.stdlib.Library;

/**
 * What {@code require "java"} loads in the {@code balas} command. A Java program has no use for it,
 * and gives {@link Grant#JAVA} instead.
 */
public final class JavaLibrary implements Library {
  /** The name to require. */
  public static final String FEATURE = "java";

  /** Loads nothing yet. */
  public JavaLibrary() {}

  @Override
  public void register(BuiltinRegistry registry) {
    // Its methods are made from Java's members, and it has no builtins.
  }

  @Override
  public void define(Context ctx) {
    ClassPath.install(ctx);
  }
}
