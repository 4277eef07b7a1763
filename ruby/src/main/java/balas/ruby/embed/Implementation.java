package balas.ruby.embed;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Java interface whose methods are a Ruby object's.
 *
 * @param type the interface, whose arguments may say what its methods return
 */
record Implementation(RubyValue target, JavaType type, Sender sender) implements InvocationHandler {
  /** Calls a method of the target, and converts the result. */
  interface Sender {
    @Nullable Object send(Context ctx, String method, Object[] arguments, JavaType result);
  }

  private static final Object USE_DEFAULT = new Object();
  private static final Pattern WORD_BREAK =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  static Object of(RubyValue target, JavaType type) {
    Ruby ruby = target.ruby;
    return of(
        target,
        type,
        (ctx, method, arguments, result) ->
            resultOf(
                ruby, ctx, new ToRuby(ruby, ctx).send(target.value, method, arguments), result));
  }

  static Object of(RubyValue target, JavaType type, Sender sender) {
    Class<?> raw = type.raw();
    return Proxy.newProxyInstance(
        raw.getClassLoader(), new Class<?>[] {raw}, new Implementation(target, type, sender));
  }

  /** What a Java method of that type returns for Ruby's value. */
  static @Nullable Object resultOf(Ruby ruby, Context ctx, Object value, JavaType type) {
    if (type.raw() == void.class) {
      return null;
    }
    return type.raw() == boolean.class
        ? (Object) Values.isTruthy(value)
        : new ToJava(ruby, ctx).convert(value, type);
  }

  static String snakeCase(String name) {
    return WORD_BREAK.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  /** Those methods that an implementation must supply, by name. */
  static List<String> abstractMethods(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .filter(method -> !(method.getName().equals("equals") && method.getParameterCount() == 1))
        .map(Method::getName)
        .distinct()
        .toList();
  }

  static boolean isFunctional(Class<?> type) {
    return type.isInterface() && !type.isSealed() && abstractMethods(type).size() == 1;
  }

  /** The name under which the object has a method that Java calls {@code name}, if it has. */
  static @Nullable String rubyName(Context ctx, Object object, String name) {
    for (String spelling : List.of(name, snakeCase(name))) {
      if (Dispatch.respondsTo(ctx, object, RubySymbol.of(spelling), true)) {
        return spelling;
      }
    }
    return null;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given)
      throws Throwable {
    Object[] arguments = given == null ? Context.NO_ARGUMENTS : given;
    if (method.getDeclaringClass() == Object.class) {
      return switch (method.getName()) {
        case "equals" -> Values.isIdentical(proxy, Values.orNil(arguments[0]));
        case "hashCode" -> System.identityHashCode(proxy);
        default -> target.toString();
      };
    }
    Object result = target.ruby.run(ctx -> forward(ctx, method, arguments));
    return result == USE_DEFAULT
        ? InvocationHandler.invokeDefault(proxy, method, arguments)
        : result;
  }

  private @Nullable Object forward(Context ctx, Method method, Object[] arguments) {
    String name =
        target.value instanceof RubyProc
            ? (method.isDefault() ? null : "call")
            : rubyName(ctx, target.value, method.getName());
    if (name == null && method.isDefault()) {
      return USE_DEFAULT;
    }
    return sender.send(
        ctx,
        name == null ? snakeCase(method.getName()) : name,
        arguments,
        type.resolve(method.getGenericReturnType()));
  }
}
