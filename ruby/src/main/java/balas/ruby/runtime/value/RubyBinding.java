package balas.ruby.runtime.value;

import balas.ruby.bytecode.Code;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.SourceLocation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An instance of Binding: a frame, and the surroundings that {@code eval} gives to code. */
public final class RubyBinding extends RubyBasicObject {
  /** Grows by an inner frame whenever locals are added. */
  public Frame frame;

  public final Object self;
  public final LexicalScope scope;

  /** Null to go by the frame's. */
  public final @Nullable DefinitionScope definitionScope;

  public final SourceLocation location;

  public RubyBinding(
      Context ctx,
      Frame frame,
      Object self,
      LexicalScope scope,
      @Nullable DefinitionScope definitionScope,
      SourceLocation location) {
    super(ctx.classes.binding.bareShape);
    this.frame = frame;
    this.self = self;
    this.scope = scope;
    this.definitionScope = definitionScope;
    this.location = location;
    frame.captured = true;
  }

  public static RubyBinding of(Context ctx, Frame frame) {
    return new RubyBinding(ctx, frame, frame.self(), frame.body.scope, null, frame.location());
  }

  /** Null if there is no such variable. */
  public @Nullable Object get(RubySymbol name) {
    Frame holder = holderOf(name);
    return holder == null
        ? null
        : Values.orNil(holder.registers[holder.body.code.registerOf(name)]);
  }

  public void set(RubySymbol name, Object value) {
    Frame holder = holderOf(name);
    if (holder == null) {
      holder = Frame.holding(List.of(name), self, scope, frame);
      frame = holder;
    }
    holder.registers[holder.body.code.registerOf(name)] = value;
  }

  /** Innermost first, without the hidden ones. */
  public List<RubySymbol> localNames() {
    Set<RubySymbol> names = new LinkedHashSet<>();
    for (Frame holder = frame; holder != null; holder = holder.outer) {
      addVisibleLocals(holder.body.code, names);
    }
    return List.copyOf(names);
  }

  public static void addVisibleLocals(Code code, Set<RubySymbol> names) {
    for (RubySymbol name : code.localNames) {
      if ("%*&.".indexOf(name.name.charAt(0)) < 0) {
        names.add(name);
      }
    }
  }

  private @Nullable Frame holderOf(RubySymbol name) {
    Frame holder = frame;
    while (holder != null && holder.body.code.registerOf(name) < 0) {
      holder = holder.outer;
    }
    return holder;
  }
}
