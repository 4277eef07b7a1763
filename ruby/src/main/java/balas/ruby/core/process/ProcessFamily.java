package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.Family;
import balas.ruby.host.Linux;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.List;

/** Sets up the globals that describe the process, and leaves Process until it is named. */
public final class ProcessFamily implements Family {
  private static final List<String> CLOCKS =
      List.of(
          "REALTIME",
          "MONOTONIC",
          "PROCESS_CPUTIME_ID",
          "THREAD_CPUTIME_ID",
          "MONOTONIC_RAW",
          "REALTIME_COARSE",
          "MONOTONIC_COARSE",
          "BOOTTIME",
          "REALTIME_ALARM",
          "BOOTTIME_ALARM",
          "",
          "TAI");

  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    Globals globals = runtime.globals;
    globals
        .get("$?")
        .defineComputed((ctx, specials) -> Children.lastStatus(ctx), GlobalVariable.READ_ONLY);
    globals
        .get("$$")
        .defineComputed((ctx, specials) -> runtime.host.processId(), GlobalVariable.READ_ONLY);
    globals.get("$0").define(NIL, ProgramName::set);
    globals.alias(RubySymbol.of("$PROGRAM_NAME"), RubySymbol.of("$0"));
    RubyArray arguments = RubyArray.create(runtime.mainContext);
    globals.get("$*").define(arguments, GlobalVariable.READ_ONLY);
    runtime.classes.object.constants.set("ARGV", arguments);
    UnsupportedMethod.define(runtime.classes.kernel, "fork", Visibility.PRIVATE);
    UnsupportedMethod.define(
        RubyClass.singletonOf(runtime.classes.kernel), "fork", Visibility.PUBLIC);
    runtime.defineLazily(runtime.classes.object, "Process", ProcessFamily::defineProcess);
  }

  private static void defineProcess(Context ctx) {
    RubyRuntime runtime = ctx.runtime;
    RubyModule process = runtime.defineModule("Process");
    for (String name : List.of("fork", "_fork", "daemon")) {
      UnsupportedMethod.define(RubyClass.singletonOf(process), name, Visibility.PUBLIC);
    }
    number(process, "CLOCK_", CLOCKS);
    number(process, "PRIO_", List.of("PROCESS", "PGRP", "USER"));
    number(process, "RLIMIT_", Resources.NAMES);
    process.constants.set("WNOHANG", (long) Linux.WNOHANG);
    process.constants.set("WUNTRACED", (long) Linux.WUNTRACED);
    for (String name : Resources.UNLIMITED) {
      process.constants.set("RLIM_".concat(name), Resources.toInteger(-1));
    }
    RubyClass status = runtime.defineClass("Process::Status", ctx.classes.object, null);
    RubyClass singleton = RubyClass.singletonOf(status);
    singleton.methods.putInitial(new UndefinedMethod(singleton, Names.NEW));
    runtime.defineModule("Process::Sys");
    runtime.defineModule("Process::UID");
    runtime.builtins.attach("Process::UID", runtime.defineModule("Process::GID"));
    runtime.defineLazily(
        process,
        "Waiter",
        context ->
            runtime.defineClass("Process::Waiter", (RubyClass) context.constant("Thread"), null));
    runtime.defineLazily(process, "Tms", ProcessFamily::defineTimes);
  }

  private static void defineTimes(Context ctx) {
    Object[] members = {
      RubySymbol.of("utime"),
      RubySymbol.of("stime"),
      RubySymbol.of("cutime"),
      RubySymbol.of("cstime")
    };
    ctx.classes.publish(
        "Process::Tms", (RubyModule) ctx.send(ctx.constant("Struct"), "new", members));
  }

  /** Gives each name its index as a constant. */
  private static void number(RubyModule owner, String prefix, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).isEmpty()) {
        owner.constants.set(prefix.concat(names.get(i)), (long) i);
      }
    }
  }
}
