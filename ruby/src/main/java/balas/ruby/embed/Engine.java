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
