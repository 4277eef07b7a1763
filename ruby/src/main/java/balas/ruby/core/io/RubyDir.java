package balas.ruby.core.io;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.host.Descriptors.FolderEntry;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.function.Consumer;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** An instance of Dir, and its methods. */
@CoreModule("Dir")
public final class RubyDir extends RubyBasicObject {
  private @Nullable FolderReader reader;
  private @Nullable RubyString path;
  private Encoding encoding = ASCIIEncoding.INSTANCE;

  private RubyDir(Shape shape) {
    super(shape);
  }

  static void define(Context ctx) {
    RubyClass dir =
        ctx.runtime.defineClass(
            "Dir", ctx.classes.object, (context, type) -> new RubyDir(type.bareShape));
    dir.include(ctx.classes.enumerable);
    // The JVM loads its own code from files that a new root would hide.
    UnsupportedMethod.define(RubyClass.singletonOf(dir), "chroot", Visibility.PUBLIC);
  }

  private FolderReader initialized(Context ctx) {
    if (reader == null) {
      throw Stream.error(ctx, "uninitialized Dir");
    }
    return reader;
  }

  private FolderReader open(Context ctx) {
    FolderReader open = initialized(ctx);
    if (open.stream.descriptor.isClosed()) {
      throw Stream.error(ctx, "closed directory");
    }
    return open;
  }

  private void attach(Context ctx, long descriptor, Keywords options) {
    reader = new FolderReader((int) descriptor);
    OpenStreams.of(ctx.runtime).track(ctx, reader.stream);
    encoding = Folders.encodingOf(ctx, options);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyDir self, Object path, Keywords options) {
    RubyString name = Paths.toPath(ctx, path);
    self.attach(ctx, Folders.open(ctx, name), options);
    self.path = name.copy(ctx.classes.string.bareShape);
  }

  @Builtin(value = "open", kind = Builtin.Kind.SINGLETON)
  public static Object openPath(
      Context ctx, RubyClass self, Object path, Keywords options, @Nullable RubyProc block) {
    RubyDir dir = new RubyDir(self.bareShape);
    initialize(ctx, dir, path, options);
    if (block == null) {
      return dir;
    }
    try {
      return block.call(ctx, dir);
    } finally {
      close(ctx, dir);
    }
  }

  @Builtin(value = "for_fd", kind = Builtin.Kind.SINGLETON)
  public static RubyDir forDescriptor(Context ctx, RubyClass self, int descriptor) {
    FolderReader.check(ctx, descriptor, "fdopendir");
    RubyDir dir = new RubyDir(self.bareShape);
    dir.attach(ctx, descriptor, Keywords.NONE);
    return dir;
  }

  @Builtin("close")
  public static void close(Context ctx, RubyDir self) {
    Descriptor descriptor = self.initialized(ctx).stream.descriptor;
    OpenStreams.of(ctx.runtime).untrack(descriptor);
    Errno.check(ctx, descriptor.close(ctx.runtime.host.posix()), null, "closedir");
  }

  @Builtin({"path", "to_path"})
  public static @Nullable RubyString path(Context ctx, RubyDir self) {
    return self.path == null ? null : self.path.copy(ctx.classes.string.bareShape);
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyDir self) {
    return self.path == null
        ? Values.defaultToString(ctx, self)
        : "#<" + self.realClass() + ":" + self.path + ">";
  }

  @Builtin("fileno")
  public static int fileno(Context ctx, RubyDir self) {
    return self.open(ctx).stream.descriptor.number;
  }

  @Builtin("read")
  public static @Nullable RubyString read(Context ctx, RubyDir self) {
    FolderEntry item = self.open(ctx).next(ctx);
    return item == null ? null : Folders.external(ctx, item.name(), self.encoding);
  }

  private RubyDir visit(Context ctx, boolean withDots, Consumer<RubyString> action) {
    rewind(ctx, this);
    for (FolderEntry item = open(ctx).next(ctx); item != null; item = open(ctx).next(ctx)) {
      if (withDots || !item.isDots()) {
        action.accept(Folders.external(ctx, item.name(), encoding));
      }
    }
    return this;
  }

  @Builtin("each")
  public static Object each(Context ctx, RubyDir self, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "each", Arguments.NONE, null)
        : self.visit(ctx, true, name -> block.call(ctx, name));
  }

  @Builtin("each_child")
  public static Object eachChild(Context ctx, RubyDir self, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "each_child", Arguments.NONE, null)
        : self.visit(ctx, false, name -> block.call(ctx, name));
  }

  @Builtin("children")
  public static RubyArray children(Context ctx, RubyDir self) {
    RubyArray names = RubyArray.create(ctx);
    self.visit(ctx, false, names::add);
    return names;
  }

  @Builtin({"pos", "tell"})
  public static long position(Context ctx, RubyDir self) {
    return self.open(ctx).position;
  }

  @Builtin("pos=")
  public static long setPosition(Context ctx, RubyDir self, long position) {
    seek(ctx, self, position);
    return position;
  }

  @Builtin("seek")
  public static RubyDir seek(Context ctx, RubyDir self, long position) {
    self.open(ctx).seek(ctx, position);
    return self;
  }

  @Builtin("rewind")
  public static RubyDir rewind(Context ctx, RubyDir self) {
    return seek(ctx, self, 0);
  }

  @Builtin("chdir")
  public static Object chdir(Context ctx, RubyDir self, @Nullable RubyProc block) {
    return Folders.changeToDescriptor(ctx, self, fileno(ctx, self), block);
  }
}
