package balas.ruby.embed;

import java.io.IOException;
import java.io.Reader;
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
 * variables. The cause of each ScriptException is a {@link RubyError}.
 */
public final class RubyScriptEngine extends AbstractScriptEngine
    implements Compilable, Invocable, AutoCloseable {
  private final ScriptEngineFactory factory;
  private final Ruby ruby;

  /** The context of the script that is running, if it is running as a script. */
  private volatile @Nullable ScriptContext active;

  RubyScriptEngine(ScriptEngineFactory factory, Ruby.Builder settings) {
    this.factory = factory;
    this.ruby =
        settings.open(
            new TextStreams.Input(() -> current().getReader()),
            new TextStreams.Output(() -> current().getWriter()),
            new TextStreams.Output(() -> current().getErrorWriter()));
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
    RubyValue target = valueOf(receiver);
    Object found =
        checked(() -> ruby.runner.run(ctx -> Implementation.rubyName(ctx, target.value, name)));
    if (found == null) {
      throw new NoSuchMethodException(name);
    }
    return checked(() -> target.call((String) found, arguments));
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
    RubyValue target = valueOf(receiver);
    return type.cast(
        ruby.runner.run(
            ctx ->
                Conversion.cost(ctx, target.value, type) < Conversion.NO_FIT
                    ? ruby.conversion.toFitting(ctx, target.value, type)
                    : null));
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

  private RubyValue valueOf(@Nullable Object receiver) {
    if (receiver == null || (receiver instanceof RubyValue held && held.ruby != ruby)) {
      throw new IllegalArgumentException("not an object of this engine: " + receiver);
    }
    return (RubyValue)
        Objects.requireNonNull(
            ruby.runner.run(
                ctx ->
                    new RubyValue(ruby, ruby.conversion.copyAll(ctx, new Object[] {receiver})[0])));
  }

  private static <T extends @Nullable Object> T checked(Supplier<T> call) throws ScriptException {
    try {
      return call.get();
    } catch (RubyError error) {
      ScriptException wrapper = new ScriptException(error.getMessage());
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
      ScriptContext before = active;
      active = given;
      try {
        return checked(() -> script.run(values));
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
    return given.getScopes().stream()
        .map(given::getBindings)
        .filter(Objects::nonNull)
        .flatMap(bindings -> bindings.keySet().stream())
        .filter(Script::isLocalName)
        .distinct()
        .sorted()
        .toList();
  }
}
