package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.StringBasics;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.ConstantTable;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Constants by name. */
@CoreModule("Module")
public final class Constants {
  /** The names in "A::B::C", and the module that has the first. */
  private record Path(RubyModule start, List<RubySymbol> names) {}

  private Constants() {}

  @Builtin("const_get")
  public static Object get(Context ctx, RubyModule self, Object name, @Nullable Object inherit) {
    boolean inherited = Reflection.trueByDefault(inherit);
    Path path = parse(ctx, self, name);
    Object value = path.start();
    boolean first = true;
    for (RubySymbol part : path.names()) {
      RubyModule module = toNamespace(ctx, value);
      value =
          ConstantLookup.valueOrMissing(
              ctx, find(ctx, module, part, inherited, first), module, part);
      first = false;
    }
    return value;
  }

  @Builtin("const_defined?")
  public static boolean isDefined(
      Context ctx, RubyModule self, Object name, @Nullable Object inherit) {
    return peek(ctx, parse(ctx, self, name), Reflection.trueByDefault(inherit)) != null;
  }

  @Builtin("const_source_location")
  public static Object sourceLocation(
      Context ctx, RubyModule self, Object name, @Nullable Object inherit) {
    Path path = parse(ctx, self, name);
    // An autoload has a place even while its file runs, when it does not count as defined.
    Constant own =
        path.names().size() == 1 ? path.start().constants.own(path.names().getFirst()) : null;
    Constant constant = own != null ? own : peek(ctx, path, Reflection.trueByDefault(inherit));
    if (constant == null) {
      return NIL;
    }
    return constant.location == null
        ? RubyArray.create(ctx)
        : Reflection.toArray(ctx, constant.location);
  }

  @Builtin("const_set")
  public static Object set(Context ctx, RubyModule self, RubySymbol name, Object value) {
    Definitions.setConstant(
        ctx, self, check(ctx, self, name), value, Backtrace.currentLocation(ctx));
    return value;
  }

  @Builtin(value = "remove_const", kind = Builtin.Kind.PRIVATE)
  public static Object remove(Context ctx, RubyModule self, RubySymbol name) {
    if (!Identifiers.isConstant(name)) {
      throw ctx.errors.nameError(
          "'" + name + "' is not allowed as a constant variable name", self, name);
    }
    self.checkFrozen(ctx);
    Constant constant = self.constants.own(name);
    if (constant == null) {

      throw ctx.errors.nameError("constant " + self + "::" + name + " not defined", self, name);
    } else if (constant.isDeprecated()) {
      Warnings.deprecated(ctx, "constant " + self + "::" + name + " is deprecated");
    }
    // Core may need a deferred class of its own later, so it must come into being first.
    ConstantLookup.Found loaded =
        constant.loader instanceof ConstantTable.Deferred
            ? ConstantLookup.findOwn(ctx, self, name)
            : null;
    self.constants.remove(name);
    return loaded != null ? loaded.value() : Values.orNil(constant.value);
  }

  @Builtin("const_missing")
  public static Object missing(Context ctx, RubyModule self, RubySymbol name) {
    Object title =
        ctx.send(self, "name") instanceof RubyString given ? given : Values.inspect(ctx, self);
    String prefix = self == ctx.classes.object ? "" : title + "::";
    throw ctx.errors.nameError("uninitialized constant " + prefix + name, self, name);
  }

  @Builtin("constants")
  public static Object list(Context ctx, RubyModule self, @Nullable Object inherit) {
    List<RubyModule> modules = new ArrayList<>(List.of(self));
    if (Reflection.trueByDefault(inherit)) {
      for (RubyModule ancestor : self.ancestors()) {
        if (ancestor == ctx.classes.object && self != ancestor) {
          break;
        }
        modules.add(ancestor);
      }
    }
    return publicNames(ctx, modules);
  }

  @Builtin(value = "constants", kind = Builtin.Kind.SINGLETON)
  public static Object reachable(
      Context ctx, RubyModule self, @Nullable Object inherit, Frame caller) {
    if (inherit != null || self != ctx.classes.module) {
      return list(ctx, self, inherit);
    }
    List<RubyModule> modules = new ArrayList<>();
    for (LexicalScope scope = caller.body.scope; scope != null; scope = scope.parent) {
      modules.add(scope.module);
    }
    Collections.addAll(modules, caller.body.scope.module.ancestors());
    return publicNames(ctx, modules);
  }

  @Builtin("private_constant")
  public static void makePrivate(Context ctx, RubyModule self, Object[] names) {
    warnIfNone(ctx, "private_constant", names);
    for (Object name : names) {
      self.constants.setPrivate(existing(ctx, self, name), true);
    }
  }

  @Builtin("public_constant")
  public static void makePublic(Context ctx, RubyModule self, Object[] names) {
    warnIfNone(ctx, "public_constant", names);
    for (Object name : names) {
      self.constants.setPrivate(existing(ctx, self, name), false);
    }
  }

  @Builtin("deprecate_constant")
  public static Object deprecate(Context ctx, RubyModule self, Object[] names) {
    warnIfNone(ctx, "deprecate_constant", names);
    for (Object name : names) {
      self.constants.deprecate(existing(ctx, self, name));
    }
    return self;
  }

  private static void warnIfNone(Context ctx, String method, Object[] names) {
    if (names.length == 0) {
      Warnings.verbose(ctx, method + " with no argument is just ignored");
    }
  }

  private static RubySymbol existing(Context ctx, RubyModule module, Object given) {
    module.checkFrozen(ctx);
    RubySymbol name = Convert.toSymbol(ctx, given);
    if (module.constants.own(name) == null) {
      throw ctx.errors.nameError("constant " + module + "::" + name + " not defined", module, name);
    }
    return name;
  }

  private static RubyArray publicNames(Context ctx, List<RubyModule> modules) {
    Set<RubySymbol> seen = new HashSet<>();
    RubyArray names = RubyArray.create(ctx);
    for (RubyModule module : modules) {
      for (RubySymbol name : module.constants.names()) {
        if (seen.add(name) && !Objects.requireNonNull(module.constants.own(name)).isPrivate()) {
          names.add(name);
        }
      }
    }
    return names;
  }

  private static ConstantLookup.@Nullable Found find(
      Context ctx, RubyModule module, RubySymbol name, boolean inherited, boolean topLevel) {
    return inherited
        ? ConstantLookup.findInherited(ctx, module, name, topLevel)
        : ConstantLookup.findOwn(ctx, module, name);
  }

  /** The constant at the end of the path, which is left unloaded. */
  private static @Nullable Constant peek(Context ctx, Path path, boolean inherited) {
    RubyModule module = path.start();
    int last = path.names().size() - 1;
    for (int i = 0; i < last; i++) {
      ConstantLookup.Found found = find(ctx, module, path.names().get(i), inherited, i == 0);
      if (found == null) {
        return null;
      }
      module = toNamespace(ctx, found.value());
    }
    RubySymbol name = path.names().getLast();
    return inherited
        ? ConstantLookup.peekInherited(ctx, module, name, last == 0)
        : ConstantLookup.peekOwn(ctx, module, name);
  }

  private static RubyModule toNamespace(Context ctx, Object value) {
    if (value instanceof RubyModule module) {
      return module;
    }
    throw ctx.errors.typeError(Values.inspect(ctx, value) + " does not refer to class/module");
  }

  private static Path parse(Context ctx, RubyModule module, Object given) {
    RubySymbol whole =
        given instanceof RubySymbol symbol
            ? symbol
            : (RubySymbol) StringBasics.toSymbol(ctx, Convert.toStr(ctx, given));
    if (given instanceof RubySymbol
        || !whole.name.contains("::")
        || whole.name.endsWith(":")
        || whole.name.contains(":::")) {
      return new Path(module, List.of(check(ctx, module, whole)));
    }
    boolean rooted = whole.name.startsWith("::");
    List<RubySymbol> names = new ArrayList<>();
    for (String part : whole.name.substring(rooted ? 2 : 0).split("::", -1)) {
      names.add(check(ctx, module, RubySymbol.of(part)));
    }
    return new Path(rooted ? ctx.classes.object : module, names);
  }

  private static RubySymbol check(Context ctx, RubyModule module, RubySymbol name) {
    if (!Identifiers.isConstant(name)) {
      throw ctx.errors.nameError("wrong constant name " + name, module, name);
    }
    return name;
  }
}
