package balas.ruby.runtime.call;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import java.util.List;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * One activation of a body, and also the environment that its blocks and bindings share. Compiled
 * code makes one only where a block or binding escapes.
 */
public final class Frame {
  public final Body body;

  /** Laid out as {@link Code} says. Temporaries, and parameters not yet defaulted, may be null. */
  public final Object[] registers;

  /** The frame that a block or an eval is written in. */
  public final @Nullable Frame outer;

  /** The proc that is running, in a block's frame. */
  public final @Nullable BlockProc proc;

  /** The next frame that the interpreter runs, towards the bottom of the stack. */
  public @Nullable Frame caller;

  /** The rest of the stack, if a backtrace has seen it while the interpreter runs this frame. */
  public Backtrace.@Nullable Below below;

  /** The fiber that the interpreter runs it on, while it does. */
  private @Nullable Context context;

  public int pc;

  /** Turns of its loops since the compiler was last asked to take it over. */
  public int iterations;

  /** Whether a proc or binding may refer to this frame. */
  public boolean captured;

  /** Whether it is too late to {@code return} from this frame. */
  public boolean finished;

  /** Whether compiled code has taken over, so that a backtrace must not count the frame twice. */
  public boolean replaced;

  public @Nullable DefinitionScope definitionScope;

  public Frame(Body body, Object[] registers, @Nullable Frame outer, @Nullable BlockProc proc) {
    this.body = body;
    this.registers = registers;
    this.outer = outer;
    this.proc = proc;
  }

  /** Readies it for the interpreter, which is about to make it the fiber's innermost. */
  public void enter(Context ctx) {
    context = ctx;
    caller = ctx.frame;
  }

  /** Only between {@link #enter} and {@link #leave}. */
  @SuppressWarnings("NullAway")
  public Context context() {
    return context;
  }

  /** Lets go of the stack, which a block written in the frame would keep alive. */
  @SuppressWarnings("NullAway")
  public void leave() {
    context.frame = caller;
    context = null;
    caller = null;
    below = null;
    finished = true;
  }

  /** A frame with no block, whose locals are all nil. */
  public static Frame create(Body body, Object self, @Nullable Frame outer) {
    Object[] registers = new Object[body.code.registerCount];
    Arrays.fill(registers, 0, body.code.firstTemporary, NIL);
    registers[Code.SELF] = self;
    return new Frame(body, registers, outer, null);
  }

  /** A frame that runs nothing and holds the given locals, inside {@code outer} if there is one. */
  public static Frame holding(
      List<RubySymbol> locals, Object self, LexicalScope scope, @Nullable Frame outer) {
    Code.Origin origin =
        new Code.Origin(
            outer == null ? Code.Kind.SCRIPT : Code.Kind.EVAL,
            "<main>",
            "main",
            0,
            UTF8Encoding.INSTANCE);
    Code code =
        new Code(
            origin,
            Parameters.NONE,
            new int[0],
            Context.NO_ARGUMENTS,
            Context.NO_ARGUMENTS,
            new Handler[0],
            new int[0],
            new int[0],
            List.of(),
            locals,
            List.of(),
            Code.FIRST_LOCAL + locals.size(),
            0);
    Body around = outer == null ? null : outer.body;
    Body body =
        new Body(
            scope.module.runtime,
            code,
            scope,
            around == null ? scope.module : around.definee,
            around == null ? null : around.method,
            around);
    return create(body, self, outer);
  }

  public static Frame emptyTopLevel(RubyRuntime runtime) {
    return holding(List.of(), runtime.mainObject, runtime.topScope, null);
  }

  public Object self() {
    return registers[Code.SELF];
  }

  /** The frame of the method, class body or script that this one is written in. */
  public Frame home() {
    Frame frame = this;
    while (frame.outer != null) {
      frame = frame.outer;
    }
    return frame;
  }

  /** The block that {@code yield} would call. */
  public @Nullable RubyProc block() {
    return home().registers[Code.BLOCK] instanceof RubyProc block ? block : null;
  }

  public SpecialVariables specials() {
    Object[] homeRegisters = home().registers;
    if (homeRegisters[Code.SPECIALS] instanceof SpecialVariables specials) {
      return specials;
    }
    SpecialVariables created = new SpecialVariables();
    homeRegisters[Code.SPECIALS] = created;
    return created;
  }

  /** The method that is running, which for a block may be one made by {@code define_method}. */
  public @Nullable RubyMethod method() {
    for (Frame frame = this; frame != null; frame = frame.outer) {
      if (frame.proc != null && frame.proc.method() != null) {
        return frame.proc.method();
      }
    }
    return body.method;
  }

  public DefinitionScope definitionScope() {
    Frame frame = this;
    while (frame.definitionScope == null) {
      DefinitionScope given = frame.proc == null ? null : frame.proc.definitionScope();
      if (given != null) {
        return given;
      } else if (frame.outer != null) {
        frame = frame.outer;
      } else {
        boolean top = frame.body.code.kind == Code.Kind.SCRIPT;
        frame.definitionScope =
            new DefinitionScope(frame.body.definee, top ? Visibility.PRIVATE : Visibility.PUBLIC);
      }
    }
    return frame.definitionScope;
  }

  public SourceLocation location() {
    return new SourceLocation(body.code.origin.path(), body.code.lineAt(pc));
  }
}
