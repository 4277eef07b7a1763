package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.support.ArraySupport;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads, writes and builds arrays in place, for the storage that a site has seen. */
final class ArrayAccess {
  private static final int ARRAYS =
      Feedback.LONG_ARRAY | Feedback.DOUBLE_ARRAY | Feedback.OBJECT_ARRAY;
  private static final int MAX_LITERAL = 24;

  /** Evidence that sets the bet on unshared storage apart from the others on storage. */
  private static final int SHARING = -1;

  private static final Member STORE = Member.of(RubyArray.class, "store");
  private static final Member SITE = Member.of(RubyArray.class, "site");
  private static final Member START = Member.of(RubyArray.class, "start");
  private static final Member SIZE = Member.of(RubyArray.class, "size");
  private static final Callee AT = Callee.of(RubyArray.class, "at", Callee.Access.READS);

  private final Builder b;

  ArrayAccess(Builder builder) {
    this.b = builder;
  }

  /** The value as an array, if it is one or has always been. */
  @Nullable Node asArray(Node value, int kinds) {
    boolean likely = kinds != 0 && (kinds & ~(ARRAYS | Feedback.EMPTY_ARRAY)) == 0;
    return b.guards.as(value, RubyArray.class, likely ? b.guards.bet(ExitReason.TYPE) : null);
  }

  Node size(Node array) {
    return b.ir.convert(b.ir.load(array, SIZE), long.class);
  }

  /** Ruby's {@code at}. The low bits of {@code feedback} are the array's kinds. */
  Node at(Node array, Node index, int feedback) {
    Bet within =
        (feedback & (Feedback.IRREGULAR | Feedback.EMPTY_ARRAY)) != 0
            ? null
            : b.guards.bet(ExitReason.BOUNDS);
    if (within != null) {
      return inside(array, checkedIndex(array, index, within), feedback);
    } else if (storesOf(feedback).isEmpty()) {
      return b.ir.call(AT, array, index);
    }
    Arms arms = new Arms(b);
    arms.when(isInside(array, index), () -> inside(array, index, feedback));
    return arms.otherwise(() -> b.ir.call(AT, array, index));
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
  Node inside(Node array, Node index, int feedback) {
    Node origin = State.identity(array);
    List<Class<?>> stores =
        origin.operation == Operation.NEW && origin.input(1).operation == Operation.FILLED_ARRAY
            ? List.of(origin.input(1).type)
            : storesOf(feedback);
    Bet same = b.guards.bet(ExitReason.STORAGE);
    if (stores.size() != 1 || same == null) {
      return b.ir.call(
          Callee.of(RubyArray.class, "get", Callee.Access.READS),
          array,
          b.ir.convert(index, int.class));
    }
    return b.ir.loadElement(
        b.guards.check(Operation.CAST, stores.getFirst(), same, b.ir.load(array, STORE)),
        slot(array, index));
  }

  /**
   * Ruby's {@code []=} for an index within the array. False, with nothing done, if that is
   * unlikely.
   */
  boolean set(Node array, Node index, Node value, int feedback) {
    List<Class<?>> stores = storesOf(feedback);
    Bet within =
        (feedback & (Feedback.IRREGULAR | Feedback.EMPTY_ARRAY)) != 0
            ? null
            : b.guards.bet(ExitReason.BOUNDS);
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
          Callee.of(RubyArray.class, "set", Callee.Access.WRITES),
          array,
          b.ir.convert(position, int.class),
          b.boxed(value));
    } else {
      if (unshared != null) {
        b.guards.require(b.ir.not(b.ir.is(b.ir.load(array, SITE), RubyArray.SHARED)), unshared);
      } else {
        b.ir.call(Callee.of(RubyArray.class, "own", Callee.Access.WRITES), array);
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
  boolean push(Node array, Node value) {
    if (!requireWritable(array)) {
      return false;
    }
    Node best = b.state.best(value);
    String helper =
        best.type == long.class
            ? "pushLong"
            : best.type == double.class ? "pushDouble" : "pushObject";
    b.ir.call(
        Callee.of(ArraySupport.class, helper, Callee.Access.WRITES),
        array,
        helper.equals("pushObject") ? b.boxed(value) : best);
    b.commit();
    return true;
  }

  private boolean requireWritable(Node array) {
    Shape known = b.state.shapes.get(State.identity(array));
    Bet thawed = b.guards.bet(ExitReason.STORAGE);
    if (known == null && thawed != null) {
      b.guards.require(
          b.ir.not(b.ir.load(b.ir.load(array, Links.SHAPE), Member.of(Shape.class, "frozen"))),
          thawed);
    }
    return known != null ? !known.frozen : thawed != null;
  }

  /** {@code site} is null for an array that is not written as one, such as a rest parameter. */
  Node literal(@Nullable ArraySite site, List<Node> elements) {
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
      Callee general =
          Callee.of(
              RubyArray.class,
              "of",
              Callee.Access.READS,
              Shape.class,
              Object[].class,
              ArraySite.class);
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
            Links.NEW_ARRAY,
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
