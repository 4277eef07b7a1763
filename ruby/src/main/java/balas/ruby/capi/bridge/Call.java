package balas.ruby.capi.bridge;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.FramelessCall;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyProc;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One entry into C, with what the API may ask of the method that it belongs to. */
public abstract class Call extends FramelessCall {
  /** The method under way, or the one that made the callback under way. */
  public record Activation(
      @Nullable RubyMethod method,
      Object self,
      @Nullable RubyProc block,
      boolean keywords,
      @Nullable Frame frame) {
    static final Activation NONE = new Activation(null, NIL, null, false, null);
  }

  public final Extension extension;
  public final Activation activation;

  /** What {@code rb_iter_break} leaves, in a block's function. */
  public @Nullable Object breakTarget;

  /** The block that {@code rb_iterate} has for the next call. */
  public @Nullable RubyProc passedBlock;

  /** What {@code rb_protect} last caught. */
  public @Nullable Unwind caught;

  private final Bridge bridge;
  private @Nullable Caller caller;

  /** {@code $!} when the call began. */
  private Object rescued = NIL;

  private boolean setsError;

  Call(Bridge bridge, Extension extension, Activation activation) {
    this.bridge = bridge;
    this.extension = extension;
    this.activation = activation;
  }

  /** For an entry that belongs to no method. */
  public static void enter(
      Context ctx, Bridge bridge, Extension extension, Consumer<Caller> action) {
    new Call(bridge, extension, Activation.NONE) {
      @Override
      Object body(Caller c) {
        action.accept(c);
        return NIL;
      }
    }.run(ctx);
  }

  abstract Object body(Caller c);

  @Override
  public @Nullable String label() {
    return null;
  }

  @Override
  protected final Object perform(Context ctx) {
    Caller inUse = outer() instanceof Call outer ? outer.caller : null;
    Caller c = inUse != null ? inUse : bridge.lease(ctx);
    long top = c.stack.top;
    caller = c;
    rescued = ctx.currentException;
    boolean returned = false;
    try {
      bridge.forgetDescriptions();
      bridge.describeDefaults(ctx);
      Object result = body(c);
      returned = true;
      return result;
    } finally {
      c.stack.top = top;
      caller = null;
      if (inUse == null) {
        bridge.release(c);
      }
      if (setsError) {
        settleError(ctx, returned);
      }
    }
  }

  /** {@code rb_errinfo}: {@code $!}, unless that belongs to a {@code rescue} clause further out. */
  public Object error(Context ctx) {
    return setsError || ctx.currentException != rescued || rescued == bridge.leftError
        ? ctx.currentException
        : NIL;
  }

  public void setError(Context ctx, Object error) {
    setsError = true;
    ctx.currentException = error;
  }

  /** What C has not cleared stays in {@code $!}, as on CRuby. */
  private void settleError(Context ctx, boolean returned) {
    Object clauses = rescued == bridge.leftError ? NIL : rescued;
    if (returned && clauses == NIL) {
      bridge.leftError = ctx.currentException;
    } else {
      ctx.currentException = clauses;
    }
  }
}
