package balas.ruby.runtime.object;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.RubyMethod;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module or class: its name, its place among its ancestors, and its tables. */
public class RubyModule extends RubyBasicObject {
  /** A name, and the one String that {@code Module#name} gives for it. */
  public record Spelling(String name, Object text) {}

  public @Nullable Spelling spelling;

  public final RubyRuntime runtime;
  public final MethodTable methods = new MethodTable(this);
  public final ConstantTable constants = new ConstantTable(this);
  public final Map<RubySymbol, Object> classVariables = new LinkedHashMap<>();

  final NameTable<ClassVariables.Found> classVariablesFound = new NameTable<>();

  /** What {@code refine} has made here, oldest first. */
  public final List<Refinement> refinements = new ArrayList<>();

  /** The prepended modules, this one, then the included ones. A superclass's are not repeated. */
  private final List<RubyModule> chain = new ArrayList<>(List.of(this));

  /** Direct subclasses, and whatever has this module in its chain. */
  private final WeakList<RubyModule> dependents = new WeakList<>();

  private RubyModule @Nullable [] ancestors;

  /** How far it is from the end of its ancestors, once those are known. */
  private int height;

  private @Nullable String name;
  private boolean permanentName;
  private @Nullable Assumption hierarchy;

  public RubyModule(Shape shape, RubyRuntime runtime) {
    super(shape);
    this.runtime = runtime;
    runtime.modules.add(this);
  }

  public @Nullable String name() {
    return name;
  }

  /** Whether the name is a path from the top level, with no anonymous module in it. */
  public boolean hasPermanentName() {
    return permanentName;
  }

  public void setName(@Nullable String newName, boolean permanent) {
    name = newName;
    permanentName = permanent;
  }

  /** The name, or what {@code Module#to_s} shows for want of one. Runs no Ruby code. */
  public String displayName() {
    return name != null
        ? name
        : "#<" + realClass().displayName() + ":" + Values.address(this) + ">";
  }

  public @Nullable RubyClass superclass() {
    return null;
  }

  /** In lookup order. The caller must not change the array. */
  public final RubyModule[] ancestors() {
    RubyModule[] known = ancestors;
    if (known == null) {
      List<RubyModule> all = new ArrayList<>(chain);
      RubyClass superclass = superclass();
      if (superclass != null) {
        Collections.addAll(all, superclass.ancestors());
      }
      known = all.toArray(new RubyModule[0]);
      height = known.length - chain.indexOf(this);
      ancestors = known;
    }
    return known;
  }

  /** The ancestors that come before those of the superclass. */
  public final List<RubyModule> ownAncestors() {
    return List.copyOf(chain);
  }

  final boolean definesBeforeSuperclass(RubySymbol methodName) {
    for (int i = 0; i < chain.size(); i++) {
      if (chain.get(i).methods.own(methodName) != null) {
        return true;
      }
    }
    return false;
  }

  public final boolean hasAncestor(RubyModule module) {
    RubyModule[] all = ancestors();
    if (module instanceof RubyClass && module.ancestors != null) {
      // A class's ancestors end those of its subclasses.
      return all.length >= module.height && all[all.length - module.height] == module;
    }
    for (RubyModule ancestor : all) {
      if (ancestor == module) {
        return true;
      }
    }
    return false;
  }

  /** Holds until the ancestors change. */
  public final Assumption hierarchy() {
    if (hierarchy == null) {
      hierarchy = new Assumption("a module was mixed into `%s`", this);
    }
    return hierarchy;
  }

  /** The method that instances get for {@code methodName}, whatever its visibility. */
  public final @Nullable RubyMethod findMethod(RubySymbol methodName) {
    return methods.find(methodName);
  }

  /** The caller has ruled out a cycle. Runs no hooks. */
  public final void include(RubyModule module) {
    mixIn(module, false);
  }

  public final void prepend(RubyModule module) {
    mixIn(module, true);
  }

  /** Direct subclasses, singleton classes among them, and what mixes this module in. */
  public final List<RubyModule> dependents() {
    return dependents.toList();
  }

  /** This module and everything that has it as an ancestor. */
  public final Set<RubyModule> withDescendants() {
    if (dependents.isEmpty()) {
      return Set.of(this);
    }
    Set<RubyModule> found = new LinkedHashSet<>();
    Deque<RubyModule> work = new ArrayDeque<>(List.of(this));
    while (!work.isEmpty()) {
      RubyModule next = work.pop();
      if (found.add(next)) {
        work.addAll(next.dependents());
      }
    }
    return found;
  }

  final void addDependent(RubyModule dependent) {
    dependents.add(dependent);
  }

  private void mixIn(RubyModule module, boolean before) {
    List<RubyModule> added = module.ownAncestors();
    splice(this, added, before);
    if (!(this instanceof RubyClass)) {
      for (RubyModule includer : dependents()) {
        includer.splice(this, added, before);
      }
    }
    for (RubyModule affected : withDescendants()) {
      affected.ancestorsChanged(added);
    }
    for (RubyModule source : added) {
      for (RubySymbol constant : source.constants.names()) {
        runtime.invalidation.constantChanged(
            constant, "a module with a constant `%s` was mixed in");
      }
    }
  }

  /** Puts {@code added} next to {@code anchor} in the chain, leaving out what is there already. */
  private void splice(RubyModule anchor, List<RubyModule> added, boolean before) {
    RubyClass superclass = superclass();
    int position =
        before
            ? Math.max(0, chain.indexOf(anchor.firstPrepended(added)))
            : chain.indexOf(anchor) + 1;
    for (RubyModule module : added) {
      int origin = chain.indexOf(anchor);
      int present = before ? chain.subList(0, origin).indexOf(module) : chain.lastIndexOf(module);
      if (present >= 0) {
        position = Math.max(position, present + 1);
      } else if (before || superclass == null || !superclass.hasAncestor(module)) {
        chain.add(position++, module);
        module.addDependent(this);
      }
    }
  }

  private RubyModule firstPrepended(List<RubyModule> except) {
    for (RubyModule module : chain) {
      if (!except.contains(module)) {
        return module;
      }
    }
    return this;
  }

  private void ancestorsChanged(List<RubyModule> added) {
    ancestors = null;
    methods.forgetLookupsOf(added);
    if (hierarchy != null) {
      hierarchy.invalidate();
      hierarchy = null;
    }
  }

  @Override
  public String toString() {
    return displayName();
  }
}
