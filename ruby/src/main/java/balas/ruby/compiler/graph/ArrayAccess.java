package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads, writes and builds arrays in place, for the storage that a site has seen. */
public final class ArrayAccess {
  private static final int ARRAYS =
      Feedback.LONG_ARRAY | Feedback.DOUBLE_ARRAY | Feedback.OBJECT_ARRAY;
  private static final int MAX_LITERAL = 24;

  /** Evidence that sets the bet on unshared storage apart from the others on storage. */
  private static final int SHARING = -1;

  private static final Member STORE = Links.RubyArray.store();
  private static final Member SITE = Links.RubyArray.site();
  private static final Member START = Links.RubyArray.start();
  private static final Member SIZE = Links.RubyArray.size();
  private static final Callee AT = Links.RubyArray.at(READS);

  private final Builder b;

  ArrayAccess(Builder builder) {
    this.b = builder;
  }

  /** The value as an array, if it is one or has always been. */
  public @Nullable Node asArray(Node value, int kinds) {
    boolean likely = kinds != 0 && (kinds & ~(ARRAYS | Feedback.EMPTY_ARRAY)) == 0;
    return b.guards.as(value, RubyArray.class, likely ? b.guards.bet(ExitReason.TYPE) : null);
  }

  public Node size(Node array) {
    return b.ir.convert(b.ir.load(array, SIZE), long.class);
  }

  /** Ruby's {@code at}. The low bits of {@code feedback} are the array's kinds. */
  public Node at(Node array, Node index, int feedback) {
    Bet within = betOnBounds(feedback);
    if (within != null) {
      return inside(array, checkedIndex(array, index, within), feedback);
    } else if (storesOf(feedback).isEmpty()) {
      return b.ir.call(AT, array, index);
    }
    Arms arms = new Arms(b);
    arms.when(isInside(array, index), () -> inside(array, index, feedback));
    return arms.otherwise(() -> b.ir.call(AT, array, index));
  }

  private @Nullable Bet betOnBounds(int feedback) {
    boolean strayed = (feedback & (Feedback.IRREGULAR | Feedback.EMPTY_ARRAY)) != 0;
    return strayed ? null : b.guards.bet(ExitReason.BOUNDS);
  }

  private Node checkedIndex(Node array, Node index, Bet within) {
    boolean fromEnd = index.isConstant() && index.detail(Long.class) < 0;
    return b.guards.check(
        Operation.CHECK_INDEX,
        long.class,
        within,
        fromEnd ? b.ir.binary(Operation.ADD, size(array), index) : index,
        size(array));
  }

  private Node isInside(Node array, Node index) {
    return b.ir.binary(
        Operation.AND,
        b.ir.compare(Condition.LESS, index, size(array)),
        b.ir.compare(Condition.GREATER_EQUAL, index, b.constant(0L)));
  }

  /** The element at an index that is known to be within the array. */
  public Node inside(Node array, Node index, int feedback) {
    Node origin = State.identity(array);
    List<Class<?>> stores =
        origin.operation == Operation.NEW && origin.input(1).operation == Operation.FILLED_ARRAY
            ? List.of(origin.input(1).type)
            : storesOf(feedback);
    Bet same = b.guards.bet(ExitReason.STORAGE);
    if (stores.size() != 1 || same == null) {
      return b.ir.call(Links.RubyArray.get(READS), array, b.ir.convert(index, int.class));
    }
    return b.ir.loadElement(
        b.guards.check(Operation.CAST, stores.getFirst(), same, b.ir.load(array, STORE)),
        slot(array, index));
  }

  /**
   * Ruby's {@code []=} for an index within the array. False, with nothing done, if that is
   * unlikely.
   */
  public boolean set(Node array, Node index, Node value, int feedback) {
    List<Class<?>> stores = storesOf(feedback);
    Bet within = betOnBounds(feedback);
    Bet same = b.guards.bet(ExitReason.STORAGE);
    if (within == null || same == null || !requireWritable(array)) {
      return false;
    }
    Node position = checkedIndex(array, index, within);
    Class<?> element = stores.size() == 1 ? stores.getFirst().getComponentType() : void.class;
    Node stored =
        element == Object.class
            ? b.boxed(value)
            : element == void.class
                ? null
                : b.guards.as(value, element, b.guards.bet(ExitReason.TYPE));
    Bet unshared = b.guards.bet(ExitReason.STORAGE, SHARING);
    if (stored == null) {
      b.ir.call(
          Links.RubyArray.set(WRITES), array, b.ir.convert(position, int.class), b.boxed(value));
    } else {
      if (unshared != null) {
        b.guards.require(b.ir.not(b.ir.is(b.ir.load(array, SITE), RubyArray.SHARED)), unshared);
      } else {
        b.ir.call(Links.RubyArray.own(WRITES), array);
      }
      b.ir.storeElement(
          b.guards.check(Operation.CAST, stores.getFirst(), same, b.ir.load(array, STORE)),
          slot(array, position),
          stored);
    }
    b.commit();
    return true;
  }

  /** False, with nothing done, if the array may be frozen. */
  public boolean push(Node array, Node value) {
    if (!requireWritable(array)) {
      return false;
    }
    Node best = b.state.best(value);
    if (best.type == long.class) {
      b.ir.call(Links.ArraySupport.pushLong(WRITES), array, best);
    } else if (best.type == double.class) {
      b.ir.call(Links.ArraySupport.pushDouble(WRITES), array, best);
    } else {
      b.ir.call(Links.ArraySupport.pushObject(WRITES), array, b.boxed(value));
    }
    b.commit();
    return true;
  }

  private boolean requireWritable(Node array) {
    Shape known = b.state.shapes.get(State.identity(array));
    Bet thawed = b.guards.bet(ExitReason.STORAGE);
    if (known == null && thawed != null) {
      b.guards.require(
          b.ir.not(
              b.ir.load(b.ir.load(array, Links.RubyBasicObject.shape()), Links.Shape.frozen())),
          thawed);
    }
    return known != null ? !known.frozen : thawed != null;
  }

  /** {@code site} is null for an array that is not written as one, such as a rest parameter. */
  public Node literal(@Nullable ArraySite site, List<Node> elements) {
    Shape shape = b.classes.array.bareShape;
    RubyArray.Storage storage = site == null ? RubyArray.Storage.OBJECTS : site.storage;
    Class<?> type =
        storage == RubyArray.Storage.LONGS
            ? long.class
            : storage == RubyArray.Storage.DOUBLES ? double.class : Object.class;
    List<Node> stored = new ArrayList<>();
    for (Node element :
        storage == null || elements.size() > MAX_LITERAL ? List.<Node>of() : elements) {
      Node fitting =
          type == Object.class
              ? b.boxed(element)
              : b.guards.as(
                  element, type, b.guards.bet(ExitReason.STORAGE, type == long.class ? 1 : 2));
      if (fitting != null) {
        stored.add(fitting);
      }
    }
    if (stored.size() < elements.size()) {
      Callee general = Links.RubyArray.of_SOsA(READS);
      return b.fields.fresh(
          b.ir.call(general, b.constant(shape), b.objectArray(elements), b.constant(site)), shape);
    } else if (site != null && type != Object.class && !elements.isEmpty()) {
      b.assume(site.stable());
    }
    Node store =
        elements.isEmpty()
            ? b.constant(RubyArray.NO_ELEMENTS)
            : b.ir.newArray(type.arrayType(), stored);
    return b.fields.fresh(
        b.ir.construct(
            Constructions.ARRAY,
            b.constant(shape),
            store,
            b.constant(elements.size()),
            b.constant(site)),
        shape);
  }

  private Node slot(Node array, Node index) {
    return b.ir.binary(Operation.ADD, b.ir.load(array, START), b.ir.convert(index, int.class));
  }

  private static List<Class<?>> storesOf(int feedback) {
    List<Class<?>> stores = new ArrayList<>();
    if ((feedback & Feedback.LONG_ARRAY) != 0) {
      stores.add(long[].class);
    }
    if ((feedback & Feedback.DOUBLE_ARRAY) != 0) {
      stores.add(double[].class);
    }
    if ((feedback & Feedback.OBJECT_ARRAY) != 0) {
      stores.add(Object[].class);
    }
    return stores;
  }
}
