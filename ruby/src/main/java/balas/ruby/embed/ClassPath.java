package balas.ruby.embed;

import balas.ruby.core.common.Paths;
import balas.ruby.host.Host;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The jars and folders that a program of the {@code balas} command takes Java classes from. */
final class ClassPath extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** By name, or every packaged app would carry java.sql and the modules that it needs. */
  private static final String DRIVER = "java.sql.Driver";

  private final Set<Class<?>> drivers = new HashSet<>();

  private ClassPath() {
    super("balas-class-path", new URL[0], ClassPath.class.getClassLoader());
  }

  /** Gives the runtime the module Java, with the classes that CLASSPATH names. */
  static void install(Context ctx) {
    ClassPath path = new ClassPath();
    // Libraries look for their services and resources there. Later threads inherit it.
    Thread.currentThread().setContextClassLoader(path);
    Ruby ruby = new Ruby(ctx.runtime, path);
    JavaMethod.define(
        RubyClass.singletonOf(ruby.java.defineModule()),
        "add_to_class_path",
        1,
        (caller, self, arguments, block) -> {
          String entry = Paths.toHostPath(caller, arguments[0]);
          if (!path.add(caller, entry)) {
            throw caller.errors.raise(ErrorClass.LOAD_ERROR, "no such jar or folder -- " + entry);
          }
          return ruby.bridge.answer(caller, path::registerDrivers);
        });
    // As for java itself, an entry of the variable need not exist.
    for (String entry :
        ctx.runtime.host.environment().getOrDefault("CLASSPATH", "").split(":", -1)) {
      if (!entry.isEmpty()) {
        path.add(ctx, entry);
      }
    }
    ruby.bridge.call(ctx, path::registerDrivers);
  }

  /** A jar, a folder of classes, or "folder/*" for its jars. False if there is no such thing. */
  private boolean add(Context ctx, String entry) {
    Host host = ctx.runtime.host;
    String full = entry.startsWith("/") ? entry : host.workingFolder() + "/" + entry;
    if (full.endsWith("/*")) {
      String folder = full.substring(0, full.length() - 1);
      if (!host.isFolder(folder)) {
        return false;
      }
      Object names = ctx.send(ctx.constant("Dir"), "children", RubyString.of(ctx, folder));
      Arrays.stream(Convert.toAry(ctx, names).toArray())
          .map(String::valueOf)
          .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .forEach(name -> add(ctx, folder + name));
      return true;
    } else if (!host.exists(full)) {
      return false;
    }
    try {
      addURL(Path.of(full).toUri().toURL());
      return true;
    } catch (MalformedURLException | InvalidPathException e) {
      throw ctx.errors.argumentError("Java cannot name this path: " + entry);
    }
  }

  /**
   * DriverManager gives a caller only the drivers that its own loader sees. Ruby's calls come from
   * Balas's classes, so each driver is registered behind a proxy that is among those.
   */
  private @Nullable Object registerDrivers() throws ReflectiveOperationException {
    if (findResource("META-INF/services/" + DRIVER) == null) {
      return null;
    }
    Class<?> type = loadClass(DRIVER);
    Method register = loadClass("java.sql.DriverManager").getMethod("registerDriver", type);
    for (Object driver : ServiceLoader.load(type, this)) {
      if (drivers.add(driver.getClass())) {
        register.invoke(
            null,
            Proxy.newProxyInstance(
                getParent(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> forward(driver, method, arguments)));
      }
    }
    return null;
  }

  private static @Nullable Object forward(Object driver, Method method, Object[] arguments)
      throws Throwable {
    try {
      return method.invoke(driver, arguments);
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
  }
}
