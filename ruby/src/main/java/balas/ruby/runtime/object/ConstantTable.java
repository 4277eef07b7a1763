package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A module's own constants. Every change breaks the assumption on that name. */
public final class ConstantTable {
  /** A part of core that is not defined yet, which programs cannot tell from one that is. */
  public final class Deferred implements Constant.Loader {
    private final RubySymbol name;
    private final Consumer<Context> definer;
    private boolean started;

    Deferred(RubySymbol name, Consumer<Context> definer) {
      this.name = name;
      this.definer = definer;
    }

    @Override
    public void load(Context ctx) {
      if (!started) {
        started = true;
        definer.accept(ctx);
        if (own(name) instanceof Constant made && made.value instanceof RubyModule defined) {
          ctx.classes.remember(defined);
        }
      }
    }
  }

  private final RubyModule module;
  private final Map<RubySymbol, Constant> constants = new LinkedHashMap<>();

  ConstantTable(RubyModule module) {
    this.module = module;
  }

  public @Nullable Constant own(RubySymbol name) {
    return constants.get(name);
  }

  /** As {@link #own}, once a part of core that was put off has been defined. */
  @Nullable Constant settled(Context ctx, RubySymbol name) {
    if (own(name) instanceof Constant constant && constant.loader instanceof Deferred deferred) {
      deferred.load(ctx);
    }
    return own(name);
  }

  public List<RubySymbol> names() {
    return List.copyOf(constants.keySet());
  }

  /** Stores a value, with no check, warning, naming or hook. */
  public void set(RubySymbol name, Object value, @Nullable SourceLocation location) {
    put(name, new Constant(value, null, location));
  }

  public void set(String name, Object value) {
    set(RubySymbol.of(name), value, null);
  }

  public void setAll(Map<String, Long> numbers) {
    for (Map.Entry<String, Long> number : numbers.entrySet()) {
      set(number.getKey(), number.getValue());
    }
  }

  public void setLoader(
      RubySymbol name, Constant.Loader loader, @Nullable SourceLocation location) {
    put(name, new Constant(null, loader, location));
  }

  /** Stores a value that the loader has defined, but is not done with. */
  void setProvisional(
      RubySymbol name, Object value, Constant.Loader loader, @Nullable SourceLocation location) {
    put(name, new Constant(value, loader, location));
  }

  public void defineLazily(RubySymbol name, Consumer<Context> definer) {
    setLoader(name, new Deferred(name, definer), null);
  }

  /** Takes over all entries of another table, for a copy of its module. */
  public void copyFrom(ConstantTable other) {
    for (Map.Entry<RubySymbol, Constant> entry : other.constants.entrySet()) {
      Constant original = entry.getValue();
      Constant copy = new Constant(original.value, original.loader, original.location);
      copy.hidden = original.hidden;
      copy.deprecated = original.deprecated;
      put(entry.getKey(), copy);
    }
  }

  public void remove(RubySymbol name) {
    constants.remove(name);
    module.runtime.invalidation.constantChanged(name, "`%s` was removed");
  }

  public void setPrivate(RubySymbol name, boolean hidden) {
    Objects.requireNonNull(constants.get(name)).hidden = hidden;
    module.runtime.invalidation.constantChanged(name, "`%s` was made private or public");
  }

  public void deprecate(RubySymbol name) {
    Objects.requireNonNull(constants.get(name)).deprecated = true;
    module.runtime.invalidation.constantChanged(name, "`%s` was deprecated");
  }

  private void put(RubySymbol name, Constant constant) {
    Constant old = constants.put(name, constant);
    if (old != null) {
      constant.hidden = old.hidden;
      constant.deprecated = old.deprecated;
    }
    module.runtime.invalidation.constantChanged(
        name, old != null ? "`%s` was reassigned" : "another constant named `%s` was defined");
  }
}
