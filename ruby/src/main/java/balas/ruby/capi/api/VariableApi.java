package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Callback;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyModule;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Instance, class and global variables. */
final class VariableApi {
  private static final String HIDDEN = "C ";

  private VariableApi() {}

  @Api(
      value = {
        "VALUE rb_ivar_get(VALUE, ID)",
        "VALUE rb_attr_get(VALUE, ID)",
        "VALUE rb_iv_get(VALUE, const char *)"
      },
      effect = Api.Effect.QUIET)
  static @Nullable Object get(Caller c, long holder, RubySymbol name) {
    return c.result(holder) instanceof RubyBasicObject object
        ? object.getField(fieldOf(c, name))
        : null;
  }

  @Api({"VALUE rb_ivar_set(VALUE, ID, VALUE)", "VALUE rb_iv_set(VALUE, const char *, VALUE)"})
  static long set(Caller c, long holder, RubySymbol name, long value) {
    ObjectApi.checkFrozen(c, holder);
    ((RubyBasicObject) c.result(holder)).setField(fieldOf(c, name), c.object(value));
    return value;
  }

  @Api(value = "VALUE rb_ivar_defined(VALUE, ID)", effect = Api.Effect.QUIET)
  static boolean isDefined(Caller c, long holder, RubySymbol name) {
    return get(c, holder, name) != null;
  }

  /** Core has hidden fields of its own, which must not meet C's. */
  private static RubySymbol fieldOf(Caller c, RubySymbol name) {
    return name.name.startsWith("@")
        ? name
        : c.bridge.hiddenFields.computeIfAbsent(
            name, key -> RubySymbol.of(HIDDEN.concat(key.name)));
  }

  private static Map<RubySymbol, Object> variablesOf(Object holder) {
    Map<RubySymbol, Object> variables = new LinkedHashMap<>();
    if (holder instanceof RubyModule module) {
      variables.putAll(module.classVariables);
    }
    if (holder instanceof RubyBasicObject object) {
      Fields.all(object)
          .forEach(
              (field, value) -> {
                if (field.name.startsWith("@")) {
                  variables.put(field, value);
                } else if (field.name.startsWith(HIDDEN)) {
                  variables.put(RubySymbol.of(field.name.substring(HIDDEN.length())), value);
                }
              });
    }
    return variables;
  }

  @Api("st_index_t rb_ivar_count(VALUE)")
  static int count(Object holder) {
    return variablesOf(holder).size();
  }

  @Api("void rb_ivar_foreach(VALUE, balas_function, st_data_t)")
  static void each(Caller c, Object holder, long function, long data) {
    for (Map.Entry<RubySymbol, Object> variable : variablesOf(holder).entrySet()) {
      if ((int) c.callBack(function, c.id(variable.getKey()), c.value(variable.getValue()), data)
          == Shared.STOP) {
        return;
      }
    }
  }

  @Api("void rb_copy_generic_ivar(VALUE, VALUE)")
  static void copy(Caller c, RubyBasicObject to, Object from) {
    to.checkFrozen(c.ctx);
    variablesOf(from).forEach((name, value) -> to.setField(fieldOf(c, name), value));
  }

  @Api("void rb_free_generic_ivar(VALUE)")
  static void removeAll(Caller c, RubyBasicObject object) {
    variablesOf(object).keySet().forEach(name -> Fields.remove(object, fieldOf(c, name)));
  }

  @Api("VALUE rb_cvar_get(VALUE, ID)")
  static Object classVariable(Caller c, RubyModule module, RubySymbol name) {
    Object own = name.name.startsWith("@@") ? null : module.getField(fieldOf(c, name));
    return own != null ? own : ClassVariables.get(c.ctx, module, name);
  }

  @Api("VALUE rb_cvar_defined(VALUE, ID)")
  static boolean hasClassVariable(Caller c, RubyModule module, RubySymbol name) {
    return ClassVariables.holder(c.ctx, module, name) != null
        || module.getField(fieldOf(c, name)) != null;
  }

  @Api("void rb_cvar_set(VALUE, ID, VALUE)")
  static void setClassVariable(Context ctx, RubyModule module, RubySymbol name, Object value) {
    ClassVariables.set(ctx, module, name, value);
  }

  @Api("VALUE rb_cv_get(VALUE, const char *)")
  static Object namedClassVariable(Context ctx, RubyModule module, RubySymbol name) {
    return ClassVariables.get(ctx, module, checked(ctx, module, name));
  }

  @Api({
    "void rb_cv_set(VALUE, const char *, VALUE)",
    "void rb_define_class_variable(VALUE, const char *, VALUE)"
  })
  static void setNamedClassVariable(Context ctx, RubyModule module, RubySymbol name, Object value) {
    ClassVariables.set(ctx, module, checked(ctx, module, name), value);
  }

  private static RubySymbol checked(Context ctx, RubyModule module, RubySymbol name) {
    if (!SymbolApi.isClassVariable(name)) {
      throw ctx.errors.nameError("'" + name + "' is not a class variable name", module, name);
    }
    return name;
  }

  private static GlobalVariable global(Context ctx, String name) {
    return ctx.runtime.globals.get(name.startsWith("$") ? name : "$" + name);
  }

  @Api("VALUE rb_gv_get(const char *)")
  static Object getGlobal(Caller c, String name) {
    GlobalVariable variable = global(c.ctx, name);
    return variable.get(c.ctx, variable.frameLocal ? specials(c) : null);
  }

  @Api("VALUE rb_gv_set(const char *, VALUE)")
  static Object setGlobal(Caller c, String name, Object value) {
    GlobalVariable variable = global(c.ctx, name);
    variable.set(c.ctx, variable.frameLocal ? specials(c) : null, variable.name, value);
    return value;
  }

  private static SpecialVariables specials(Caller c) {
    return CallApi.frame(c).specials();
  }

  @Api(value = "VALUE rb_backref_get(void)", effect = Api.Effect.FRAME)
  static Object lastMatch(Caller c) {
    return getGlobal(c, "$~");
  }

  @Api(value = "void rb_backref_set(VALUE)", effect = Api.Effect.FRAME)
  static void setLastMatch(Caller c, Object match) {
    specials(c).lastMatch = match;
  }

  @Api(value = "VALUE rb_lastline_get(void)", effect = Api.Effect.FRAME)
  static Object lastLine(Caller c) {
    return specials(c).lastLine;
  }

  @Api(value = "void rb_lastline_set(VALUE)", effect = Api.Effect.FRAME)
  static void setLastLine(Caller c, Object line) {
    specials(c).lastLine = line;
  }

  @Api("void rb_define_hooked_variable(const char *, VALUE *, balas_function, balas_function)")
  static void defineHooked(Caller c, String name, long place, long getter, long setter) {
    Callback hook = new Callback(c, 0, place);
    define(
        c,
        name,
        hook,
        getter,
        setter != 0
            ? setterOf(hook, setter)
            : (ctx, _, _, value) -> hook.enter(ctx, inner -> store(inner, place, value)));
  }

  @Api("void rb_define_readonly_variable(const char *, const VALUE *)")
  static void defineReadOnly(Caller c, String name, long place) {
    define(c, name, new Callback(c, 0, place), 0, GlobalVariable.READ_ONLY);
  }

  @Api("void rb_define_virtual_variable(const char *, balas_function, balas_function)")
  static void defineVirtual(Caller c, String name, long getter, long setter) {
    Callback hook = new Callback(c, 0, 0);
    GlobalVariable variable = global(c.ctx, name);
    variable.value = getter == 0 ? false : NIL;
    define(c, name, hook, getter, setter == 0 ? GlobalVariable.READ_ONLY : setterOf(hook, setter));
  }

  private static Object store(Caller c, long place, Object value) {
    if (place != 0) {
      Memory.setWord(place, c.value(value));
    }
    return value;
  }

  private static GlobalVariable.Setter setterOf(Callback hook, long function) {
    return (ctx, _, name, value) ->
        hook.enter(ctx, c -> c.call(function, c.value(value), c.id(name), hook.data));
  }

  private static void define(
      Caller c, String name, Callback hook, long getter, GlobalVariable.Setter setter) {
    GlobalVariable variable = global(c.ctx, name);
    long place = hook.data;
    if (place != 0) {
      c.bridge.sweeper.register(place);
    }
    Function<Caller, Object> read =
        inner ->
            getter != 0
                ? inner.result(inner.call(getter, inner.id(variable.name), place))
                : place != 0 ? inner.result(Memory.word(place)) : variable.value;
    variable.defineComputed((ctx, _) -> hook.enter(ctx, read), setter);
    c.ctx.runtime.globals.bindingsChanged();
  }
}
