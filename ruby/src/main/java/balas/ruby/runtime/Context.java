package balas.ruby.runtime;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.FramelessCall;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Errors;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.trace.TracedBuiltin;
import balas.ruby.runtime.trace.Tracing;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The state of one fiber, passed to every call, and the way from Java code into Ruby's. */
public final class Context {
  public static final Object[] NO_ARGUMENTS = {};

  public final RubyRuntime runtime;
  public final CoreClasses classes;
  public final Tracing tracing;
  public final Invalidation invalidation;
  public final Interrupts interrupts;
  public final Errors errors = new Errors(this);

  /** The innermost frame that the interpreter runs. Compiled code keeps no such record. */
  public @Nullable Frame frame;

  public @Nullable FramelessCall framelessCall;

  /** Left by a call site for a builtin that declares a {@link Frame} parameter. */
  public @Nullable Frame callerFrame;

  /** Left by a call site for a builtin that declares a {@link SpecialVariables} parameter. */
  public @Nullable SpecialVariables callerSpecials;

  /** The result of an unboxed entry that did not fit its return type. */
  public @Nullable Object pendingResult;

  /** What a frame of the interpreter has thrown by returning a mark. */
  public @Nullable Unwind unwinding;

  /** Loop iterations until compiled code next looks for an interrupt, once there are threads. */
  public int pollCountdown;

  /** Counts the methods and blocks begun in the interpreter, and under stress in compiled code. */
  public int activations;

  /** {@code $!}. */
  public Object currentException = NIL;

  /** Why the latest call went to {@code method_missing}. */
  public MissingReason missingReason = MissingReason.UNDEFINED;

  /** The Fiber whose state this is, once core has made one. */
  public @Nullable RubyBasicObject fiber;

  /**
   * For a fiber that has a Java thread to itself: runs a task on its Ruby thread's, and waits. It
   * is set before the fiber starts.
   */
  public @Nullable Executor relay;

  /** The frame that the block of this thread or fiber is written in, on another stack. */
  private @Nullable Frame origin;

  /** The tags of the {@code catch} blocks under way. */
  public final List<Object> catchTags = new ArrayList<>();

  /** The event whose hooks are running. */
  public @Nullable Occurrence occurrence;

  public final RecursionGuard recursion = new RecursionGuard();

  public Context(RubyRuntime runtime) {
    this.runtime = runtime;
    this.classes = runtime.classes;
    this.invalidation = runtime.invalidation;
    this.tracing = runtime.tracing;
    this.interrupts = runtime.interrupts;
  }

  /** What dispatch keys on: an object's shape, or a stand-in for a value that has none. */
  public Shape shapeOf(Object value) {
    return value instanceof RubyBasicObject object ? object.shape : classes.shapeOfImmediate(value);
  }

  /** The class where method lookup starts, which may be a singleton class. */
  public RubyClass metaClassOf(Object value) {
    return shapeOf(value).metaClass;
  }

  /** Ruby's {@code class}. */
  public RubyClass classOf(Object value) {
    return metaClassOf(value).nonSingleton();
  }

  public boolean isA(Object value, RubyModule module) {
    return metaClassOf(value).hasAncestor(module);
  }

  /** Calls a method whatever its visibility. */
  public Object send(Object receiver, RubySymbol name) {
    return find(receiver, name).call0(this, receiver, null);
  }

  public Object send(Object receiver, RubySymbol name, Object a) {
    return find(receiver, name).call1(this, receiver, null, a);
  }

  public Object send(Object receiver, RubySymbol name, Object a, Object b) {
    return find(receiver, name).call2(this, receiver, null, a, b);
  }

  public Object send(
      Object receiver, RubySymbol name, Arguments arguments, @Nullable RubyProc block) {
    return find(receiver, name).call(this, receiver, block, arguments);
  }

  /** Builtins call builtins this way without end, as {@code ==} does on arrays that share parts. */
  private RubyMethod find(Object receiver, RubySymbol name) {
    checkStop();
    RubyMethod method = Dispatch.find(this, receiver, name);
    return tracing.active ? TracedBuiltin.around(this, method) : method;
  }

  /** For cold paths: interns the name at each call. */
  public Object send(Object receiver, String name, Object... arguments) {
    return send(receiver, RubySymbol.of(name), Arguments.of(arguments), null);
  }

  /** What {@code new} does, unless a program has replaced that. */
  public RubyBasicObject instantiate(RubyClass type, Object... arguments) {
    RubyBasicObject made = type.allocate(this, arguments);
    send(made, Names.INITIALIZE, Arguments.of(arguments), null);
    return made;
  }

  /** One of core's classes, whatever has become of its constant. */
  public RubyClass core(CoreClass known) {
    return classes.get(this, known);
  }

  /** What a path such as "JSON::Fragment" means to the program now. Core uses {@link #core}. */
  public Object constant(String path) {
    Object value = classes.object;
    for (String name : path.split("::", -1)) {
      value = ConstantLookup.scoped(this, (RubyModule) value, RubySymbol.of(name));
    }
    return value;
  }

  /** Lets other threads and signal handlers run. Long loops in builtins call this now and then. */
  public void poll() {
    if (interrupts.pending) {
      interrupts.handle(this);
    }
  }

  /**
   * Throws if the host has stopped the runtime. Unlike {@link #poll} it lets no Ruby code run, so a
   * builtin may call it in the middle of anything that it can abandon.
   */
  public void checkStop() {
    interrupts.checkStop();
  }

  /** Runs the block that this thread or fiber is for. */
  public Object start(RubyProc block, Arguments arguments) {
    if (block instanceof BlockProc written) {
      origin = written.outer;
    }
    return block.callN(this, null, arguments.values, arguments.keywords);
  }

  /** Whether {@code other} is one of the frames around the block that started this fiber. */
  public boolean startedInside(Frame other) {
    for (Frame around = origin; around != null; around = around.outer) {
      if (around == other) {
        return true;
      }
    }
    return false;
  }

  /** Whether they are the variables of the method that this fiber's block is written in. */
  public boolean startedInside(SpecialVariables specials) {
    return origin != null && origin.specials() == specials;
  }

  public Unwind takeUnwinding() {
    Unwind thrown = Objects.requireNonNull(unwinding);
    unwinding = null;
    return thrown;
  }

  public Frame takeCallerFrame() {
    Frame caller = callerFrame;
    callerFrame = null;
    if (caller != null) {
      return caller;
    }
    return frame != null ? frame : Frame.emptyTopLevel(runtime);
  }

  /** A builtin called from Java has no caller whose {@code $~} it could set, and gets a spare. */
  public SpecialVariables takeCallerSpecials() {
    SpecialVariables specials = callerSpecials;
    callerSpecials = null;
    return specials != null ? specials : new SpecialVariables();
  }
}
