package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.foreign.JavaMember;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The module Java, and a Ruby class for each Java class that the runtime has met. Their methods are
 * ordinary ones, so call sites cache them by the receiver's shape.
 */
final class JavaCalls {
  final RubyClass error;

  private final Ruby ruby;
  private final RubyRuntime runtime;
  private final JavaBridge bridge;

  /** Where Java's classes come from. Null unless they are granted. */
  private final @Nullable ClassLoader loader;

  private final List<Class<?>> exposed;
  private final Map<Class<?>, RubyClass> classes = new HashMap<>();
  private final RubyClass base;

  JavaCalls(Ruby ruby, @Nullable ClassLoader loader, List<Class<?>> exposed) {
    this.ruby = ruby;
    this.runtime = ruby.runtime;
    this.bridge = ruby.bridge;
    this.loader = loader;
    this.exposed = exposed;
    base = RubyClass.create(runtime.classes.object);
    base.allocator = Allocator.NONE;
    base.setName("Java::Object", true);
    error = RubyClass.create(runtime.classes.error(ErrorClass.STANDARD_ERROR));
    error.setName("Java::Error", true);
    JavaMethod.define(
        error,
        JavaBridge.THROWN,
        0,
        (ctx, self, arguments, block) ->
            Values.orNil(((RubyException) self).detail(JavaBridge.THROWN)));
    if (loader != null) {
      defineBasics(base);
      JavaMethod.define(
          base,
          "to_ruby",
          0,
          (ctx, self, arguments, block) -> new ToRuby(ruby, ctx).copy(bridge.target(ctx, self)));
    }
  }

  RubyModule defineModule() {
    RubyModule module = runtime.defineModule("Java");
    module.constants.set("Object", base);
    module.constants.set("Error", error);
    JavaMethod.define(
        RubyClass.singletonOf(module),
        "type",
        1,
        (caller, self, arguments, block) -> type(caller, arguments[0]));
    return module;
  }

  private void defineBasics(RubyClass owner) {
    for (String name : List.of("to_s", "inspect")) {
      JavaMethod.define(
          owner,
          name,
          0,
          (ctx, self, arguments, block) -> bridge.answer(ctx, bridge.target(ctx, self)::toString));
    }
    for (String name : List.of("==", "eql?")) {
      JavaMethod.define(
          owner,
          name,
          1,
          (ctx, self, arguments, block) ->
              bridge.answer(
                  ctx,
                  () ->
                      arguments[0] instanceof JavaObject other
                          && bridge.target(ctx, self).equals(other.value)));
    }
    JavaMethod.define(
        owner,
        "hash",
        0,
        (ctx, self, arguments, block) -> bridge.answer(ctx, bridge.target(ctx, self)::hashCode));
  }

  /** Without the grant the object has only the methods of its exposed types, if any. */
  Object wrap(Context ctx, Object value) {
    Class<?> type = value.getClass();
    RubyClass holder =
        loader != null
            ? classFor(ctx, type)
            : exposed.isEmpty() ? base : classes.computeIfAbsent(type, this::exposedClass);
    return new JavaObject(holder.bareShape, value);
  }

  private RubyClass exposedClass(Class<?> actual) {
    List<Class<?>> types = exposed.stream().filter(type -> type.isAssignableFrom(actual)).toList();
    if (types.isEmpty()) {
      return base;
    }
    RubyClass made = RubyClass.create(base);
    made.setName(types.getFirst().getName(), true);
    Map<List<Object>, Method> methods = new LinkedHashMap<>();
    for (Class<?> type : types) {
      for (Method method : type.getMethods()) {
        if (!Modifier.isStatic(method.getModifiers())
            && method.getDeclaringClass() != Object.class
            && method.trySetAccessible()) {
          methods.putIfAbsent(signatureOf(method), method);
        }
      }
    }
    defineMethods(made, types.getFirst(), methods.values());
    if (types.contains(actual) && actual.isRecord()) {
      defineRecord(made, actual);
    }
    if (types.stream().anyMatch(type -> type.isRecord() || type.isEnum())) {
      defineBasics(made);
    }
    return made;
  }

  /** Makes a record work in patterns, as a Data does. */
  private static void defineRecord(RubyClass made, Class<?> type) {
    JavaMethod.Action toHash =
        (ctx, self, arguments, block) -> {
          RubyHash hash = RubyHash.create(ctx);
          for (RecordComponent component : type.getRecordComponents()) {
            String name = component.getName();
            hash.put(ctx, RubySymbol.of(Implementation.snakeCase(name)), ctx.send(self, name));
          }
          return hash;
        };
    JavaMethod.define(made, "to_h", 0, toHash);
    JavaMethod.define(made, "deconstruct_keys", 1, toHash);
  }

  /** Makes an object's one abstract method a method of the top level. */
  void defineFunction(String name, Class<?> type, Object function) {
    String abstractName = Implementation.abstractMethods(type).getFirst();
    List<JavaMember> members =
        Arrays.stream(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .filter(method -> method.getName().equals(abstractName) && method.trySetAccessible())
            .map(JavaMember::of)
            .toList();
    RubyClass object = runtime.classes.object;
    ForeignMethod method =
        new ForeignMethod(
            object,
            name,
            -1,
            new JavaBridge(ruby, true, function),
            new Overloads(type, abstractName, members));
    method.visibility = Visibility.PRIVATE;
    object.methods.put(method);
  }

  private Object type(Context ctx, Object name) {
    String text = Convert.toStr(ctx, name).toString();
    try {
      return classFor(ctx, Class.forName(text, false, loader));
    } catch (ClassNotFoundException | LinkageError e) {
      throw ctx.errors.nameError("cannot load Java class " + text, NIL, name);
    }
  }

  private RubyClass classFor(Context ctx, Class<?> type) {
    RubyClass known = classes.get(type);
    if (known != null) {
      return known;
    }
    RubyClass made = RubyClass.create(base);
    made.setName(type.getName(), true);
    RubyClass statics = RubyClass.singletonOf(made);
    defineFields(made, statics, type);
    if (Iterable.class.isAssignableFrom(type)) {
      made.include(runtime.classes.enumerable);
      JavaMethod.define(
          made, "each", 0, (caller, self, arguments, block) -> each(caller, self, block));
    }
    Map<Boolean, List<Method>> methods =
        reachableMethods(type).stream()
            .collect(Collectors.partitioningBy(method -> Modifier.isStatic(method.getModifiers())));
    defineMethods(made, type, methods.getOrDefault(false, List.of()));
    defineMethods(statics, type, methods.getOrDefault(true, List.of()));
    List<JavaMember> constructors =
        Arrays.stream(type.getConstructors()).map(JavaMember::of).toList();
    define(statics, "new", -1, new Overloads(type, "new", constructors));
    JavaMethod.define(
        statics,
        "===",
        1,
        (caller, self, arguments, block) ->
            arguments[0] instanceof JavaObject held && type.isInstance(held.value));
    classes.put(type, made);
    return made;
  }

  private void defineMethods(RubyModule owner, Class<?> type, Collection<Method> methods) {
    Map<String, List<JavaMember>> byName = new LinkedHashMap<>();
    for (Method method : methods) {
      byName
          .computeIfAbsent(method.getName(), name -> new ArrayList<>())
          .add(JavaMember.of(method));
    }
    byName.forEach((name, members) -> define(owner, name, -1, new Overloads(type, name, members)));
  }

  private static List<Object> signatureOf(Method method) {
    return List.of(method.getName(), List.of(method.getParameterTypes()));
  }

  private void define(RubyModule owner, String name, int arity, Overloads overloads) {
    // Ruby calls these for its own ends.
    if (!name.equals("initialize") && !name.equals("inherited")) {
      for (String spelling : List.of(name, Implementation.snakeCase(name))) {
        owner.methods.putInitial(new ForeignMethod(owner, spelling, arity, bridge, overloads));
      }
    }
  }

  private void defineFields(RubyClass made, RubyClass statics, Class<?> type) {
    for (Field field : type.getFields()) {
      RubyClass owner = Modifier.isStatic(field.getModifiers()) ? statics : made;
      String name = field.getName();
      define(owner, name, 0, new Overloads(type, name, List.of(JavaMember.reading(field))));
      if (!Modifier.isFinal(field.getModifiers())) {
        define(owner, name + "=", 1, new Overloads(type, name, List.of(JavaMember.writing(field))));
      }
    }
    JavaMethod.define(
        statics,
        "const_missing",
        1,
        (ctx, self, arguments, block) -> {
          String name = Convert.toSymbol(ctx, arguments[0]).name;
          for (Field field : type.getFields()) {
            if (field.getName().equals(name) && Modifier.isStatic(field.getModifiers())) {
              Object value = bridge.answer(ctx, () -> field.get(null));
              if (Modifier.isFinal(field.getModifiers())
                  && (value instanceof Number || value instanceof JavaObject)) {
                // A real constant is cached, and folds. A copy that Ruby could change stays a copy.
                made.constants.set(name, value);
              }
              return value;
            }
          }
          throw ctx.errors.nameError(
              "uninitialized constant " + type.getName() + "::" + name, self, arguments[0]);
        });
  }

  /** Each public method, as declared by the nearest type that anyone may use. */
  private static Collection<Method> reachableMethods(Class<?> type) {
    Map<List<Object>, Method> bySignature = new LinkedHashMap<>();
    Deque<Class<?>> pending = new ArrayDeque<>(List.of(type));
    while (!pending.isEmpty()) {
      Class<?> next = pending.removeFirst();
      for (Method method : next.getMethods()) {
        Class<?> declarer = method.getDeclaringClass();
        if (Modifier.isPublic(declarer.getModifiers())
            && declarer.getModule().isExported(declarer.getPackageName())
            && (next == type || !Modifier.isStatic(method.getModifiers()))) {
          bySignature.putIfAbsent(signatureOf(method), method);
        }
      }
      pending.addAll(List.of(next.getInterfaces()));
      if (next.getSuperclass() != null) {
        pending.add(next.getSuperclass());
      }
    }
    return bySignature.values();
  }

  private Object each(Context ctx, Object self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each", Context.NO_ARGUMENTS, null);
    }
    Iterator<?> iterator =
        (Iterator<?>)
            Objects.requireNonNull(
                bridge.call(ctx, () -> ((Iterable<?>) bridge.target(ctx, self)).iterator()));
    while (Values.isTruthy(bridge.answer(ctx, iterator::hasNext))) {
      ctx.poll();
      block.call(ctx, bridge.answer(ctx, iterator::next));
    }
    return self;
  }
}
