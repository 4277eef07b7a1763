package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.host.OsError;
import balas.ruby.host.OwnProcess;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What ENV stands on: the host's variables, as frozen strings. */
public final class EnvironmentPrimitives {
  private EnvironmentPrimitives() {}

  /** {@code role} is "name" or "value". */
  private static String toHost(Context ctx, RubyString string, String role) {
    if (!string.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError(
          "bad environment variable "
              + role
              + ": ASCII incompatible encoding: "
              + string.encoding());
    }
    String text = Paths.toHost(string);
    if (text.indexOf(0) >= 0) {
      throw ctx.errors.argumentError("bad environment variable " + role + ": contains null byte");
    }
    return text;
  }

  private static RubyString toRuby(Context ctx, String text) {
    RubyString string = Folders.external(ctx, text, Encodings.locale(ctx));
    string.freeze();
    return string;
  }

  @Primitive("env_get")
  public static @Nullable RubyString get(Context ctx, RubyString name) {
    String value = ctx.runtime.host.environment().get(toHost(ctx, name, "name"));
    return value == null ? null : toRuby(ctx, value);
  }

  @Primitive("env_set")
  public static void set(Context ctx, RubyString name, Object value) {
    String key = toHost(ctx, name, "name");
    if (value == NIL) {
      ctx.runtime.host.environment().remove(key);
      export(ctx, key, null);
      return;
    }
    String text = toHost(ctx, Convert.toStr(ctx, value), "value");
    if (key.isEmpty() || key.contains("=")) {
      throw Errno.raise(ctx, OsError.EINVAL, "setenv(" + key + ")");
    }
    ctx.runtime.host.environment().put(key, text);
    export(ctx, key, text);
  }

  /** C libraries read the process's own, which an embedded runtime leaves alone. */
  private static void export(Context ctx, String name, @Nullable String value) {
    if (ctx.runtime.host.posix().process() instanceof OwnProcess process) {
      process.setVariable(name, value);
    }
  }

  @Primitive("env_hash")
  public static RubyHash toHash(Context ctx) {
    RubyHash all = RubyHash.create(ctx);
    for (Map.Entry<String, String> variable :
        new ArrayList<>(ctx.runtime.host.environment().entrySet())) {
      all.put(ctx, toRuby(ctx, variable.getKey()), toRuby(ctx, variable.getValue()));
    }
    return all;
  }

  @Primitive("to_str")
  public static RubyString toText(RubyString string) {
    return string;
  }

  @Primitive("to_hash")
  public static RubyHash toTable(RubyHash hash) {
    return hash;
  }
}
