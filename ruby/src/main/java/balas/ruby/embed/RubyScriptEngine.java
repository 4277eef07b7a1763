package balas.ruby.embed;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Ruby} as a script engine, for one thread at a time. A script sees the bindings as local
 * variables, or as globals if their names begin with "$", and its changes to their collections
 * reach Java when it ends. The cause of each ScriptException is a {@link RubyError}.
 */
public final class RubyScriptEngine extends AbstractScriptEngine
    implements Compilable, Invocable, AutoCloseable {
  private final ScriptEngineFactory factory;
  private final Ruby ruby;
  private final ScriptScope scope;

  /** The context of the script that is running, if it is running as a script. */
  private volatile @Nullable ScriptContext active;

  RubyScriptEngine(ScriptEngineFactory factory, Ruby.Builder settings) {
    this.factory = factory;
    this.ruby =
        settings.open(
            new TextStreams.Input(() -> current().getReader()),
            new TextStreams.Output(() -> current().getWriter()),
            new TextStreams.Output(() -> current().getErrorWriter()));
    this.scope = new ScriptScope(ruby);
  }

  private ScriptContext current() {
    return Objects.requireNonNullElse(active, context);
  }

  /** The runtime, for {@link Ruby#interrupt} and the rest of the typed API. */
  public Ruby ruby() {
    return ruby;
  }

  @Override
  public @Nullable Object eval(String script, ScriptContext given) throws ScriptException {
    return new Compiled(script, given).eval(given);
  }

  @Override
  public @Nullable Object eval(Reader reader, ScriptContext given) throws ScriptException {
    return eval(read(reader), given);
  }

  @Override
  public CompiledScript compile(String script) throws ScriptException {
    return new Compiled(script, context);
  }

  @Override
  public CompiledScript compile(Reader reader) throws ScriptException {
    return compile(read(reader));
  }

  @Override
  public @Nullable Object invokeFunction(String name, Object... arguments)
      throws ScriptException, NoSuchMethodException {
    return invokeMethod(ruby.main(), name, arguments);
  }

  @Override
  public @Nullable Object invokeMethod(Object receiver, String name, Object... arguments)
      throws ScriptException, NoSuchMethodException {
    Objects.requireNonNull(name);
    checkReceiver(receiver);
    Object[] given = arguments == null ? Context.NO_ARGUMENTS : arguments;
    Object found =
        checked(
            () ->
                ruby.run(ctx -> methodFor(ctx, new ToRuby(ruby, ctx).copy(receiver), name, given)));
    if (found == null) {
      throw new NoSuchMethodException(name);
    }
    return checked(() -> ruby.run(ctx -> send(ctx, receiver, (String) found, given, JavaType.ANY)));
  }

  /** Ruby's name for the method, unless it is missing or takes another number of arguments. */
  private static @Nullable String methodFor(
      Context ctx, Object receiver, String name, Object[] arguments) {
    String found = Implementation.rubyName(ctx, receiver, name);
    if (found == null) {
      return null;
    }
    long count =
        Arrays.stream(arguments)
            .filter(each -> !(each instanceof Block || each instanceof Keywords))
            .count();
    RubyMethod method = Dispatch.find(ctx, receiver, RubySymbol.of(found));
    List<String> kinds = method.parameters().stream().map(Parameters.Description::kind).toList();
    int required = Collections.frequency(kinds, "req");
    boolean tooFew = arguments.length < required;
    boolean tooMany =
        !kinds.contains("rest") && count > required + Collections.frequency(kinds, "opt");
    return tooFew || tooMany ? null : found;
  }

  private @Nullable Object send(
      Context ctx, Object receiver, String method, Object[] arguments, JavaType result) {
    return scope.run(
        ctx,
        current(),
        (inside, toRuby) -> toRuby.prepareSend(toRuby.copy(receiver), method, arguments),
        result);
  }

  @Override
  public <T> @Nullable T getInterface(Class<T> type) {
    return getInterface(ruby.main(), type);
  }

  @Override
  public <T> @Nullable T getInterface(Object receiver, Class<T> type) {
    if (type == null || !type.isInterface()) {
      throw new IllegalArgumentException("not an interface: " + type);
    }
    checkReceiver(receiver);
    return type.cast(ruby.run(ctx -> implement(ctx, receiver, type)));
  }

  private @Nullable Object implement(Context ctx, Object receiver, Class<?> type) {
    RubyValue target = new RubyValue(ruby, new ToRuby(ruby, ctx).copy(receiver));
    if (Fit.cost(ctx, target.value, type) >= Fit.NONE) {
      return null;
    } else if (type.isInstance(receiver)) {
      return receiver;
    }
    return Implementation.of(
        target,
        JavaType.of(type),
        (inside, method, arguments, result) -> send(inside, target, method, arguments, result));
  }

  @Override
  public Bindings createBindings() {
    return new SimpleBindings();
  }

  @Override
  public ScriptEngineFactory getFactory() {
    return factory;
  }

  @Override
  public void close() {
    ruby.close();
  }

  private void checkReceiver(@Nullable Object receiver) {
    if (receiver == null || (receiver instanceof RubyValue held && held.ruby != ruby)) {
      throw new IllegalArgumentException("not an object of this engine: " + receiver);
    }
  }

  private static <T extends @Nullable Object> T checked(Supplier<T> call) throws ScriptException {
    try {
      return call.get();
    } catch (RubyError error) {
      StackTraceElement place = error.place();
      ScriptException wrapper =
          place == null
              ? new ScriptException(error.getMessage())
              : new ScriptException(
                  error.rubyMessage() + " (" + error.rubyClass() + ")",
                  place.getFileName(),
                  place.getLineNumber());
      wrapper.initCause(error);
      throw wrapper;
    }
  }

  private static String read(Reader reader) throws ScriptException {
    try {
      return reader.readAllAsString();
    } catch (IOException e) {
      throw new ScriptException(e);
    }
  }

  /** Ruby's grammar depends on which names are variables, so other names mean another parse. */
  private final class Compiled extends CompiledScript {
    private final String code;
    private final String file;
    private List<String> names;
    private Script script;

    Compiled(String code, ScriptContext given) throws ScriptException {
      this.code = code;
      this.file = Objects.toString(given.getAttribute(FILENAME), Ruby.UNNAMED);
      this.names = namesIn(given);
      this.script = parse(file, code, names);
    }

    @Override
    public @Nullable Object eval(ScriptContext given) throws ScriptException {
      List<String> wanted = namesIn(given);
      if (!wanted.equals(names)) {
        script = parse(file, code, wanted);
        names = wanted;
      }
      Object[] values = names.stream().map(given::getAttribute).toArray();
      Script parsed = script;
      ScriptScope.Preparation running =
          (ctx, toRuby) -> {
            Object[] copies = toRuby.copyAll(values);
            return () -> parsed.run(ctx, copies);
          };
      ScriptContext before = active;
      active = given;
      try {
        return checked(() -> ruby.run(ctx -> scope.run(ctx, given, running, JavaType.ANY)));
      } finally {
        active = before;
      }
    }

    @Override
    public ScriptEngine getEngine() {
      return RubyScriptEngine.this;
    }
  }

  private Script parse(String file, String code, List<String> names) throws ScriptException {
    return checked(() -> ruby.compile(file, code, names.toArray(String[]::new)));
  }

  private static List<String> namesIn(ScriptContext given) {
    return ScriptScope.namesIn(given, Script::isLocalName);
  }
}
