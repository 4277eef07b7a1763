package balas.ruby.interpreter;

import balas.jit.tiering.Assumption;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * What one site calls for receivers of one shape, while the assumption holds. At most one of {@link
 * #callee}, {@link #builtin} and {@link #field} is set, as a quicker way than {@link #method}.
 */
public final class Target extends ShapeCache.Finding {
  /** An {@link #answer} that is to be read off the calling frame. */
  static final Object BLOCK_GIVEN = new Object();

  /** What the lookup gave. */
  public final RubyMethod found;

  /** The same, or this site's own version of it. */
  public final RubyMethod method;

  public final Assumption assumption;

  /** Whether the method is protected, so that it matters who calls. */
  public final boolean needsKinship;

  /** The method's body, if that takes the site's arguments just as they are. */
  final @Nullable Body callee;

  /** The method, if it is a builtin that takes the site's arguments just as they are. */
  final @Nullable BuiltinMethod builtin;

  /** What the method reads, if it is an attribute reader. */
  final @Nullable Field field;

  /** What the builtin returns, if the class settles that. */
  final @Nullable Object answer;

  /** That of {@link #field}, a load nearer. */
  private final int slot;

  int calls;

  /** {@code count} is that of the site's arguments, if they are plain. */
  Target(
      Shape shape,
      RubyMethod found,
      RubyMethod method,
      Assumption assumption,
      boolean needsKinship,
      int count) {
    super(shape);
    this.found = found;
    this.method = method;
    this.assumption = assumption;
    this.needsKinship = needsKinship;
    RubyMethod quick = needsKinship || count < 0 || count > Call.MAX_DIRECT ? null : method;
    callee =
        quick instanceof InterpretedMethod ruby && ruby.body().code.parameters.takesInPlace(count)
            ? ruby.body()
            : null;
    builtin = quick instanceof BuiltinMethod java && java.takesDirectly(count) ? java : null;
    field =
        quick instanceof AttributeMethod attribute && !attribute.writer && count == 0
            ? shape.find(attribute.field)
            : null;
    slot = Field.referenceSlotOf(field);
    answer = builtin != null && count == 0 ? answerOf(builtin, shape.metaClass) : null;
  }

  private static @Nullable Object answerOf(BuiltinMethod builtin, RubyClass type) {
    CoreClasses classes = type.runtime.classes;
    return switch (builtin.spec.intrinsic()) {
      case NOT -> type == classes.nilClass || type == classes.falseClass;
      case IS_NIL -> true;
      case NOT_NIL -> false;
      case CLASS_OF -> type.nonSingleton();
      case BLOCK_GIVEN -> BLOCK_GIVEN;
      default -> null;
    };
  }

  /** As far as {@link #call} goes. */
  @Override
  boolean servesFor(ShapeCache.Finding other) {
    return other instanceof Target that
        && method == that.method
        && Field.isSamePlace(field, that.field);
  }

  public boolean isCurrent() {
    return assumption.isValid() && !shape.obsolete;
  }

  /** Calls the method, which has been prepared. Arguments that are not given are null. */
  public Object call(
      Context ctx,
      Object self,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    if (callee != null) {
      return callee.enter(ctx, self, block, a, b, c);
    } else if (field != null) {
      return slot >= 0
          ? Field.readSlot((RubyBasicObject) self, slot)
          : field.read((RubyBasicObject) self);
    }
    return builtin != null
        ? builtin.invoke(ctx, self, block, a, b, c)
        : method.callWith(ctx, self, block, a, b, c);
  }

  /** The method, or the stand-in for one that is hidden from {@code caller}. */
  RubyMethod methodFor(Context ctx, Object caller) {
    return needsKinship && !ctx.isA(caller, found.kin())
        ? Dispatch.refused(found, found.name)
        : method;
  }
}
