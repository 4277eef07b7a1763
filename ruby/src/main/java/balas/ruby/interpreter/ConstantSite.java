package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.RubyModule;
import org.jspecify.annotations.Nullable;

/** The inline cache of one read of a constant. */
public final class ConstantSite {
  /** The value under {@code namespace}, which is nil for a bare name. */
  public record Cached(Object namespace, Object value, Assumption assumption) {}

  private final Body body;
  private final RubySymbol name;
  private @Nullable Cached cached;
  private boolean polymorphic;

  private ConstantSite(Body body, RubySymbol name) {
    this.body = body;
    this.name = name;
  }

  public static ConstantSite at(Body body, int index) {
    return body.sites[index] instanceof ConstantSite site ? site : create(body, index);
  }

  private static ConstantSite create(Body body, int index) {
    return (ConstantSite)
        body.keep(index, new ConstantSite(body, (RubySymbol) body.code.siteInfo[index]));
  }

  /** What the site would read now, if it always reads the same. */
  public @Nullable Cached settled() {
    return cached != null && cached.assumption().isValid() && !polymorphic ? cached : null;
  }

  public Object lexical(Context ctx) {
    Cached known = cached;
    if (known != null && known.assumption().isValid()) {
      return known.value();
    }
    ConstantLookup.Found found = ConstantLookup.findLexical(ctx, body.scope, name);
    remember(NIL, found);
    return ConstantLookup.valueOrMissing(ctx, found, body.scope.module, name);
  }

  public Object scoped(Context ctx, Object namespace) {
    Cached known = cached;
    if (known != null && known.namespace() == namespace && known.assumption().isValid()) {
      return known.value();
    }
    if (!(namespace instanceof RubyModule module)) {
      throw ctx.errors.typeError(Values.inspect(ctx, namespace) + " is not a class/module");
    }
    polymorphic |= known != null && known.namespace() != namespace;
    ConstantLookup.Found found = ConstantLookup.findInherited(ctx, module, name, false);
    if (found != null && found.constant().isPrivate() && !body.code.core) {
      return ConstantLookup.scoped(ctx, module, name);
    }
    remember(namespace, found);
    return ConstantLookup.valueOrMissing(ctx, found, module, name);
  }

  private void remember(Object namespace, ConstantLookup.@Nullable Found found) {
    if (found != null && !found.constant().isDeprecated() && found.constant().loader == null) {
      cached = new Cached(namespace, found.value(), body.runtime.invalidation.constant(name));
    }
  }
}
