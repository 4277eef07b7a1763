package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.Family;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;

/** Sets up Warning, {@code $!} and {@code $@}. The runtime defines the exception classes. */
public final class ExceptionFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyModule warning = runtime.defineModule("Warning");
    RubyClass.singletonOf(warning).include(warning);
    runtime
        .globals
        .get("$!")
        .defineComputed((ctx, specials) -> ctx.currentException, GlobalVariable.READ_ONLY);
    runtime
        .globals
        .get("$@")
        .defineComputed(
            (ctx, specials) ->
                ctx.currentException == NIL
                    ? NIL
                    : Backtraces.checked(ctx, ctx.send(ctx.currentException, Backtraces.BACKTRACE)),
            (ctx, specials, name, value) -> {
              if (ctx.currentException == NIL) {
                throw ctx.errors.argumentError("$! not set");
              }
              ctx.send(ctx.currentException, "set_backtrace", value);
            });
  }
}
