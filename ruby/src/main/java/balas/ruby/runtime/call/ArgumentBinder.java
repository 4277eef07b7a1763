package balas.ruby.runtime.call;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches a call's arguments to a body's parameters, in the general case. */
public final class ArgumentBinder {
  private ArgumentBinder() {}

  /**
   * One value for each parameter, with null for an optional one that was not given.
   *
   * @param strict false for a block, which pads, drops and spreads instead of raising
   */
  public static @Nullable Object[] bind(
      Context ctx, Body body, Object[] arguments, boolean keywords, boolean strict) {
    Parameters parameters = body.code.parameters;
    if (arguments.length == parameters.plainCount) {
      return arguments;
    }
    Object[] positional = arguments;
    int given = arguments.length;
    RubyHash named = null;
    if (keywords) {
      RubyHash last = (RubyHash) arguments[given - 1];
      if (parameters.otherKeywords == Parameters.OtherKeywords.REFUSED) {
        throw refuse(ctx, body, ctx.errors.argumentError("no keywords accepted"));
      } else if (parameters.acceptsKeywords()) {
        named = last;
        given--;
      } else if (parameters.rest && body.isRuby2Keywords()) {
        last.ruby2Keywords = true;
      }
    }
    if (!strict && given == 1 && parameters.spreadsArray && named == null) {
      RubyArray spread = Convert.tryAry(ctx, arguments[0]);
      if (spread != null) {
        positional = spread.toArray();
        given = positional.length;
      }
    }
    int minimum = parameters.required + parameters.post;
    if (strict
        && (given < minimum || (!parameters.rest && given > minimum + parameters.optional))) {
      throw refuse(ctx, body, wrongCount(ctx, parameters, given));
    }
    return bindAll(ctx, body, positional, given, named);
  }

  /** For a block that is given no keywords, and is not to spread an array. */
  public static @Nullable Object[] bindWhole(Context ctx, Body body, Object[] arguments) {
    return bindAll(ctx, body, arguments, arguments.length, null);
  }

  private static @Nullable Object[] bindAll(
      Context ctx, Body body, Object[] positional, int given, @Nullable RubyHash named) {
    Parameters parameters = body.code.parameters;
    @Nullable Object[] bound = new Object[parameters.count];
    bindPositional(ctx, parameters, positional, given, bound);
    if (parameters.acceptsKeywords()) {
      bindKeywords(ctx, body, named, bound);
    }
    return bound;
  }

  private static void bindPositional(
      Context ctx, Parameters parameters, Object[] values, int given, @Nullable Object[] bound) {
    int next = 0;
    int slot = 0;
    for (int i = 0; i < parameters.required; i++) {
      bound[slot++] = next < given ? values[next++] : NIL;
    }
    int beforePost = given - parameters.post;
    for (int i = 0; i < parameters.optional; i++) {
      bound[slot++] = next < beforePost ? values[next++] : null;
    }
    if (parameters.rest) {
      int end = Math.max(next, beforePost);
      bound[slot++] = RubyArray.ofObjects(ctx, Arrays.copyOfRange(values, next, end));
      next = end;
    }
    for (int i = 0; i < parameters.post; i++) {
      bound[slot++] = next < given ? values[next++] : NIL;
    }
  }

  private static void bindKeywords(
      Context ctx, Body body, @Nullable RubyHash named, @Nullable Object[] bound) {
    Parameters parameters = body.code.parameters;
    int slot = parameters.positionalCount();
    RubyHash others = null;
    if (parameters.collectsKeywords()) {
      others = named == null ? RubyHash.create(ctx) : named.emptyTwin();
    }
    if (others != null && named != null && parameters.keywords.isEmpty()) {
      others.copyEntriesFrom(named);
      bound[slot] = others;
      return;
    }
    List<Object> unknown = new ArrayList<>(0);
    for (int entry = named == null ? -1 : named.first();
        named != null && entry >= 0;
        entry = named.next(entry)) {
      int index = parameters.keywordIndex(named.keyAt(entry));
      if (index >= 0) {
        bound[slot + index] = named.valueAt(entry);
      } else if (others != null) {
        others.put(ctx, named.keyAt(entry), named.valueAt(entry));
      } else {
        unknown.add(named.keyAt(entry));
      }
    }
    List<Object> missing = new ArrayList<>(0);
    for (int i = 0; parameters.requiresKeywords && i < parameters.keywords.size(); i++) {
      if (bound[slot + i] == null && parameters.keywords.get(i).required()) {
        missing.add(parameters.keywords.get(i).name());
      }
    }
    if (!missing.isEmpty()) {
      throw refuse(ctx, body, ctx.errors.keywordError("missing", missing));
    } else if (!unknown.isEmpty()) {
      throw refuse(ctx, body, ctx.errors.keywordError("unknown", unknown));
    } else if (others != null) {
      bound[bound.length - 1] = others;
    }
  }

  private static RaiseException wrongCount(Context ctx, Parameters parameters, int given) {
    int minimum = parameters.required + parameters.post;
    List<String> required = new ArrayList<>();
    for (Parameters.Keyword keyword : parameters.keywords) {
      if (keyword.required()) {
        required.add(keyword.name().name);
      }
    }
    String suffix =
        required.isEmpty()
            ? ""
            : "; required keyword"
                + (required.size() > 1 ? "s" : "")
                + ": "
                + String.join(", ", required);
    return ctx.errors.wrongArgumentCount(
        given, minimum, parameters.rest ? -1 : minimum + parameters.optional, suffix);
  }

  /** The error belongs to the callee, though that has no frame yet. */
  private static RaiseException refuse(Context ctx, Body body, RaiseException error) {
    error.exception.backtrace = Backtrace.captureEntering(ctx, body);
    return error;
  }
}
