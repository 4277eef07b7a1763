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
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inline cache of one call, which is also the profile of its receivers and targets. */
public final class CallSite {
  /**
   * What receivers of one shape call, while the assumption holds.
   *
   * @param body the method's, if it takes this site's arguments just as they are
   * @param field what the method reads, if it is an attribute reader
   */
  public record Target(
      Shape shape,
      RubyMethod found,
      RubyMethod method,
      Assumption assumption,
      boolean needsKinship,
      @Nullable Body body,
      @Nullable Field field) {
    public boolean isCurrent() {
      return assumption.isValid() && !shape.obsolete;
    }
  }

  /** A count of arguments that equals no count of parameters. */
  static final int NOT_PLAIN = -2;

  private static final int MAX_TARGETS = 8;
  private static final int SMALLEST_SHARE_FOR_COPY = 20;
  private static final Target[] NO_TARGETS = {};

  public final CallInfo info;

  /** With a splat: bit n is set if a call has had n arguments. The top bit stands for any other. */
  public int argumentCounts;

  /** Whether a double splat here has ever had anything in it. */
  public boolean passedKeywords;

  /** How often it has looked a method up. */
  public int calls;

  final boolean plain;

  /** Whether it refuses protected methods even to their kin. */
  boolean publicOnly;

  /** How many arguments the instruction has, if they are plain. */
  int plainCount = NOT_PLAIN;

  private final Body body;
  private final int opcode;
  private Target[] targets = NO_TARGETS;

  /** One of the targets, a few loads nearer. */
  private @Nullable Target first;

  private boolean megamorphic;

  /** What any target so far has needed of the calling frame. */
  private int needsSeen;

  /** For {@code super}: the method that it is in. */
  private @Nullable RubyMethod current;

  private @Nullable Parameters boundParameters;
  private @Nullable StaticBinding binding;

  CallSite(Body body, CallInfo info, int opcode) {
    this.body = body;
    this.info = info;
    this.opcode = opcode;
    this.plain = info.isPlain();
  }

  public static CallSite at(Body body, int index, int opcode) {
    return body.sites[index] instanceof CallSite site
        ? site
        : (CallSite)
            RareInstructions.keep(
                body, index, new CallSite(body, (CallInfo) body.code.siteInfo[index], opcode));
  }

  /** The targets seen, looked up again where a definition has changed since. */
  public List<Target> targets() {
    List<Target> fresh = new ArrayList<>();
    for (Target target : targets) {
      if (!target.shape().obsolete) {
        fresh.add(target.isCurrent() ? target : resolve(target.shape()));
      }
    }
    targets = fresh.toArray(NO_TARGETS);
    return fresh;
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
      digest = 31 * digest + target.shape().hashCode();
    }
    return digest;
  }

  /** The method to call, which may stand in for a missing or hidden one. */
  public RubyMethod lookup(Context ctx, Object self, Object receiver) {
    Shape shape = ctx.shapeOf(receiver);
    if (megamorphic && !shape.obsolete) {
      // Searching the targets first would take longer than asking the class.
      RubyMethod method = uncached(shape);
      if (method != null) {
        calls++;
        needsSeen |= method.needs;
        return method;
      }
    }
    Target target = cached(shape);
    return target != null ? target.method() : miss(ctx, self, receiver);
  }

  /** Null unless this is an ordinary call that the method's visibility plainly allows. */
  private @Nullable RubyMethod uncached(Shape shape) {
    if (opcode != Op.CALL || body.code.core || body.scope.refinements != null) {
      return null;
    }
    RubyMethod method = shape.metaClass.findMethod(info.name());
    return method != null
            && (method.visibility == Visibility.PUBLIC || info.style() != CallInfo.Style.EXPLICIT)
        ? method
        : null;
  }

  @Nullable Target cached(Shape shape) {
    calls++;
    Target usual = first;
    return usual != null && usual.shape() == shape && usual.isCurrent() ? usual : search(shape);
  }

  private @Nullable Target search(Shape shape) {
    for (Target target : targets) {
      if (target.shape() == shape && target.isCurrent() && !target.needsKinship()) {
        if (first == null || !first.isCurrent()) {
          first = target;
        }
        return target;
      }
    }
    return null;
  }

  private RubyMethod miss(Context ctx, Object self, Object receiver) {
    if (receiver instanceof RubyBasicObject object) {
      Fields.migrate(object);
    }
    Target target = targetFor(ctx.shapeOf(receiver));
    if (opcode == Op.CALL && !body.code.core) {
      UnusedBlocks.check(ctx, this, target.found());
    }
    return target.needsKinship() && !ctx.isA(self, target.found().definer)
        ? Dispatch.refused(target.found(), info.name())
        : target.method();
  }

  /** Finds the target for a shape, and remembers it if there is room. */
  public Target targetFor(Shape shape) {
    List<Target> kept = new ArrayList<>(targets.length + 1);
    for (Target target : targets) {
      if (target.isCurrent()) {
        if (target.shape() == shape) {
          return target;
        }
        kept.add(target);
      }
    }
    Target target = resolve(shape);
    megamorphic |= kept.size() == MAX_TARGETS;
    if (kept.size() < MAX_TARGETS) {
      kept.add(target);
      targets = kept.toArray(NO_TARGETS);
    }
    return target;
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
                  : MissingReason.UNDEFINED;
      found = new MissingMethod(type, name, reason);
    } else if (checked
        && (found.visibility == Visibility.PRIVATE
            || (publicOnly && found.visibility != Visibility.PUBLIC))) {
      found = Dispatch.refused(found, name);
    }
    RubyMethod method = specialize(found);
    needsSeen |= method.needs;
    Body callee =
        method instanceof InterpretedMethod ruby && ruby.body().plainCount == plainCount
            ? ruby.body()
            : null;
    Field field =
        method instanceof AttributeMethod attribute && !attribute.writer && plainCount == 0
            ? shape.find(attribute.field)
            : null;

    return new Target(
        shape,
        found,
        method,
        lookup.assumption(),
        checked && found.visibility == Visibility.PROTECTED,
        callee,
        field);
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
      if (target.found() == found
          && (target.method() != found || !(found instanceof InterpretedMethod))
          && !(target.method() instanceof Forwarder.Instantiation)) {
        return target.method();
      }
    }
    if (found instanceof InterpretedMethod method
        && (method.source.core
            ? method.source.get().has(Code.Trait.YIELDS)
            : takesCopyOf(method))) {
      return body.splitDepth() < Body.MAX_SPLIT_DEPTH ? method.split(body) : found;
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
            && calls > method.body().calls / SMALLEST_SHARE_FOR_COPY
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
    } else if (frame.outer != null
        && running.definer instanceof RubyClass
        && !ctx.isA(frame.self(), running.definer)) {
      throw ctx.errors.typeError(
          "self has wrong type to call super in this context: "
              + ctx.classOf(frame.self())
              + " (expected "
              + running.definer
              + ")");
    }
    aimAbove(running);
  }

  public void aimAbove(RubyMethod running) {
    if (running != current) {
      current = running;
      first = null;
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
