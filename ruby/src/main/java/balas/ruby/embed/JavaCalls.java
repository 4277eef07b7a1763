package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.foreign.Bridge;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.foreign.JavaMember;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
import org.jspecify.annotations.Nullable;

/**
 * The module Java, and a Ruby class for each Java class that the runtime has met. Their methods are
 * ordinary ones, so call sites cache them by the receiver's shape.
 */
final class JavaCalls extends Bridge {
  /** The detail of a Java::Error that holds what Java threw. */
  static final String THROWN = "java_exception";

  /** Runs Java code that is not ours. */
  interface Foreign {
    @Nullable Object run() throws ReflectiveOperationException;
  }

  private final Conversion conversion;
  private final RubyRuntime runtime;
  private final Outcall outcall;
  private final boolean granted;
  private final ClassLoader loader =
      Objects.requireNonNullElse(
          Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
  private final Map<Class<?>, RubyClass> classes = new HashMap<>();
  private final RubyClass base;
  private final RubyClass error;

  JavaCalls(RubyRuntime runtime, Runner runner, Conversion conversion, boolean granted) {
    this.runtime = runtime;
    this.outcall = runner.outcall;
    this.conversion = conversion;
    this.granted = granted;
    base = RubyClass.create(runtime.classes.object);
    base.allocator = Allocator.NONE;
    base.setName("Java::Object", true);
    error = RubyClass.create(runtime.classes.error(ErrorClass.STANDARD_ERROR));
    if (granted) {
      runtime.defineLazily(runtime.classes.object, "Java", this::defineModule);
      defineBasics();
    }
  }

  private void defineModule(Context ctx) {
    RubyModule module = runtime.defineModule("Java");
    module.constants.set("Object", base);
    module.constants.set("Error", error);
    JavaMethod.define(
        RubyClass.singletonOf(module),
        "type",
        1,
        (caller, self, arguments, block) -> type(caller, arguments[0]));
  }

  private void defineBasics() {
    error.setName("Java::Error", true);
    JavaMethod.define(
        error,
        THROWN,
        0,
        (ctx, self, arguments, block) -> Values.orNil(((RubyException) self).detail(THROWN)));
    for (String name : List.of("to_s", "inspect")) {
      JavaMethod.define(
          base,
          name,
          0,
          (ctx, self, arguments, block) -> call(ctx, () -> target(ctx, self).toString()));
    }
    for (String name : List.of("==", "eql?")) {
      JavaMethod.define(
          base,
          name,
          1,
          (ctx, self, arguments, block) ->
              call(
                  ctx,
                  () ->
                      arguments[0] instanceof JavaObject other
                          && target(ctx, self).equals(other.value)));
    }
    JavaMethod.define(
        base,
        "hash",
        0,
        (ctx, self, arguments, block) -> call(ctx, () -> target(ctx, self).hashCode()));
  }

  /** Without the grant the object has no Java methods, and can only be handed back. */
  Object wrap(Context ctx, Object value) {
    return new JavaObject((granted ? classFor(ctx, value.getClass()) : base).bareShape, value);
  }

  @Override
  public Object target(Context ctx, Object self) {
    if (self instanceof JavaObject held) {
      return held.value;
    }
    throw ctx.errors.wrongType(self, "Java::Object");
  }

  /** The usual cases come first, in a method small enough for HotSpot to inline. */
  @Override
  public @Nullable Object toJava(Context ctx, Object value, Class<?> type) {
    if (value instanceof JavaObject held) {
      return held.value;
    }
    return value instanceof Number && type.isInstance(value)
        ? value
        : conversion.toFitting(ctx, value, type);
  }

  @Override
  public Object toRuby(Context ctx, @Nullable Object value) {
    return value instanceof Long || value instanceof Double
        ? value
        : conversion.fromMember(ctx, value);
  }

  @Override
  public void enter(Context ctx) {
    outcall.begin(ctx);
  }

  @Override
  public void leave() {
    outcall.end();
  }

  @Override
  public Unwind leaveBy(Context ctx, Throwable thrown) {
    leave();
    return translate(ctx, thrown);
  }

  /** Runs Java code, which may call back, and gives Ruby its result or its exception. */
  private Object call(Context ctx, Foreign code) {
    return toRuby(ctx, callRaw(ctx, code));
  }

  private @Nullable Object callRaw(Context ctx, Foreign code) {
    enter(ctx);
    try {
      Object result = code.run();
      leave();
      return result;
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      throw leaveBy(ctx, e);
    }
  }

  private Unwind translate(Context ctx, Throwable thrown) {
    if (thrown instanceof Unwind
        || thrown instanceof StackOverflowError
        || thrown instanceof OutOfMemoryError) {
      return Unwind.from(ctx, thrown);
    } else if (thrown instanceof RubyError passed
        && passed.raised != null
        && passed.raised.exception.realClass().runtime == runtime) {
      return passed.raised;
    }
    return ctx.errors.raise(error, thrown.toString()).with(THROWN, wrap(ctx, thrown));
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
    Map<String, List<JavaMember>> ofInstances = new LinkedHashMap<>();
    Map<String, List<JavaMember>> ofClass = new LinkedHashMap<>();
    for (Method method : reachableMethods(type)) {
      (Modifier.isStatic(method.getModifiers()) ? ofClass : ofInstances)
          .computeIfAbsent(method.getName(), name -> new ArrayList<>())
          .add(JavaMember.of(method));
    }
    ofClass.put("new", Arrays.stream(type.getConstructors()).map(JavaMember::of).toList());
    ofInstances.forEach(
        (name, methods) -> define(made, name, -1, new Overloads(type, name, methods)));
    ofClass.forEach(
        (name, methods) -> define(statics, name, -1, new Overloads(type, name, methods)));
    JavaMethod.define(
        statics,
        "===",
        1,
        (caller, self, arguments, block) ->
            arguments[0] instanceof JavaObject held && type.isInstance(held.value));
    classes.put(type, made);
    return made;
  }

  private void define(RubyModule owner, String name, int arity, Overloads overloads) {
    // Ruby calls these for its own ends.
    if (!name.equals("initialize") && !name.equals("inherited")) {
      for (String spelling : List.of(name, Implementation.snakeCase(name))) {
        owner.methods.putInitial(new ForeignMethod(owner, spelling, arity, this, overloads));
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
              Object value = call(ctx, () -> field.get(null));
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
          bySignature.putIfAbsent(
              List.of(method.getName(), List.of(method.getParameterTypes())), method);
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
                callRaw(ctx, () -> ((Iterable<?>) target(ctx, self)).iterator()));
    while (Values.isTruthy(call(ctx, iterator::hasNext))) {
      ctx.poll();
      block.call(ctx, call(ctx, iterator::next));
    }
    return self;
  }
}
