package balas.ruby.runtime.object;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Invalidation;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.VisibilityChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A module's own methods, and the cache of lookups that start from it. */
public final class MethodTable {
  /** How many names that mean nothing it remembers, unless a call site wants them. */
  private static final int MAX_MISSING = 1000;

  private final RubyModule module;
  private int missing;
  private final Map<RubySymbol, RubyMethod> methods = new LinkedHashMap<>();
  private final NameTable<MethodLookup> lookups = new NameTable<>();

  /** Lookups that start after an ancestor. */
  private @Nullable Map<RubySymbol, Map<Object, MethodLookup>> superLookups;

  /** Builtins that nothing has asked for yet. */
  private @Nullable List<Runnable> pending;

  private @Nullable Map<RubySymbol, RubyMethod> replacedBuiltins;

  MethodTable(RubyModule module) {
    this.module = module;
  }

  /** The module's own entry, which may be an {@link UndefinedMethod}. */
  public @Nullable RubyMethod own(RubySymbol name) {
    RubyMethod method = methods.get(name);
    return pending == null || method instanceof InterpretedMethod ? method : loaded().get(name);
  }

  /** The builtin that core defined here under that name, whatever has become of it. */
  public @Nullable RubyMethod builtin(RubySymbol name) {
    RubyMethod replaced = replacedBuiltins == null ? null : replacedBuiltins.get(name);
    return replaced == null && own(name) instanceof BuiltinMethod present ? present : replaced;
  }

  public Collection<RubyMethod> all() {
    return List.copyOf(loaded().values());
  }

  /** Stores a method under its name. Runs no hooks. */
  public void put(RubyMethod method) {
    // Core's Ruby files open most classes, whose builtins need not load for that.
    boolean core = method instanceof InterpretedMethod written && written.source.core;
    keepIfBuiltin((core ? methods : loaded()).put(method.name, method));
    changed(method.name);
  }

  public void remove(RubySymbol name) {
    keepIfBuiltin(loaded().remove(name));
    changed(name);
  }

  /** Stores a method while nothing can have looked it up: a builtin, or a new module's. */
  public void putInitial(RubyMethod method) {
    RubyMethod earlier = methods.put(method.name, method);
    if (pending != null && earlier instanceof InterpretedMethod) {
      methods.put(method.name, earlier);
    }
  }

  /** Adds builtins to a module whose methods may have been looked up. */
  public void loadNow(Runnable loader) {
    Map<RubySymbol, RubyMethod> before = new HashMap<>(loaded());
    loader.run();
    for (RubyMethod method : List.copyOf(methods.values())) {
      if (before.get(method.name) != method) {
        changed(method.name);
      }
    }
  }

  public void loadLater(Runnable loader) {
    if (!lookups.isUnused() || !methods.isEmpty()) {
      loadNow(loader);
      return;
    } else if (pending == null) {
      pending = new ArrayList<>();
    }
    pending.add(loader);
  }

  public MethodLookup lookup(RubySymbol name) {
    MethodLookup lookup = lookups.get(name);
    return lookup != null ? lookup : lookupAfresh(name);
  }

  /**
   * For a caller that needs no assumption, and may ask for any number of names that are missing.
   */
  @Nullable RubyMethod find(RubySymbol name) {
    MethodLookup lookup = lookups.get(name);
    if (lookup != null) {
      return lookup.method();
    }
    return missing >= MAX_MISSING && search(name, 0).method() == null
        ? null
        : lookupAfresh(name).method();
  }

  private MethodLookup lookupAfresh(RubySymbol name) {
    RubyClass superclass = module.superclass();
    MethodLookup lookup =
        superclass == null || module.definesBeforeSuperclass(name)
            ? search(name, 0)
            : found(name, superclass.methods.lookup(name).method());
    missing += lookup.method() == null ? 1 : 0;
    lookups.put(name, lookup);
    return lookup;
  }

  private static MethodLookup found(RubySymbol name, @Nullable RubyMethod method) {
    return new MethodLookup(
        method, new Assumption("the method `%s` was defined, overridden or removed", name));
  }

  /** Where {@code super} goes from a method of {@code owner}. */
  public MethodLookup lookupAfter(RubyModule owner, RubySymbol name) {
    return lookupAfter(owner, 0, name);
  }

  /** Where {@code super} goes from {@code running}. */
  public MethodLookup lookupAbove(RubyMethod running) {
    return lookupAfter(running.definer, running.laterOccurrences, running.originalName);
  }

  private MethodLookup lookupAfter(RubyModule owner, int laterOccurrences, RubySymbol name) {
    if (superLookups == null) {
      superLookups = new HashMap<>();
    }
    Map<Object, MethodLookup> byOwner =
        superLookups.computeIfAbsent(name, unused -> new HashMap<>());
    Object key = laterOccurrences == 0 ? owner : List.of(owner, laterOccurrences);
    MethodLookup lookup = byOwner.get(key);
    if (lookup == null) {
      List<RubyModule> ancestors = Arrays.asList(module.ancestors());
      int position = ancestors.lastIndexOf(owner);
      for (int i = 0; i < laterOccurrences && position > ancestors.indexOf(owner); i++) {
        position = ancestors.subList(0, position).lastIndexOf(owner);
      }
      module.runtime.invalidation.namesSoughtAbove.add(name);
      lookup = search(name, position + 1);
      byOwner.put(key, lookup);
    }
    return lookup;
  }

  private MethodLookup search(RubySymbol name, int from) {
    RubyModule[] ancestors = module.ancestors();
    RubyMethod found = null;
    for (int i = from; i < ancestors.length && found == null; i++) {
      found = ancestors[i].methods.own(name);
      if (found instanceof VisibilityChange) {
        module.runtime.invalidation.namesSoughtAbove.add(name);
        RubyMethod inherited = search(name, i + 1).method();
        if (inherited == null && !(module instanceof RubyClass)) {
          inherited = module.runtime.classes.object.findMethod(name);
        }
        found = inherited == null ? null : inherited.aliasedIn(found.owner, name, found.visibility);
      } else if (found != null && !(found.definer instanceof RubyClass)) {
        int later =
            Collections.frequency(
                Arrays.asList(ancestors).subList(i + 1, ancestors.length), found.definer);
        if (later > 0 && found.definer == found.owner) {
          found = found.aliasedIn(found.owner, name, found.visibility);
          found.laterOccurrences = later;
        }
      }
    }
    return found(name, found instanceof UndefinedMethod ? null : found);
  }

  private Map<RubySymbol, RubyMethod> loaded() {
    List<Runnable> loaders = pending;
    if (loaders != null) {
      for (Runnable loader : loaders) {
        loader.run();
      }
      pending = null;
    }
    return methods;
  }

  /** Makes every site that has found a method of that name here look it up again. */
  public void changed(RubySymbol name) {
    module.runtime.invalidation.methodChanged(name);
    Invalidation invalidation = module.runtime.invalidation;
    if (invalidation.namesSoughtAbove.contains(name)) {
      for (RubyModule affected : module.withDescendants()) {
        affected.methods.forget(name);
      }
    } else if (module instanceof RubyClass) {
      forgetDownwards(name);
    } else {
      forget(name);
      for (RubyModule includer : module.dependents()) {
        includer.methods.forgetDownwards(name);
      }
    }
  }

  /** A subclass gets what it inherits from its superclass's lookup, so it has none without that. */
  private void forgetDownwards(RubySymbol name) {
    if (lookups.get(name) != null) {
      forget(name);
      for (RubyModule dependent : module.dependents()) {
        dependent.methods.forgetDownwards(name);
      }
    }
  }

  void forgetLookupsOf(List<RubyModule> sources) {
    if (!lookups.isUnused() || superLookups != null) {
      for (RubyModule source : sources) {
        for (RubySymbol name : source.methods.loaded().keySet()) {
          forget(name);
        }
      }
    }
  }

  private void forget(RubySymbol name) {
    MethodLookup lookup = lookups.remove(name);
    if (lookup != null) {
      lookup.assumption().invalidate();
      module.runtime.invalidation.lookupChanged(name);
    }
    Map<Object, MethodLookup> byOwner = superLookups == null ? null : superLookups.remove(name);
    if (byOwner != null) {
      for (MethodLookup superLookup : byOwner.values()) {
        superLookup.assumption().invalidate();
      }
    }
  }

  private void keepIfBuiltin(@Nullable RubyMethod old) {
    if (old instanceof BuiltinMethod) {
      if (replacedBuiltins == null) {
        replacedBuiltins = new HashMap<>();
      }
      replacedBuiltins.putIfAbsent(old.name, old);
    }
  }
}
