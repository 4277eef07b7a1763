package balas.ruby.runtime.call;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;

/** Where {@code def} puts methods at some point in a program, and with what visibility. */
public final class DefinitionScope {
  public Visibility visibility;
  private final Object target;
  private final boolean singleton;

  public DefinitionScope(RubyModule module, Visibility visibility) {
    this(module, false, visibility);
  }

  private DefinitionScope(Object target, boolean singleton, Visibility visibility) {
    this.target = target;
    this.singleton = singleton;
    this.visibility = visibility;
  }

  /** For {@code instance_eval}: the singleton class is made only if something is defined. */
  public static DefinitionScope singletonOf(Object object) {
    return new DefinitionScope(object, true, Visibility.PUBLIC);
  }

  /** For an {@code eval}, whose changes of visibility end with it. */
  public DefinitionScope copy() {
    return new DefinitionScope(target, singleton, visibility);
  }

  public RubyModule module(Context ctx) {
    return singleton ? RubyClass.singletonOf(ctx, target) : (RubyModule) target;
  }

  /** The visibility that {@code attr_reader} and its kin give to methods of {@code module}. */
  public Visibility visibilityFor(RubyModule module) {
    return !singleton && target == module ? visibility : Visibility.PUBLIC;
  }
}
