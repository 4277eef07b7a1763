package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;

/** An instance of ThreadGroup. Its members are the living threads that point to it. */
@CoreModule("ThreadGroup")
public final class RubyThreadGroup extends RubyBasicObject {
  private boolean enclosed;

  RubyThreadGroup(RubyClass type) {
    super(type.bareShape);
  }

  @Builtin("list")
  public static Object list(Context ctx, RubyThreadGroup self) {
    return RubyArray.copyOf(
        ctx,
        Threads.of(ctx.runtime).living.stream().filter(thread -> thread.group == self).toList());
  }

  @Builtin("add")
  public static Object add(Context ctx, RubyThreadGroup self, Object member) {
    RubyThread thread = ThreadClassMethods.toThread(ctx, member);
    self.checkOpen(ctx, "to");
    if (thread.group != null) {
      thread.group.checkOpen(ctx, "from");
    }
    thread.group = self;
    return self;
  }

  private void checkOpen(Context ctx, String direction) {
    if (isFrozen() || enclosed) {
      throw ThreadMethods.error(
          ctx,
          "can't move "
              + direction
              + " the "
              + (isFrozen() ? "frozen" : "enclosed")
              + " thread group");
    }
  }

  @Builtin("enclose")
  public static Object enclose(RubyThreadGroup self) {
    self.enclosed = true;
    return self;
  }

  @Builtin("enclosed?")
  public static boolean isEnclosed(RubyThreadGroup self) {
    return self.enclosed;
  }
}
