package balas.ruby.interpreter;

import balas.jit.tiering.Assumption;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.bytecode.Parameters;
import balas.ruby.core.module.RefinedReflection;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.MissingMethod;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.object.ActiveRefinements;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inline cache of one call, which is also the profile of its receivers and targets. */
public final class CallSite extends ShapeCache<Target> {
  /** A count of arguments that equals no count of parameters. */
  static final int NOT_PLAIN = -2;

  private static final int MAX_TARGETS = 8;
  private static final int SMALLEST_SHARE_FOR_COPY = 20;
  private static final Target[] NO_TARGETS = {};

  public final CallInfo info;

  /** With a splat: bit n is set if a call has had n arguments. The top bit stands for any other. */
  public int argumentCounts;

  /** Whether a double splat here has ever made a difference. */
  public boolean passedKeywords;

  /** The calls that went to targets which the profile no longer has. */
  private long earlierCalls;

  /** Whether it refuses protected methods even to their kin. */
  boolean publicOnly;

  /** How many arguments the instruction has, if they are plain. */
  int plainCount = NOT_PLAIN;

  private final int opcode;
  private Target[] targets = NO_TARGETS;

  private boolean megamorphic;

  /** What the shared targets rest on, in place of an assumption for each class. */
  private Assumption sharing = Assumption.BROKEN;

  /** What any target so far has needed of the calling frame. */
  private int needsSeen;

  /** For {@code super}: the method that it is in. */
  private @Nullable RubyMethod current;

  private @Nullable Parameters boundParameters;
  private @Nullable StaticBinding binding;

  CallSite(Body body, CallInfo info, int opcode) {
    super(body);
    this.info = info;
    this.opcode = opcode;
  }

  /** The site of the call or operator at {@code pc}. */
  public static CallSite at(Body body, int pc) {
    int[] words = body.code.instructions;
    int index = Opcode.site(words, pc);
    if (body.sites[index] instanceof CallSite known) {
      return known;
    }
    Opcode opcode = Opcode.at(words, pc);
    CallInfo info = (CallInfo) body.code.siteInfo[index];
    CallSite site = new CallSite(body, info, opcode.operator != null ? Op.CALL : words[pc]);
    if (info.isPlain()) {
      site.plainCount = opcode.argumentCount(words, pc);
    }
    body.sites[index] = site;
    return site;
  }

  /** How often it has called one of the targets in its profile. */
  public long calls() {
    long calls = earlierCalls;
    for (Target target : targets) {
      calls += Integer.toUnsignedLong(target.calls);
    }
    return calls;
  }

  /** The targets seen, looked up again where a definition has changed since. */
  public List<Target> targets() {
    for (Target target : targets) {
      if (!target.isCurrent() && !target.shape.obsolete) {
        targetFor(target.shape);
      }
    }
    dropObsolete();
    return List.of(targets);
  }

  /** Unlike {@link #targets}, this leaves the site as it is. */
  public List<Target> targetsSeen() {
    return List.of(targets);
  }

  public boolean isMegamorphic() {
    return megamorphic;
  }

  public int needsSeen() {
    return needsSeen;
  }

  /** Neither a primitive nor a {@code super}. */
  public boolean isOrdinary() {
    return opcode == Op.CALL;
  }

  public boolean isPrimitive() {
    return opcode == Op.PRIMITIVE;
  }

  /** A digest of the shapes seen. */
  public int evidence() {
    int digest = 0;
    for (Target target : targets) {
      digest = 31 * digest + target.shape.hashCode();
    }
    return digest;
  }

  /** The method to call, which may stand in for a missing or hidden one. */
  public RubyMethod lookup(Context ctx, Object self, Object receiver) {
    return lookupTarget(ctx, self, receiver).method;
  }

  /** As {@link #lookup}, with the quick ways to call the method. */
  public Target lookupTarget(Context ctx, Object self, Object receiver) {
    Shape shape = ctx.shapeOf(receiver);
    Target target = shared(shape);
    if (target == null || !sharing.isValid()) {
      return lookupUnshared(ctx, self, receiver, shape);
    }
    target.calls++;
    return target;
  }

  private Target lookupUnshared(Context ctx, Object self, Object receiver, Shape shape) {
    Target target = find(ctx, receiver, shape);
    target.calls++;
    if (!target.needsKinship) {
      if (megamorphic && opcode == Op.CALL && body.scope.refinements == null) {
        offer(target);
      }
      return target;
    }
    RubyMethod method = target.methodFor(ctx, self);
    return method == target.method
        ? target
        : new Target(target.shape, method, method, target.assumption, false, NOT_PLAIN);
  }

  private void offer(Target target) {
    if (!sharing.isValid()) {
      clearShared();
      sharing = body.runtime.invalidation.lookupsOf(info.name());
    }
    share(target);
  }

  Target find(Context ctx, Object receiver, Shape shape) {
    Target target = cached(shape);
    return target != null && target.isCurrent() ? target : miss(ctx, receiver);
  }

  private Target miss(Context ctx, Object receiver) {
    if (receiver instanceof RubyBasicObject object) {
      Fields.migrate(object);
    }
    return targetFor(ctx.shapeOf(receiver));
  }

  /** Finds the target for a shape, and adds it to the profile if there is room. */
  public Target targetFor(Shape shape) {
    Target target = cached(shape);
    if (target != null && target.assumption.isValid()) {
      return target;
    }
    target = resolve(shape);
    cache(target);
    dropObsolete();
    int sameClass = 0;
    for (int i = 0; i < targets.length; i++) {
      if (targets[i].shape == shape) {
        earlierCalls += Integer.toUnsignedLong(targets[i].calls);
        targets[i] = target;
        return target;
      }
      sameClass += targets[i].shape.metaClass == shape.metaClass ? 1 : 0;
    }
    // Two shapes of a class are enough to have compiled code test for the class.
    if (sameClass < 2 || target.method instanceof AttributeMethod) {
      megamorphic |= targets.length == MAX_TARGETS;
      if (targets.length < MAX_TARGETS) {
        targets = Arrays.copyOf(targets, targets.length + 1);
        targets[targets.length - 1] = target;
      }
    }
    return target;
  }

  @Override
  void dropNamelessFromProfile() {
    targets =
        Arrays.stream(targets).filter(target -> !isNameless(target.shape)).toArray(Target[]::new);
  }

  private void dropObsolete() {
    int kept = 0;
    for (Target target : targets) {
      if (target.shape.obsolete) {
        earlierCalls += Integer.toUnsignedLong(target.calls);
      } else {
        targets[kept++] = target;
      }
    }
    if (kept < targets.length) {
      targets = Arrays.copyOf(targets, kept);
    }
  }

  private Target resolve(Shape shape) {
    RubyClass type = shape.metaClass;
    RubySymbol name = current != null ? current.originalName : info.name();
    MethodLookup lookup = lookupIn(type, name);
    RubyMethod found = lookup.method();
    boolean checked = opcode == Op.CALL && info.style() == CallInfo.Style.EXPLICIT;
    if (found == null) {
      MissingReason reason =
          opcode == Op.SUPER
              ? MissingReason.SUPER
              : info.style() == CallInfo.Style.VARIABLE
                  ? MissingReason.VARIABLE
                  : checked ? MissingReason.UNDEFINED : MissingReason.FUNCTION;
      found = new MissingMethod(type, name, reason);
    } else if (checked
        && (found.visibility == Visibility.PRIVATE
            || (publicOnly && found.visibility != Visibility.PUBLIC))) {
      found = Dispatch.refused(found, name);
    }
    RubyMethod method = specialize(found);
    needsSeen |= method.needs;
    boolean needsKinship = checked && found.visibility == Visibility.PROTECTED;
    return new Target(shape, found, method, lookup.assumption(), needsKinship, plainCount);
  }

  private MethodLookup lookupIn(RubyClass type, RubySymbol name) {
    CoreClasses classes = body.runtime.classes;
    if (opcode == Op.PRIMITIVE) {
      return classes.primitives.methods.lookup(name);
    } else if (current != null) {
      return body.scope.lookupAbove(type, current);
    }
    boolean coreOperator =
        body.code.core
            && (type == classes.integer || type == classes.floatClass)
            && Opcode.forOperator(name.name, 1) != null;
    RubyMethod builtin = coreOperator ? type.methods.builtin(name) : null;
    return builtin != null
        ? new MethodLookup(builtin, new Assumption("the builtin `%s` changed", name))
        : body.scope.lookup(type, name);
  }

  /** Gives this site its own version of a method whose profile should not be shared. */
  private RubyMethod specialize(RubyMethod found) {
    for (Target target : targets) {
      if (target.found == found
          && (target.method != found || !(found instanceof InterpretedMethod))
          && !(target.method instanceof Forwarder.Instantiation)) {
        return target.method;
      }
    }
    if (found instanceof InterpretedMethod method
        && (method.source.core
            ? method.source.get().has(Code.Trait.YIELDS)
            : takesCopyOf(method))) {
      return !megamorphic && body.splitDepth() < Body.MAX_SPLIT_DEPTH ? method.split(body) : found;
    }
    if (!(found instanceof BuiltinMethod builtin)) {
      return found instanceof ForeignMethod foreign ? foreign.forSite() : found;
    }
    ActiveRefinements refinements = body.scope.refinements;
    RubyMethod refined =
        refinements == null ? null : RefinedReflection.standIn(builtin, refinements);
    return refined != null ? refined : Forwarder.seeThrough(builtin, body);
  }

  private boolean takesCopyOf(InterpretedMethod method) {
    boolean takes =
        method.copiesLeft > 0
            && calls() > method.body().calls / SMALLEST_SHARE_FOR_COPY
            && body.method != method;
    method.copiesLeft -= takes ? 1 : 0;
    return takes;
  }

  /** Points a {@code super} at what comes after the running method. */
  public void aimAbove(Context ctx, Frame frame) {
    RubyMethod running = frame.method();
    if (running == null) {
      throw ctx.errors.runtimeError("super called outside of method");
    } else if (running instanceof ProcMethod && info.style() == CallInfo.Style.VARIABLE) {
      throw ctx.errors.runtimeError(
          "implicit argument passing of super from method defined by define_method() is not supported. Specify all arguments explicitly.");
    } else if (frame.outer != null && !ctx.isA(frame.self(), expectedSelf(ctx, frame, running))) {
      throw ctx.errors.typeError(
          "self has wrong type to call super in this context: "
              + ctx.classOf(frame.self())
              + " (expected "
              + Values.asString(ctx, expectedSelf(ctx, frame, running))
              + ")");
    }
    aimAbove(running);
  }

  /**
   * What a block's self must be for its {@code super}. A module's method may be bound to anything.
   */
  private static RubyModule expectedSelf(Context ctx, Frame frame, RubyMethod running) {
    if (running.definer instanceof RubyClass) {
      return running.definer;
    }
    return running instanceof ProcMethod || ctx.isA(frame.self(), running.kin())
        ? ctx.classes.basicObject
        : ctx.classOf(frame.home().self());
  }

  public void aimAbove(RubyMethod running) {
    if (running != current) {
      current = running;
      clearCache();
      targets = NO_TARGETS;
    }
  }

  int splatIndex(int operandCount) {
    return operandCount - (info.keywordHash() ? 1 : info.keywords().size()) - 1;
  }

  /** A call of any form. {@code frame} may be null if the method needs nothing of it. */
  public Object callWith(
      Context ctx,
      @Nullable Frame frame,
      RubyMethod method,
      Object receiver,
      @Nullable RubyProc block,
      Object[] operands) {
    if (!info.keywords().isEmpty()
        && !info.splat()
        && method instanceof InterpretedMethod interpreted) {
      Body callee = interpreted.body();
      if (callee.code.parameters != boundParameters) {
        binding = StaticBinding.of(callee.code.parameters, operands.length, info.keywords(), true);
        boundParameters = callee.code.parameters;
      }
      if (binding != null) {
        return callee.entry.invoke(ctx, receiver, block, binding.bind(ctx, operands));
      }
    }
    Arguments arguments = Invocation.expand(ctx, info, operands);
    if (Invocation.hasOneAndNoKeywords(info, arguments)
        && receiver instanceof RubyProc proc
        && method instanceof Forwarder.ProcCall) {
      passedKeywords = true;
      return Invocation.callWithWhole(ctx, proc, block, arguments.values);
    }
    passedKeywords |= arguments.keywords;
    if (info.splat()) {
      argumentCounts |=
          1
              << (arguments.keywords
                  ? Integer.SIZE - 1
                  : Math.min(arguments.values.length, Integer.SIZE - 1));
    }
    if (frame != null) {
      method.prepare(ctx, frame);
    }
    return method.call(ctx, receiver, block, arguments);
  }
}
