package balas.ruby.embed;

import balas.ruby.core.CoreLibrary;
import balas.ruby.host.Host;
import balas.ruby.interpreter.Interpretation;
import balas.ruby.interpreter.Tier;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.ParsedSource;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.value.RubyBinding;

/** A booted runtime, and the way to run a program in it. */
public final class Engine {
  public final RubyRuntime runtime;

  public Engine(Host host, RuntimeOptions options) {
    runtime = CoreLibrary.boot(host, options, booting -> new Interpretation(booting, Tier.NONE));
  }

  /** Runs the main script on the calling thread. */
  public Object run(Source source) {
    Context ctx = runtime.mainContext;
    ParsedSource parsed = runtime.evaluator.parse(ctx, source, ParseOptions.main());
    return runtime.evaluator.runMain(ctx, parsed, (RubyBinding) ctx.constant("TOPLEVEL_BINDING"));
  }
}
