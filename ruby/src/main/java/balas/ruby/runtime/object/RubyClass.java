package balas.ruby.runtime.object;

import static balas.ruby.literal.Nil.NIL;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class: a module with a superclass and instances. */
public final class RubyClass extends RubyModule {
  /** The first shape of instances that have no slots, which is all but plain objects. */
  public final Shape bareShape = new Shape(this, Layout.EMPTY);

  /** The one instance of a singleton class, else null. */
  public final @Nullable RubyBasicObject attached;

  public Allocator allocator;

  private final @Nullable RubyClass superclass;
  private int lastingShapesLeft = 500;
  private @Nullable Shape instanceShape;
  private @Nullable Layout wantedLayout;
  private @Nullable Assumption stableLayout;
  private @Nullable Assumption keepsInstances;
  private @Nullable Set<RubySymbol> widenedFields;

  @SuppressWarnings("NullAway") // The first classes get their shapes once Class exists.
  private RubyClass(
      RubyRuntime runtime,
      @Nullable Shape shape,
      @Nullable RubyClass superclass,
      @Nullable RubyBasicObject attached) {
    super(shape, runtime);
    this.superclass = superclass;
    this.attached = attached;
    this.allocator = superclass == null ? Allocator.PLAIN : superclass.allocator;
    if (superclass != null) {
      superclass.addDependent(this);
    }
  }

  /** An anonymous class with its metaclass. Runs no hooks. */
  public static RubyClass create(RubyClass superclass) {
    RubyClass created = new RubyClass(superclass.runtime, superclass.shape, superclass, null);
    created.attachMetaClass(superclass.metaClass());
    return created;
  }

  /** BasicObject, Object, Module and Class. */
  public static List<RubyClass> createRoots(RubyRuntime runtime) {
    List<RubyClass> roots = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      roots.add(new RubyClass(runtime, null, i == 0 ? null : roots.getLast(), null));
    }
    RubyClass above = roots.getLast();
    for (RubyClass root : roots) {
      root.attachMetaClass(above);
      above = root.metaClass();
    }
    return roots;
  }

  private void attachMetaClass(RubyClass above) {
    shape = new RubyClass(runtime, above.nonSingleton().bareShape, above, this).bareShape;
  }

  /** The singleton class of any value, created if need be. */
  public static RubyClass singletonOf(Context ctx, Object value) {
    if (value == NIL || value instanceof Boolean) {
      return ctx.classOf(value);
    } else if (!(value instanceof RubyBasicObject object)
        || (value instanceof RubyString string
            && string.isFrozen()
            && FrozenStrings.isInterned(ctx, string))) {
      throw ctx.errors.typeError("can't define singleton");
    } else {
      if (object instanceof RubyString string && string.isChilled() && !string.isFrozen()) {
        string.checkFrozen(ctx);
      }
      return singletonOf(object);
    }
  }

  /** A metaclass that programs can see must answer to the methods of the metaclasses above it. */
  public static RubyClass visibleSingletonOf(Context ctx, Object value) {
    RubyClass singleton = singletonOf(ctx, value);
    if (value instanceof RubyClass) {
      singletonOf(singleton);
    }
    return singleton;
  }

  public static RubyClass singletonOf(RubyBasicObject object) {
    RubyClass current = object.metaClass();
    if (current.attached == object) {
      return current;
    }
    RubyClass above =
        object instanceof RubyClass type && type.superclass != null
            ? singletonOf(type.superclass)
            : current;
    RubyClass singleton =
        new RubyClass(current.runtime, current.realClass().bareShape, above, object);
    if (!(object instanceof RubyClass)) {
      // Class methods must be callable on the singleton class too.
      singleton.attachMetaClass(above.metaClass());
    }
    current.keepsInstances().invalidate();
    object.shape = object.shape.withMetaClass(singleton);
    if (object.isFrozen()) {
      singleton.freeze();
    }
    return singleton;
  }

  @Override
  public @Nullable RubyClass superclass() {
    return superclass;
  }

  public boolean isSingleton() {
    return attached != null;
  }

  /** This class, or for a singleton class the nearest ordinary one above it. */
  public RubyClass nonSingleton() {
    RubyClass type = this;
    while (type.attached != null) {
      type = Objects.requireNonNull(type.superclass);
    }
    return type;
  }

  @Override
  public String displayName() {
    if (attached == null || name() != null) {
      return super.displayName();
    }
    String inner =
        attached instanceof RubyModule module
            ? module.displayName()
            : "#<" + attached.realClass().displayName() + ":" + Values.address(attached) + ">";
    return "#<Class:" + inner + ">";
  }

  /**
   * {@code arguments} are those bound for {@code initialize}, if known: they size a first instance.
   */
  public RubyBasicObject allocate(Context ctx, Object[] arguments) {
    if (attached != null) {
      throw ctx.errors.typeError("can't create instance of singleton class");
    }
    return allocator == Allocator.PLAIN ? newPlainObject(arguments) : allocator.allocate(ctx, this);
  }

  RubyObject newPlainObject(Object[] arguments) {
    Shape first = instanceShape;
    if (first == null) {
      first =
          new Shape(this, wantedLayout != null ? wantedLayout : LayoutGuess.of(this, arguments));
      instanceShape = first;
      if (findMethod(Names.IS_NIL) == null) {
        runtime.invalidation.methodChanged(Names.IS_NIL);
      }
    }
    return first.layout.instantiate(first);
  }

  /** The shape that new plain instances start with, or null if that is not settled. */
  public @Nullable Shape instanceShape() {
    return instanceShape;
  }

  /** Holds until an instance changes class, as it does when it gets a singleton class. */
  public Assumption keepsInstances() {
    if (keepsInstances == null) {
      keepsInstances = new Assumption("an instance of `%s` got a class of its own", this);
    }
    return keepsInstances;
  }

  /** Holds while {@link #instanceShape} stays the same. */
  public Assumption stableLayout() {
    if (stableLayout == null) {
      stableLayout = new Assumption("instances of `%s` needed room for more variables", this);
    }
    return stableLayout;
  }

  /** Gives later instances room for so many fields. */
  public void reserveSlots(int references, int primitives) {
    Layout old = wantedLayout != null ? wantedLayout : Layout.EMPTY;
    Layout wanted =
        Layout.fitting(
            Math.max(references, old.references()), Math.max(primitives, old.primitives()));
    wantedLayout = wanted;
    if (instanceShape != null && !instanceShape.layout.equals(wanted)) {
      instanceShape = null;
      if (stableLayout != null) {
        stableLayout.invalidate();
        stableLayout = null;
      }
    }
  }

  void outgrew(Layout layout, int references, int primitives) {
    if (allocator == Allocator.PLAIN && attached == null) {
      reserveSlots(
          Math.max(references, layout.references()), Math.max(primitives, layout.primitives()));
    }
  }

  /** Whether a new shape of its instances is to be kept even while none has it. */
  boolean takesLastingShape() {
    lastingShapesLeft = Math.max(lastingShapesLeft - 1, 0);
    return lastingShapesLeft > 0;
  }

  /** The fields that have held values of more than one type. */
  Set<RubySymbol> widenedFields() {
    if (widenedFields == null) {
      widenedFields = new HashSet<>();
    }
    return widenedFields;
  }
}
