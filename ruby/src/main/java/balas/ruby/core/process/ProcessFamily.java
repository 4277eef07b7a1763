package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.Family;
import balas.ruby.core.struct.StructMethods;
import balas.ruby.host.Abi;
import balas.ruby.host.Table;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.List;

/** Sets up the globals that describe the process, and leaves Process until it is named. */
public final class ProcessFamily implements Family {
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
    process.constants.setAll(Table.CLOCK.numbers());
    process.constants.set("PRIO_PROCESS", 0L);
    process.constants.set("PRIO_PGRP", 1L);
    process.constants.set("PRIO_USER", 2L);
    process.constants.setAll(Table.RESOURCE.numbers());
    process.constants.set("WNOHANG", (long) Abi.WNOHANG);
    process.constants.set("WUNTRACED", (long) Abi.WUNTRACED);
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
        context -> runtime.defineClass("Process::Waiter", context.core(CoreClass.THREAD), null));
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
        "Process::Tms",
        StructMethods.define(ctx, ctx.core(CoreClass.STRUCT), members, Keywords.NONE, null));
  }
}
