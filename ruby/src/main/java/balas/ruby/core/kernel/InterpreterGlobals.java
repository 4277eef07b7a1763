package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.module.Evaluation;
import balas.ruby.core.module.Procs;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The global variables that steer warnings and loading, and the methods about globals. */
@CoreModule("Kernel")
public final class InterpreterGlobals {
  /** A class rather than lambdas, which would each be linked at start-up. */
  private enum Computed implements GlobalVariable.Getter, GlobalVariable.Setter {
    VERBOSE,
    WARNING_LEVEL,
    CASE_FOLDING;

    @Override
    public Object get(Context ctx, SpecialVariables specials) {
      Object verbose = ctx.runtime.verbose;
      if (this == CASE_FOLDING) {
        Warnings.deprecated(ctx, "variable $= is no longer effective");
        return false;
      }
      return this == VERBOSE
          ? verbose
          : (Object) (verbose == NIL ? 0L : Values.isTruthy(verbose) ? 2L : 1L);
    }

    @Override
    public void set(Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
      if (this == VERBOSE) {
        ctx.runtime.verbose = Values.isTruthy(value) ? true : value;
      } else if (this == CASE_FOLDING) {
        Warnings.deprecated(ctx, "variable $= is no longer effective; ignored");
      } else {
        GlobalVariable.READ_ONLY.set(ctx, specials, name, value);
      }
    }
  }

  /** Runs the commands of {@code trace_var} after each assignment, newest first. */
  private static final class Tracer implements GlobalVariable.Setter {
    final List<Object> commands = new ArrayList<>();
    private final GlobalVariable variable;
    private final GlobalVariable.@Nullable Setter untraced;
    private boolean running;

    Tracer(GlobalVariable variable) {
      this.variable = variable;
      this.untraced = variable.setter;
    }

    @Override
    public void set(Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
      if (untraced != null) {
        untraced.set(ctx, specials, name, value);
      } else {
        variable.value = value;
        variable.assigned = true;
      }
      if (!running) {
        running = true;
        try {
          for (Object command : List.copyOf(commands)) {
            if (command instanceof RubyString code) {
              Frame top = Frame.emptyTopLevel(ctx.runtime);
              Evaluation.run(ctx, code, RubyBinding.of(ctx, top), null, null, top);
            } else {
              ctx.send(command, Names.CALL, value);
            }
          }
        } finally {
          running = false;
        }
      }
    }
  }

  private InterpreterGlobals() {}

  static void define(RubyRuntime runtime) {
    Globals globals = runtime.globals;
    Features features = Features.of(runtime);
    declare(globals, "$VERBOSE", "$-v", "$-w").defineComputed(Computed.VERBOSE, Computed.VERBOSE);
    declare(globals, "$-W").defineComputed(Computed.WARNING_LEVEL, Computed.WARNING_LEVEL);
    declare(globals, "$=").defineComputed(Computed.CASE_FOLDING, Computed.CASE_FOLDING);
    declare(globals, "$DEBUG", "$-d").define(false, null);
    declare(globals, "$LOAD_PATH", "$:", "$-I")
        .define(features.loadPath.entries, GlobalVariable.READ_ONLY);
    declare(globals, "$LOADED_FEATURES", "$\"").define(features.loaded, GlobalVariable.READ_ONLY);
    runtime.builtins.attach(LoadPathMethods.PATH, RubyClass.singletonOf(features.loadPath.entries));
  }

  private static GlobalVariable declare(Globals globals, String name, String... aliases) {
    for (String alias : aliases) {
      globals.alias(RubySymbol.of(alias), RubySymbol.of(name));
    }
    return globals.get(name);
  }

  @Builtin(value = "global_variables", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object globalVariables(Context ctx, Object self, SpecialVariables specials) {
    Set<RubySymbol> names = new LinkedHashSet<>(ctx.runtime.globals.names());
    if (specials.lastMatch != NIL) {
      RubyArray groups = Convert.toAry(ctx, ctx.send(specials.lastMatch, Names.TO_A));
      for (int group = 1; group < groups.size; group++) {
        if (groups.get(group) != NIL) {
          names.add(RubySymbol.of("$" + group));
        }
      }
    }
    return RubyArray.copyOf(ctx, names);
  }

  @Builtin(value = "trace_var", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object trace(
      Context ctx,
      Object self,
      RubySymbol name,
      @Nullable Object command,
      @Nullable RubyProc block) {
    if (command == NIL) {
      return untrace(ctx, self, name, null);
    }
    GlobalVariable variable = ctx.runtime.globals.get(name);
    Tracer tracer = variable.setter instanceof Tracer known ? known : new Tracer(variable);
    tracer.commands.addFirst(command != null ? command : Procs.required(ctx, block));
    variable.setter = tracer;
    ctx.runtime.globals.bindingsChanged();
    return NIL;
  }

  @Builtin(value = "untrace_var", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object untrace(
      Context ctx, Object self, RubySymbol name, @Nullable Object command) {
    if (!ctx.runtime.globals.names().contains(name)) {
      throw ctx.errors.nameError("undefined global variable " + name, self, name);
    }
    List<Object> commands =
        ctx.runtime.globals.get(name).setter instanceof Tracer tracer
            ? tracer.commands
            : new ArrayList<>();
    if (command != null && command != NIL) {
      return commands.remove(command) ? RubyArray.of(ctx, command) : NIL;
    }
    RubyArray removed = RubyArray.copyOf(ctx, commands);
    commands.clear();
    return removed;
  }
}
