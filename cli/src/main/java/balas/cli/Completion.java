package balas.cli;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that could continue a word. It evaluates no part of the word but variables. */
record Completion(Context ctx, RubyBinding binding) {
  /** Each begins with the word. */
  List<String> of(String word) {
    int split = Math.max(word.lastIndexOf('.'), word.lastIndexOf(':')) + 1;
    String lead = word.substring(0, split);
    try {
      return namesAfter(lead).stream()
          .flatMap(list -> Arrays.stream(Convert.toAry(ctx, list).toArray()))
          .map(name -> lead + (name instanceof RubySymbol symbol ? symbol.name : name))
          .filter(candidate -> candidate.startsWith(word))
          .distinct()
          .toList();
    } catch (RaiseException unknowable) {
      return List.of();
    }
  }

  private List<Object> namesAfter(String lead) {
    if (lead.isEmpty()) {
      return List.of(
          RubyArray.copyOf(ctx, binding.localNames()),
          RubyArray.copyOf(ctx, ctx.runtime.globals.names()),
          ctx.send(binding.self, "methods"),
          ctx.send(binding.self, "private_methods"),
          ctx.send(binding.self, "instance_variables"),
          ctx.send(ctx.classes.object, "constants"));
    }
    Object receiver = valueOf(lead.replaceFirst("(\\.|::)$", ""));
    if (receiver == null) {
      return List.of();
    }
    Object methods = ctx.send(receiver, "methods");
    return receiver instanceof RubyModule && lead.endsWith("::")
        ? List.of(methods, ctx.send(receiver, "constants"))
        : List.of(methods);
  }

  private @Nullable Object valueOf(String name) {
    if (name.matches("\\d+")) {
      return 0L;
    } else if (name.matches("[A-Z]\\w*(::[A-Z]\\w*)*")) {
      Object value = ctx.classes.object;
      for (String part : name.split("::", -1)) {
        value = ctx.send(value, "const_get", RubySymbol.of(part));
      }
      return value;
    }
    return name.startsWith("@")
        ? ctx.send(binding.self, "instance_variable_get", RubySymbol.of(name))
        : binding.get(RubySymbol.of(name));
  }
}
