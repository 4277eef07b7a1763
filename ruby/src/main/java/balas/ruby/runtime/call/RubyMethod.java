package balas.ruby.runtime.call;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyProc;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method as a module holds it. The fixed-arity entries serve the common call without an array;
 * only {@link #callN} can carry keywords.
 */
public abstract class RubyMethod implements Cloneable {
  /** A bit of {@link #needs}: the caller's frame. */
  public static final int FRAME = 1;

  /** A bit of {@link #needs}: the caller's {@code $~} and {@code $_}. */
  public static final int SPECIALS = 2;

  // These change only in a copy that is being made.
  public RubyModule owner;
  public RubySymbol name;
  public Visibility visibility;

  /** The name that it was defined with, which {@code super} looks for. */
  public RubySymbol originalName;

  /** The module that it was defined in, after which {@code super} looks. */
  public RubyModule definer;

  /**
   * How often {@link #definer} comes again among the ancestors where this copy was found. A module
   * can be there twice, and {@code super} must go on from the right place.
   */
  public int laterOccurrences;

  /** Whether it has another name too, so that replacing it here loses nothing. */
  public boolean shared;

  /** What a call site must hand over, through {@link #prepare}, before it calls. */
  public final int needs;

  protected RubyMethod(RubyModule owner, RubySymbol name, Visibility visibility, int needs) {
    this.owner = owner;
    this.definer = owner;
    this.name = name;
    this.originalName = name;
    this.visibility = visibility;
    this.needs = needs;
  }

  public Object call0(Context ctx, Object self, @Nullable RubyProc block) {
    return callN(ctx, self, block, Context.NO_ARGUMENTS, false);
  }

  public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object a) {
    return callN(ctx, self, block, new Object[] {a}, false);
  }

  public Object call2(Context ctx, Object self, @Nullable RubyProc block, Object a, Object b) {
    return callN(ctx, self, block, new Object[] {a, b}, false);
  }

  public Object call3(
      Context ctx, Object self, @Nullable RubyProc block, Object a, Object b, Object c) {
    return callN(ctx, self, block, new Object[] {a, b, c}, false);
  }

  /** With up to three arguments. Those not given are null. */
  public final Object callWith(
      Context ctx,
      Object self,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    if (a == null) {
      return call0(ctx, self, block);
    } else if (b == null) {
      return call1(ctx, self, block, a);
    }
    return c == null ? call2(ctx, self, block, a, b) : call3(ctx, self, block, a, b, c);
  }

  public abstract Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords);

  public final Object call(
      Context ctx, Object self, @Nullable RubyProc block, Arguments arguments) {
    return callN(ctx, self, block, arguments.values, arguments.keywords);
  }

  /** Hands over what the method needs of the frame that is about to call it. */
  public final void prepare(Context ctx, Frame caller) {
    if ((needs & FRAME) != 0) {
      ctx.callerFrame = caller;
    }
    if ((needs & SPECIALS) != 0) {
      ctx.callerSpecials = caller.specials();
    }
  }

  public abstract int arity();

  /** By default what CRuby reports for a method written in C. */
  public List<Parameters.Description> parameters() {
    int arity = arity();
    return arity < 0
        ? List.of(new Parameters.Description("rest", null))
        : Collections.nCopies(arity, new Parameters.Description("req", null));
  }

  public @Nullable SourceLocation location() {
    return null;
  }

  /** Equal for methods that run the same code, as aliases do. */
  public abstract Object definition();

  /** A copy that counts as defined in {@code module}, as by {@code define_method}. */
  public final RubyMethod definedIn(
      RubyModule module, RubySymbol newName, Visibility newVisibility) {
    RubyMethod copy = aliasedIn(module, newName, newVisibility);
    copy.definer = module;
    copy.originalName = newName;
    copy.laterOccurrences = 0;
    return copy;
  }

  /** A copy that remembers where it came from, as after {@code alias} or {@code private}. */
  public final RubyMethod aliasedIn(
      RubyModule module, RubySymbol newName, Visibility newVisibility) {
    RubyMethod copy;
    try {
      copy = (RubyMethod) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
    copy.owner = module;
    copy.name = newName;
    copy.visibility = newVisibility;
    copy.copied();
    return copy;
  }

  /** Lets a fresh copy drop what it must not share. */
  protected void copied() {}

  /** The module whose instances may call it, if it is protected. */
  public final RubyModule kin() {
    return definer instanceof Refinement refinement ? refinement.target : definer;
  }

  /** As a backtrace names it: "Array#each", "File.open", or the bare name. */
  public final String label() {
    if (definer instanceof RubyClass type && type.attached != null) {
      return type.attached instanceof RubyModule module && module.hasPermanentName()
          ? module.name() + "." + originalName
          : originalName.name;
    }
    return definer.hasPermanentName() ? definer.name() + "#" + originalName : originalName.name;
  }

  @Override
  public String toString() {
    return label();
  }
}
