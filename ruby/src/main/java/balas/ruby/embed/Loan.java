package balas.ruby.embed;

import balas.ruby.core.hash.SetPrimitives;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Java's collections, lent to a script as copies. What the script changes in a copy is made in the
 * original afterwards, and what it leaves alone keeps its Java object.
 */
final class Loan {
  /** A collection or a String's bytes, as something that {@code equals} compares rightly. */
  private record Same(Object collection) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Same that && Values.isIdentical(collection, that.collection);
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(collection);
    }
  }

  /**
   * A copy's elements as they were at first, and the original's. A map's alternate with its keys.
   */
  private record Lent(
      Object original,
      Object copy,
      List<@Nullable Object> marks,
      List<@Nullable Object> elements) {}

  private final Context ctx;
  private final ToJava toJava;
  private final Map<Object, Object> originals = new IdentityHashMap<>();
  private final List<Lent> lent = new ArrayList<>();

  /** For the collections that the conversion has copied. */
  Loan(Ruby ruby, Context ctx, ToRuby conversion) {
    this.ctx = ctx;
    toJava = new ToJava(ruby, ctx);
    conversion.copies().forEach((original, copy) -> originals.put(copy, original));
    originals.forEach(toJava::restore);
    originals.forEach(
        (copy, original) ->
            lent.add(new Lent(original, copy, marksOf(partsOf(copy)), elementsOf(original))));
  }

  /** Java's value for Ruby's, in which a lent collection is the original. */
  @Nullable Object toJava(Object value) {
    Object original = originals.get(value);
    return original != null ? original : toJava.convert(value);
  }

  /** Raises if a collection has changed and its original cannot follow. */
  void settle() {
    for (Lent each : lent) {
      List<Object> parts = partsOf(each.copy);
      List<@Nullable Object> marks = marksOf(parts);
      if (!marks.equals(each.marks)) {
        try {
          replace(each.original, restore(each, parts, marks), parts);
        } catch (UnsupportedOperationException
            | IllegalArgumentException
            | ClassCastException
            | NullPointerException refusal) {
          throw ctx.errors.typeError(
              "can't carry the changes back into a "
                  + each.original.getClass().getTypeName()
                  + ": "
                  + refusal);
        }
      }
    }
  }

  private List<Object> partsOf(Object copy) {
    if (copy instanceof RubyArray array) {
      return Arrays.asList(array.toArray());
    }
    RubyHash hash =
        copy instanceof RubyHash map ? map : Objects.requireNonNull(SetPrimitives.membersOf(copy));
    List<Object> parts = new ArrayList<>();
    for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
      parts.add(hash.keyAt(entry));
      if (copy instanceof RubyHash) {
        parts.add(hash.valueAt(entry));
      }
    }
    return parts;
  }

  private static List<@Nullable Object> elementsOf(Object original) {
    List<@Nullable Object> elements = new ArrayList<>();
    if (original instanceof Map<?, ?> map) {
      map.forEach((key, value) -> Collections.addAll(elements, key, value));
    } else {
      elements.addAll(original instanceof Collection<?> all ? all : ToRuby.elementsOf(original));
    }
    return elements;
  }

  /** For each part, something that equals its earlier mark unless it has changed. */
  private List<@Nullable Object> marksOf(List<Object> parts) {
    List<@Nullable Object> marks = new ArrayList<>(parts.size());
    for (Object part : parts) {
      marks.add(
          switch (part) {
            case Number _, Boolean _ -> part;
            case RubyString string -> ByteBuffer.wrap(string.toBytes());
            default -> new Same(part);
          });
    }
    return marks;
  }

  private List<@Nullable Object> restore(
      Lent collection, List<Object> parts, List<@Nullable Object> marks) {
    // Keys and values may have different types, so each goes by its own kind.
    int kinds = collection.original instanceof Map ? 2 : 1;
    Map<List<@Nullable Object>, @Nullable Object> known = new HashMap<>();
    List<Set<Class<?>>> classes = List.of(new HashSet<>(), new HashSet<>());
    for (int i = 0; i < Math.min(collection.marks.size(), collection.elements.size()); i++) {
      Object element = collection.elements.get(i);
      known.put(Arrays.asList(i % kinds, collection.marks.get(i)), element);
      if (element != null) {
        classes.get(i % kinds).add(element.getClass());
      }
    }
    List<@Nullable Object> elements = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      List<@Nullable Object> mark = Arrays.asList(i % kinds, marks.get(i));
      if (i < collection.elements.size() && Objects.equals(marks.get(i), collection.marks.get(i))) {
        elements.add(collection.elements.get(i));
      } else {
        elements.add(
            known.containsKey(mark) ? known.get(mark) : like(parts.get(i), classes.get(i % kinds)));
      }
    }
    return elements;
  }

  /** Java has forgotten that it is a list of Integers, but the elements that it had still show. */
  private @Nullable Object like(Object part, Set<Class<?>> classes) {
    Class<?> usual = classes.size() == 1 ? classes.iterator().next() : Object.class;
    boolean follows =
        !originals.containsKey(part)
            && !(part instanceof RubyString)
            && !(part instanceof Long && (usual == Double.class || usual == Float.class))
            && Fit.cost(ctx, part, usual) < Fit.NONE;
    return follows ? toJava.convert(part, JavaType.of(usual)) : toJava(part);
  }

  @SuppressWarnings("unchecked") // The script may put in anything, as in a raw collection.
  private void replace(Object original, List<@Nullable Object> elements, List<Object> parts) {
    if (original instanceof List<?> list) {
      replaceList((List<@Nullable Object>) list, elements);
    } else if (original instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> entries = distinct(elements, parts, 2);
      map.keySet().retainAll(entries.keySet());
      ((Map<@Nullable Object, @Nullable Object>) map).putAll(entries);
    } else if (original instanceof Set<?> set) {
      Set<@Nullable Object> members = distinct(elements, parts, 1).keySet();
      set.retainAll(members);
      ((Set<@Nullable Object>) set).addAll(members);
    } else if (elements.size() != Array.getLength(original)) {
      throw new UnsupportedOperationException("an array keeps its length");
    } else {
      for (int i = 0; i < elements.size(); i++) {
        Array.set(original, i, elements.get(i));
      }
    }
  }

  private static void replaceList(List<@Nullable Object> list, List<@Nullable Object> elements) {
    if (list.size() > elements.size()) {
      list.subList(elements.size(), list.size()).clear();
    }
    int kept = list.size();
    if (kept < elements.size()) {
      list.addAll(elements.subList(kept, elements.size()));
    }
    Iterator<@Nullable Object> replacements = elements.iterator();
    list.replaceAll(old -> replacements.next());
  }

  /** Each run of so many elements, from its first to its last. */
  private Map<@Nullable Object, @Nullable Object> distinct(
      List<@Nullable Object> elements, List<Object> parts, int run) {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < elements.size(); i += run) {
      if (entries.containsKey(elements.get(i))) {
        throw toJava.collision(parts.get(i));
      }
      entries.put(elements.get(i), elements.get(i + run - 1));
    }
    return entries;
  }
}
