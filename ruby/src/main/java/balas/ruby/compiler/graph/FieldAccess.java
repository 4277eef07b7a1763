package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Construction;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Types;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.interpreter.FieldSite;
import balas.ruby.literal.Nil;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shapes and instance variables: testing what an object is, and reaching into its slots. */
public final class FieldAccess {
  private static final int MAX_ARMS = 6;
  private static final Member OVERFLOW = Links.RubyBasicObject.overflow();

  private final Builder b;

  FieldAccess(Builder builder) {
    this.b = builder;
  }

  /** Notes the shape of an object that has just been allocated. */
  public Node fresh(Node object, Shape shape) {
    b.remarks.allocated(shape, object);
    noteAny(object, List.of(shape), false);
    return object;
  }

  public Node allocate(Shape plain) {
    Construction how =
        Construction.filling(
            plain.layout.instantiate(plain).getClass(), Links.RubyBasicObject.shape());
    return fresh(b.ir.construct(how, b.constant(plain)), plain);
  }

  /** A new plain object with these fields; or null, with nothing done, if none has had them yet. */
  public @Nullable Node allocateFilled(
      Shape blank, List<RubySymbol> names, List<Node> values, boolean frozen) {
    Shape filled = blank;
    Map<Member, Node> slots = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      filled = filled.knownTransition(names.get(i));
      Field field = filled == null || filled.obsolete ? null : filled.find(names.get(i));
      Node stored =
          field == null || field.storage() == Field.Storage.OVERFLOW
              ? null
              : fit(field, values.get(i));
      if (filled == null || field == null || stored == null) {
        return null;
      }
      slots.put(slotOf(filled, field), stored);
    }
    b.assume(filled.current());
    Node object = allocate(frozen ? filled.frozen() : filled);
    slots.forEach((slot, value) -> b.ir.store(object, slot, value));
    return object;
  }

  public @Nullable Shape knownShape(Node value) {
    return b.state.shapes.get(State.identity(value));
  }

  /** One shape for each class that the value can have, or none if that is not known. */
  public List<Shape> possibleShapes(Node value) {
    Node best = b.state.best(value);
    Class<?> type = Types.boxed(best.type);
    Shape shape = b.state.shapes.get(State.identity(value));
    RubyClass known = b.state.classes.get(State.identity(value));
    if (shape != null || known != null) {
      return List.of(shape != null ? shape : Objects.requireNonNull(known).bareShape);
    } else if (best.operation == Operation.PLACEHOLDER) {
      return List.of(b.classes.proc.bareShape);
    } else if (best.constantValue() instanceof RubyBasicObject object) {
      return hasFixedClass(object.metaClass()) ? List.of(object.metaClass().bareShape) : List.of();
    } else if (best.isConstant() && best.detail() != null) {
      return List.of(b.runtime.mainContext.shapeOf(best.detail(Object.class)));
    } else if (type == Boolean.class) {
      return List.of(b.classes.trueClass.bareShape, b.classes.falseClass.bareShape);
    }
    RubyClass immediate =
        type == Long.class
            ? b.classes.integer
            : type == Double.class
                ? b.classes.floatClass
                : type == RubySymbol.class ? b.classes.symbol : null;
    return immediate == null ? List.of() : List.of(immediate.bareShape);
  }

  public boolean isImmediate(Shape shape) {
    return !RubyBasicObject.class.isAssignableFrom(javaClassOf(shape));
  }

  /** A Java class of all values of that shape, leaving out Integers too big for a long. */
  public Class<?> javaClassOf(Shape shape) {
    CoreClasses core = b.classes;
    RubyClass type = shape.metaClass;
    if (shape.layout.references() + shape.layout.primitives() > 0) {
      return shape.layout.instantiate(shape).getClass();
    } else if (type == core.integer || type == core.floatClass || type == core.symbol) {
      return type == core.integer
          ? Long.class
          : type == core.floatClass ? Double.class : RubySymbol.class;
    } else if (type == core.nilClass || type == core.trueClass || type == core.falseClass) {
      return type == core.nilClass ? Nil.class : Boolean.class;
    }
    return type.allocator == core.array.allocator
        ? RubyArray.class
        : type.allocator == core.string.allocator ? RubyString.class : RubyBasicObject.class;
  }

  /**
   * Whether the value has one of the shapes, which are one immediate's or else all objects'. If
   * {@code classSuffices}, another shape of the same class may pass too.
   */
  public Node hasAny(Node value, List<Shape> shapes, boolean classSuffices) {
    Class<?> type = commonJavaClass(shapes);
    Node best = b.state.best(value);
    if (!b.guards.mayBe(value, type)) {
      return b.constant(false);
    } else if (type == Nil.class) {
      return b.isNil(value);
    } else if (type == Boolean.class) {
      boolean truth = shapes.getFirst().metaClass == b.classes.trueClass;
      return best.type == boolean.class ? (truth ? best : b.ir.not(best)) : b.ir.is(best, truth);
    } else if (isImmediate(shapes.getFirst())) {
      return b.ir.instanceOf(b.boxed(value), type);
    }
    Node object = b.guards.known(value, RubyBasicObject.class);
    if (object == null) {
      object =
          b.ir.call(
              Links.CallSupport.objectOr(NONE), b.boxed(value), b.constant(b.classes.primitives));
    }
    return matches(object, shapes, classSuffices);
  }

  public void requireAny(Node value, List<Shape> shapes, boolean classSuffices, Bet bet) {
    Class<?> type = commonJavaClass(shapes);
    if (type == Nil.class || type == Boolean.class) {
      b.guards.require(hasAny(value, shapes, classSuffices), bet);
    } else if (isImmediate(shapes.getFirst())) {
      b.guards.cast(value, Objects.requireNonNullElse(Types.unboxed(type), type), bet);
    } else {
      b.guards.require(matches(b.guards.cast(value, type, bet), shapes, classSuffices), bet);
    }
  }

  /** Notes what passing {@link #hasAny} has shown. */
  public void noteAny(Node value, List<Shape> shapes, boolean classSuffices) {
    Shape first = shapes.getFirst();
    Class<?> type = commonJavaClass(shapes);
    if (type == Nil.class || type == Boolean.class) {
      b.state.refined.put(
          State.identity(value),
          type == Nil.class ? b.nil : b.constant(first.metaClass == b.classes.trueClass));
    } else if (isImmediate(first)) {
      b.guards.narrow(value, Objects.requireNonNullElse(Types.unboxed(type), type));
    } else {
      if (shapes.size() == 1 && !byClass(shapes, classSuffices)) {
        b.state.shapes.put(State.identity(value), first);
      }
      if (shapes.stream().allMatch(shape -> shape.metaClass == first.metaClass)
          && hasFixedClass(first.metaClass)) {
        b.state.classes.put(State.identity(value), first.metaClass);
      }
    }
  }

  /** Whether instances keep that class for good, on an assumption. */
  private boolean hasFixedClass(RubyClass type) {
    boolean fixed = type.keepsInstances().isValid();
    if (fixed) {
      b.assume(type.keepsInstances());
    }
    return fixed;
  }

  /** The shape says more, and is a load nearer; but a builtin object's shape seldom matters. */
  private static boolean byClass(List<Shape> shapes, boolean classSuffices) {
    Shape first = shapes.getFirst();
    return classSuffices
        && (shapes.size() > 1
            || first == first.metaClass.bareShape.frozen()
            || first.metaClass.isSingleton());
  }

  private Node matches(Node object, List<Shape> shapes, boolean classSuffices) {
    Node shape = b.ir.load(object, Links.RubyBasicObject.shape());
    boolean byClass = byClass(shapes, classSuffices);
    Node key = byClass ? b.ir.load(shape, Links.Shape.metaClass()) : shape;
    Node any = null;
    for (Object wanted :
        shapes.stream().<Object>map(seen -> byClass ? seen.metaClass : seen).distinct().toList()) {
      any =
          any == null ? b.ir.is(key, wanted) : b.ir.binary(Operation.OR, any, b.ir.is(key, wanted));
    }
    return Objects.requireNonNull(any);
  }

  private Class<?> commonJavaClass(List<Shape> shapes) {
    Class<?> first = javaClassOf(shapes.getFirst());
    return shapes.stream().allMatch(shape -> javaClassOf(shape) == first)
        ? first
        : RubyBasicObject.class;
  }

  Node read(FieldSite site, Node self) {
    Callee read = Links.FieldSite.read(WRITES);
    Supplier<Node> slowly = () -> b.query(read, b.constant(site), b.boxed(self));
    Node value = accessByProfile(shapesOf(site), site.name, self, null, slowly);
    return value != null ? value : slowly.get();
  }

  void write(FieldSite site, Node self, Node value) {
    Supplier<Node> slowly =
        () -> {
          writeSlowly(site.name, self, value);
          return value;
        };
    if (accessByProfile(shapesOf(site), site.name, self, value, slowly) == null) {
      writeSlowly(site.name, self, value);
    }
  }

  private static List<Shape> shapesOf(FieldSite site) {
    return site.isMegamorphic() ? List.of() : site.shapes();
  }

  /**
   * Reads, or writes if there is a value. Null, with nothing done, if the shapes are no guide.
   *
   * @param otherwise for any other shape, once it is no use betting that none will come
   */
  public @Nullable Node accessByProfile(
      List<Shape> seen,
      RubySymbol name,
      Node object,
      @Nullable Node value,
      @Nullable Supplier<Node> otherwise) {
    Shape known = b.state.shapes.get(State.identity(object));
    if (known != null) {
      return access(known, name, object, value);
    }
    RubyClass type = b.state.classes.get(State.identity(object));
    Map<Object, List<Shape>> byPlace = new LinkedHashMap<>();
    for (Shape shape : seen) {
      if (!shape.obsolete
          && (type == null || shape.metaClass == type)
          && b.guards.mayBe(object, javaClassOf(shape))) {
        Field field = shape.find(name);
        Object place =
            field == null || shape.frozen
                ? shape
                : List.of(shape.layout, field.storage(), field.index());
        byPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(shape);
      }
    }
    Bet noOthers = b.guards.bet(ExitReason.SHAPE, seen.hashCode());
    if (byPlace.isEmpty() || byPlace.size() > MAX_ARMS) {
      return null;
    }
    List<List<Shape>> groups = List.copyOf(byPlace.values());
    Arms arms = new Arms(b);
    if (noOthers == null) {
      for (int i = 0; otherwise != null && i < groups.size(); i++) {
        List<Shape> shapes = groups.get(i);
        arms.when(hasAny(object, shapes, false), () -> accessAny(shapes, name, object, value));
      }
      return otherwise == null ? null : arms.otherwise(otherwise);
    }
    for (List<Shape> shapes : groups.subList(0, groups.size() - 1)) {
      b.guards.cast(object, RubyBasicObject.class, noOthers);
      arms.when(hasAny(object, shapes, false), () -> accessAny(shapes, name, object, value));
    }
    return arms.otherwise(
        () -> {
          requireAny(object, groups.getLast(), false, noOthers);
          return accessAny(groups.getLast(), name, object, value);
        });
  }

  private Node accessAny(List<Shape> shapes, RubySymbol name, Node object, @Nullable Node value) {
    noteAny(object, shapes, false);
    return access(shapes.getFirst(), name, object, value);
  }

  private Node access(Shape shape, RubySymbol name, Node object, @Nullable Node value) {
    return value == null ? readFrom(shape, name, object) : writeTo(shape, name, object, value);
  }

  public Node readFrom(Shape shape, RubySymbol name, Node object) {
    Field field = shape.find(name);
    if (field == null) {
      return b.nil;
    }
    Node holder = b.guards.narrow(object, javaClassOf(shape));
    if (field.storage() == Field.Storage.OVERFLOW) {
      return b.ir.loadElement(b.ir.load(holder, OVERFLOW), b.constant(field.index()));
    }
    Node slot = b.ir.load(holder, slotOf(shape, field));
    return field.storage() == Field.Storage.DOUBLE ? b.ir.reinterpret(slot) : slot;
  }

  /** Returns the value. */
  public Node writeTo(Shape shape, RubySymbol name, Node object, Node value) {
    Shape after = shape.find(name) != null ? shape : shape.knownTransition(name);
    Field field = after == null || after.obsolete || shape.frozen ? null : after.find(name);
    Node stored = field == null ? null : fit(field, value);
    if (after == null || field == null || stored == null) {
      writeSlowly(name, object, value);
      return value;
    }
    Node holder = b.guards.narrow(object, javaClassOf(shape));
    if (field.storage() != Field.Storage.OVERFLOW) {
      b.ir.store(holder, slotOf(shape, field), stored);
    } else if (after == shape) {
      b.ir.storeElement(b.ir.load(holder, OVERFLOW), b.constant(field.index()), stored);
    } else {
      b.ir.call(Links.Field.writeOverflow(WRITES), holder, b.constant(field.index()), stored);
    }
    if (after != shape) {
      b.assume(after.current());
      b.ir.store(holder, Links.RubyBasicObject.shape(), b.constant(after));
      b.state.shapes.values().removeIf(other -> other == shape);
      b.state.shapes.put(State.identity(object), after);
    }
    b.commit();
    return value;
  }

  private @Nullable Node fit(Field field, Node value) {
    if (field.storage() == Field.Storage.LONG) {
      return b.guards.as(value, long.class, b.guards.bet(ExitReason.TYPE, field.hashCode()));
    } else if (field.storage() == Field.Storage.DOUBLE) {
      Node number =
          b.guards.as(value, double.class, b.guards.bet(ExitReason.TYPE, field.hashCode()));
      return number == null ? null : b.ir.reinterpret(number);
    }
    return b.boxed(value);
  }

  private void writeSlowly(RubySymbol name, Node object, Node value) {
    b.invoke(
        Links.FieldSite.write(WRITES),
        b.constant(siteFor(name)),
        b.ctx,
        b.boxed(object),
        b.boxed(value));
  }

  /** The instruction's own site, so that the slow path keeps the profile up to date. */
  private FieldSite siteFor(RubySymbol name) {
    Activation here = b.activation;
    return here.body.sites[here.site()] instanceof FieldSite site
        ? site
        : new FieldSite(here.body, name);
  }

  private Member slotOf(Shape shape, Field field) {
    return Member.of(
        javaClassOf(shape),
        (field.storage() == Field.Storage.REFERENCE ? "r" : "p") + field.index());
  }
}
