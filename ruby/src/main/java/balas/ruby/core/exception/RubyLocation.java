package balas.ruby.core.exception;

import balas.ruby.core.common.SourceFolders;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** An instance of Thread::Backtrace::Location. */
@CoreModule(RubyLocation.PATH)
public final class RubyLocation extends RubyBasicObject {
  static final String PATH = "Thread::Backtrace::Location";

  public final Backtrace.Location location;

  RubyLocation(Shape shape, Backtrace.Location location) {
    super(shape);
    this.location = location;
  }

  /** Defines Thread::Backtrace and its Location, once Thread exists. */
  public static void define(RubyRuntime runtime) {
    runtime.defineClass("Thread::Backtrace", runtime.classes.object, Allocator.NONE);
    runtime.defineClass(PATH, runtime.classes.object, Allocator.NONE);
  }

  @Builtin("path")
  public static String path(RubyLocation self) {
    return self.location.path();
  }

  @Builtin("absolute_path")
  public static @Nullable String absolutePath(Context ctx, RubyLocation self) {
    return SourceFolders.of(ctx.runtime).realPathOf(self.location.path());
  }

  @Builtin("lineno")
  public static int lineNumber(RubyLocation self) {
    return self.location.line();
  }

  @Builtin("label")
  public static String label(RubyLocation self) {
    return self.location.label();
  }

  @Builtin("base_label")
  public static String baseLabel(RubyLocation self) {
    return self.location.baseLabel();
  }

  @Builtin("to_s")
  public static String text(RubyLocation self) {
    return self.location.toString();
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyLocation self) {
    return Values.inspect(ctx, RubyString.of(ctx, text(self)));
  }
}
