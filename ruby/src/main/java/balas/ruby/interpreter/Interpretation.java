package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Disassembler;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.bytecode.store.ScriptLoader;
import balas.ruby.bytecode.store.StoredSources;
import balas.ruby.host.Home;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.NativePrism;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.ParseWarning;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.parse.SyntaxFailure;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Evaluator;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.TypedEntry;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Meter;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The evaluator of a runtime: it translates source, and starts bodies in the interpreter. */
public final class Interpretation implements Evaluator {
  /** Is shown each text that is loaded. */
  public @Nullable Consumer<TranslatedSource> onLoad;

  final Tier tier;

  private final RubyRuntime runtime;
  private final Parser parser;
  private final ScriptLoader loader;

  public Interpretation(RubyRuntime runtime, Tier tier) {
    this.runtime = runtime;
    this.tier = tier;
    // In an embedder's process the C library may never be linked, nor be allowed.
    NativePrism quick = runtime.host.ownsProcess() ? new NativePrism(Home.folder()) : null;
    this.parser = new Parser(runtime.options.stringLiterals(), quick);
    this.loader = new ScriptLoader(runtime.host, parser);
  }

  @Override
  public Parser parser() {
    return parser;
  }

  @Override
  public TypedEntry interpreterEntry(Body body) {
    body.countdown = tier.firstCountdown(body);
    body.loopPatience = tier.loopPatience();
    return new InterpreterEntry(body);
  }

  @Override
  public TranslatedSource load(Context ctx, Source source, ParseOptions options) {
    return load(ctx, source, options, List.of(), ctx.tracing.meter);
  }

  @Override
  public TranslatedSource load(Context ctx, Source source, ParseOptions options, Meter meter) {
    return load(ctx, source, options, List.of(), meter);
  }

  private TranslatedSource load(
      Context ctx,
      Source source,
      ParseOptions options,
      List<Code> surroundings,
      @Nullable Meter meter) {
    TranslatedSource script;
    try {
      Set<Probe.Target> targets = meter == null ? null : meter.targetsIn(source, options.kind());
      if (meter == null || targets == null) {
        script = loader.load(source, options, surroundings);
      } else {
        script = loader.loadProbed(source, options, surroundings, targets);
        meter.adopt(script, options.kind());
      }
    } catch (SyntaxFailure failure) {
      throw ctx.errors.syntaxError(failure);
    }
    if (onLoad != null) {
      onLoad.accept(script);
    }
    for (ParseWarning warning : script.warnings()) {
      if (!warning.verboseOnly() || Values.isTruthy(runtime.verbose)) {
        Warnings.warnAt(ctx, new SourceLocation(source.path(), warning.line()), warning.message());
      }
    }
    if (runtime.options.dumpBytecode()) {
      runtime.report(Disassembler.print(script.code()));
    }
    return script;
  }

  @Override
  public Object runFile(Context ctx, TranslatedSource script, Object self, LexicalScope scope) {
    ctx.tracing.report(ctx, Event.SCRIPT_COMPILED, self, NIL);
    return run(ctx, scriptFrame(script.code(), self, scope));
  }

  @Override
  public Object runMain(Context ctx, TranslatedSource script, RubyBinding topLevel) {
    Frame frame = scriptFrame(script.code(), runtime.mainObject, runtime.topScope);
    RubyBinding before = RubyBinding.of(ctx, topLevel.frame);
    frame.captured = true;
    topLevel.frame = frame;
    for (RubySymbol name : before.localNames()) {
      topLevel.set(name, Values.orNil(before.get(name)));
    }
    return run(ctx, frame);
  }

  @Override
  public void runCoreFile(Context ctx, String name) {
    run(ctx, scriptFrame(StoredSources.load(name), runtime.mainObject, runtime.topScope));
  }

  @Override
  public Body compile(Context ctx, Source source, Encoding encoding, RubyBinding binding) {
    Frame outer = binding.frame;
    List<Code> surroundings = new ArrayList<>();
    List<List<String>> names = new ArrayList<>();
    for (Frame frame = outer; frame != null; frame = frame.outer) {
      surroundings.addFirst(frame.body.code);
      List<String> locals = new ArrayList<>();
      for (RubySymbol name : frame.body.code.localNames) {
        locals.add(name.name);
      }
      names.addFirst(locals);
    }
    ParseOptions options =
        ParseOptions.eval(new String(encoding.getName(), StandardCharsets.US_ASCII), names);
    Code code = load(ctx, source, options, surroundings, ctx.tracing.meter).code();
    return new Body(
        runtime, code, binding.scope, outer.body.definee, outer.body.method, outer.body);
  }

  @Override
  public Object eval(Context ctx, Source source, Encoding encoding, RubyBinding binding) {
    Frame outer = binding.frame;
    Frame frame = Frame.create(compile(ctx, source, encoding, binding), binding.self, outer);
    frame.definitionScope = binding.definitionScope;
    if (!frame.body.code.localNames.isEmpty()) {
      frame.captured = true;
      binding.frame = frame;
    }
    if (ctx.tracing.wants(ctx, Event.SCRIPT_COMPILED)) {
      byte[] text = source.bytes().clone();
      ctx.tracing.report(
          ctx,
          Event.SCRIPT_COMPILED,
          binding.self,
          new RubyString(ctx.classes.string.bareShape, text, 0, text.length, encoding));
    }
    return run(ctx, frame);
  }

  @Override
  public Object run(Context ctx, Frame frame) {
    return Detours.resume(ctx, frame, null);
  }

  @Override
  public void releaseNamelessClasses() {
    ShapeCache.releaseNameless(runtime);
  }

  private Frame scriptFrame(Code code, Object self, LexicalScope scope) {
    return Frame.create(new Body(runtime, code, scope, scope.module, null, null), self, null);
  }
}
