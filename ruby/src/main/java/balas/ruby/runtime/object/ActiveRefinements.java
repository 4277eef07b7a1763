package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.VisibilityChange;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The refinements in use at some place in a program. Only inline caches that miss consult them, so
 * refined calls cost what others do.
 */
public final class ActiveRefinements {
  private final List<Refinement> added;
  private final @Nullable ActiveRefinements earlier;

  /** {@code added} is oldest first, and is not copied. */
  public ActiveRefinements(List<Refinement> added, @Nullable ActiveRefinements earlier) {
    this.added = added;
    this.earlier = earlier;
  }

  /** Newest first. */
  public List<Refinement> all() {
    List<Refinement> all = new ArrayList<>(added.reversed());
    if (earlier != null) {
      all.addAll(earlier.all());
    }
    return all;
  }

  public MethodLookup lookup(RubyModule type, RubySymbol name) {
    return search(type, name, 0, null, type.methods.lookup(name));
  }

  /** Where {@code super} goes from {@code running}, which may be a refined method. */
  MethodLookup lookupAbove(RubyModule type, RubyMethod running) {
    RubyModule owner = running.definer;
    RubySymbol name = running.originalName;
    List<RubyModule> ancestors = List.of(type.ancestors());
    if (owner instanceof Refinement refinement) {
      int from = Math.max(0, ancestors.indexOf(front(refinement.target)));
      return search(
          type,
          name,
          from,
          refinement,
          type.methods.lookupAfter(from == 0 ? owner : ancestors.get(from - 1), name));
    }
    return search(
        type, name, ancestors.lastIndexOf(owner) + 1, null, type.methods.lookupAbove(running));
  }

  /** A refined method if there is one ahead of what {@code plain} found. */
  private MethodLookup search(
      RubyModule type,
      RubySymbol name,
      int from,
      @Nullable Refinement running,
      MethodLookup plain) {
    List<Refinement> active = new ArrayList<>(new LinkedHashSet<>(all()));
    if (running != null) {
      active
          .subList(0, active.indexOf(running) + 1)
          .removeIf(newer -> newer.target == running.target);
    }
    RubyModule[] ancestors = type.ancestors();
    for (int i = from; i < ancestors.length; i++) {
      for (Refinement refinement : active) {
        RubyMethod method = refinement.methods.own(name);
        if (method != null
            && front(refinement.target) == ancestors[i]
            && type.hasAncestor(refinement.target)) {
          return new MethodLookup(resolve(method, plain), plain.assumption());
        }
      }
      if (ancestors[i].methods.own(name) != null) {
        break;
      }
    }
    return plain;
  }

  private static @Nullable RubyMethod resolve(RubyMethod entry, MethodLookup plain) {
    if (entry instanceof VisibilityChange && plain.method() != null) {
      return plain.method().aliasedIn(entry.owner, entry.name, entry.visibility);
    }
    return entry instanceof UndefinedMethod || entry instanceof VisibilityChange ? null : entry;
  }

  /** Refinements come before even the modules that are prepended to their target. */
  private static RubyModule front(RubyModule target) {
    return target.ancestors()[0];
  }
}
