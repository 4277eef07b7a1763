package balas.ruby.runtime;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.SpecialVariables;
import org.jspecify.annotations.Nullable;

/** A global variable: a plain cell, unless it has hooks. */
public final class GlobalVariable {
  /** Computes the value. {@code specials} is the reader's only if the variable is frame-local. */
  public interface Getter {
    Object get(Context ctx, SpecialVariables specials);
  }

  /** Checks and stores a value. {@code name} is the one that the program used. */
  public interface Setter {
    void set(Context ctx, SpecialVariables specials, RubySymbol name, Object value);
  }

  public static final Setter READ_ONLY =
      (ctx, specials, name, value) -> {
        throw ctx.errors.nameError(name + " is a read-only variable", NIL, name);
      };

  public final RubySymbol name;
  public Object value = NIL;
  public boolean assigned;
  public @Nullable Getter getter;
  public @Nullable Setter setter;

  /** Whether the hooks use the special variables of the frame, as {@code $~} does. */
  public boolean frameLocal;

  GlobalVariable(RubySymbol name) {
    this.name = name;
  }

  /** Gives the variable its first value, and a setter if it checks what is stored. */
  public void define(Object initial, @Nullable Setter checkedSetter) {
    value = initial;
    assigned = true;
    setter = checkedSetter;
  }

  public void defineComputed(Getter computedGetter, Setter computedSetter) {
    assigned = true;
    getter = computedGetter;
    setter = computedSetter;
  }

  public Object get(Context ctx, @Nullable SpecialVariables specials) {
    return getter == null
        ? value
        : getter.get(ctx, specials != null ? specials : new SpecialVariables());
  }

  public void set(
      Context ctx, @Nullable SpecialVariables specials, RubySymbol usedName, Object newValue) {
    if (setter == null) {
      value = newValue;
      assigned = true;
    } else {
      setter.set(ctx, specials != null ? specials : new SpecialVariables(), usedName, newValue);
    }
  }
}
