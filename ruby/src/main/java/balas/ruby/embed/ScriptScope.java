package balas.ruby.embed;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import org.jspecify.annotations.Nullable;

/** Gives a runtime what a script context holds for it, and the context what Ruby has changed. */
final class ScriptScope {
  private static final Pattern GLOBAL_NAME = Pattern.compile("\\$[\\p{L}_][\\p{L}\\p{N}_]*");

  /** Converts what the code needs, and returns what runs it. */
  interface Preparation {
    Supplier<Object> prepare(Context ctx, ToRuby toRuby);
  }

  private final Ruby ruby;

  /** What each global that is bound was before, so that one context leaves nothing to the next. */
  private final Map<String, Object> shadowed = new HashMap<>();

  private boolean hasArguments;

  ScriptScope(Ruby ruby) {
    this.ruby = ruby;
  }

  /** The names in any of the context's scopes, in a fixed order. */
  static List<String> namesIn(ScriptContext context, Predicate<String> wanted) {
    return context.getScopes().stream()
        .map(context::getBindings)
        .filter(Objects::nonNull)
        .flatMap(bindings -> bindings.keySet().stream())
        .filter(wanted)
        .distinct()
        .sorted()
        .toList();
  }

  /** Runs code with the context's globals and ARGV. Returns its result, as a value of that type. */
  @Nullable Object run(Context ctx, ScriptContext context, Preparation code, JavaType result) {
    ToRuby toRuby = new ToRuby(ruby, ctx);
    Map<String, Object> globals = bindGlobals(ctx, context, toRuby);
    bindArguments(ctx, context.getAttribute(ScriptEngine.ARGV));
    Supplier<Object> prepared = code.prepare(ctx, toRuby);
    Loan loan = new Loan(ruby, ctx, toRuby);
    Object value;
    try {
      value = prepared.get();
    } catch (RaiseException raised) {
      try {
        settle(ctx, context, globals, loan);
      } catch (RaiseException later) {
        // The script's own error came first, and tells more.
      }
      throw raised;
    }
    settle(ctx, context, globals, loan);
    return result.isAny() ? loan.toJava(value) : Implementation.resultOf(ruby, ctx, value, result);
  }

  /** Returns what they were given, with each String as it is now. */
  private Map<String, Object> bindGlobals(Context ctx, ScriptContext context, ToRuby toRuby) {
    List<String> names = namesIn(context, GLOBAL_NAME.asMatchPredicate());
    for (String name : List.copyOf(shadowed.keySet())) {
      if (!names.contains(name)) {
        assign(ctx, name, Values.orNil(shadowed.remove(name)));
      }
    }
    Map<String, Object> given = new HashMap<>();
    for (String name : names) {
      Object before = ctx.runtime.globals.get(name).get(ctx, null);
      Object value = toRuby.copy(context.getAttribute(name));
      assign(ctx, name, value);
      shadowed.putIfAbsent(name, before);
      given.put(name, value instanceof RubyString text ? text.copy(ctx) : value);
    }
    return given;
  }

  private static void assign(Context ctx, String name, Object value) {
    ctx.runtime.globals.get(name).set(ctx, null, RubySymbol.of(name), value);
  }

  private void bindArguments(Context ctx, @Nullable Object arguments) {
    if (arguments != null || hasArguments) {
      Object values = new ToRuby(ruby, ctx).copy(Objects.requireNonNullElse(arguments, List.of()));
      ctx.send(ctx.constant("ARGV"), "replace", values);
      hasArguments = arguments != null;
    }
  }

  private static void settle(
      Context ctx, ScriptContext context, Map<String, Object> globals, Loan loan) {
    loan.settle();
    globals.forEach(
        (name, given) -> {
          Object now = ctx.runtime.globals.get(name).get(ctx, null);
          boolean same =
              given instanceof RubyString text && now instanceof RubyString other
                  ? text.contentEquals(other)
                  : Values.isIdentical(given, now);
          int scope = context.getAttributesScope(name);
          if (!same && scope >= 0) {
            context.setAttribute(name, loan.toJava(now), scope);
          }
        });
  }
}
