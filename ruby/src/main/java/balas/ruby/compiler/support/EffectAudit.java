package balas.ruby.compiler.support;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinSpec;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds one call of a builtin to {@link Effect#READS}, under {@code --jit-stress}: it must run no
 * Ruby code, and leave its receiver and arguments as they were.
 */
public final class EffectAudit {
  /** Looking at all of a collection would make loops over it quadratic. */
  private static final int ELEMENTS_WATCHED = 16;

  private final Context ctx;
  private final BuiltinSpec builtin;
  private final @Nullable Object[] operands;
  private final List<@Nullable Object> before;
  private final int activations;

  private EffectAudit(Context ctx, BuiltinSpec builtin, @Nullable Object[] operands) {
    this.ctx = ctx;
    this.builtin = builtin;
    this.operands = operands;
    this.before = state();
    this.activations = ctx.activations;
  }

  public static void noteActivation(Context ctx) {
    ctx.activations++;
  }

  public static EffectAudit begin(Context ctx, BuiltinSpec builtin, @Nullable Object[] operands) {
    return new EffectAudit(ctx, builtin, operands);
  }

  /** For a call that has returned. One that raises may do anything. */
  public void end() {
    if (ctx.activations != activations) {
      throw breach("ran Ruby code");
    } else if (!state().equals(before)) {
      throw breach("changed an object");
    }
  }

  private IllegalStateException breach(String deed) {
    return new IllegalStateException(
        "%s#%s is declared only to read, but %s"
            .formatted(builtin.owner(), builtin.names().getFirst(), deed));
  }

  private List<@Nullable Object> state() {
    List<@Nullable Object> facts = new ArrayList<>();
    for (Object operand : operands) {
      describe(operand, facts);
    }
    return facts;
  }

  private static void describe(@Nullable Object operand, List<@Nullable Object> facts) {
    if (operand instanceof RubyBasicObject object) {
      facts.add(object.shape);
      Fields.all(object).values().forEach(value -> facts.add(identity(value)));
    }
    if (operand instanceof Object[] rest) {
      Arrays.stream(rest).forEach(argument -> describe(argument, facts));
    } else if (operand instanceof RubyArray array) {
      facts.addAll(List.of(array.store, array.start, array.size));
      for (int i = 0; i < Math.min(array.size, ELEMENTS_WATCHED); i++) {
        facts.add(identity(array.get(i)));
      }
    } else if (operand instanceof RubyString string) {
      facts.addAll(List.of(string.length, string.encoding()));
      for (int i = 0; i < Math.min(string.length, ELEMENTS_WATCHED); i++) {
        facts.add(string.bytes()[string.start + i]);
      }
    } else if (operand instanceof RubyHash hash) {
      facts.add(hash.size());
      int entry = hash.first();
      for (int i = 0; i < Math.min(hash.size(), ELEMENTS_WATCHED); i++) {
        facts.addAll(List.of(identity(hash.keyAt(entry)), identity(hash.valueAt(entry))));
        entry = hash.next(entry);
      }
    }
  }

  /** A number is boxed afresh at each read. */
  private static Object identity(Object value) {
    return value instanceof Number ? value : System.identityHashCode(value);
  }
}
