package balas.ruby.core;

import balas.ruby.core.array.ArrayFamily;
import balas.ruby.core.enumerable.EnumerableFamily;
import balas.ruby.core.exception.ExceptionFamily;
import balas.ruby.core.format.FormatFamily;
import balas.ruby.core.hash.HashFamily;
import balas.ruby.core.io.IoFamily;
import balas.ruby.core.kernel.KernelFamily;
import balas.ruby.core.language.LanguageFamily;
import balas.ruby.core.marshal.MarshalFamily;
import balas.ruby.core.memory.MemoryFamily;
import balas.ruby.core.module.ModuleFamily;
import balas.ruby.core.numeric.NumericFamily;
import balas.ruby.core.process.ProcessFamily;
import balas.ruby.core.range.RangeFamily;
import balas.ruby.core.regexp.RegexpFamily;
import balas.ruby.core.string.StringFamily;
import balas.ruby.core.struct.StructFamily;
import balas.ruby.core.thread.ThreadFamily;
import balas.ruby.core.time.TimeFamily;
import balas.ruby.core.trace.TraceFamily;
import balas.ruby.host.Host;
import balas.ruby.runtime.Evaluator;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;
import java.util.function.Function;

/** Boots a runtime with all of core. */
public final class CoreLibrary {
  private static final List<Family> FAMILIES =
      List.of(
          new LanguageFamily(),
          new KernelFamily(),
          new ModuleFamily(),
          new ExceptionFamily(),
          new NumericFamily(),
          new RangeFamily(),
          new StringFamily(),
          new RegexpFamily(),
          new FormatFamily(),
          new ArrayFamily(),
          new HashFamily(),
          new StructFamily(),
          new EnumerableFamily(),
          new ThreadFamily(),
          new MemoryFamily(),
          new IoFamily(),
          new ProcessFamily(),
          new TimeFamily(),
          new MarshalFamily(),
          new TraceFamily());

  private CoreLibrary() {}

  public static RubyRuntime boot(
      Host host, RuntimeOptions options, Function<RubyRuntime, Evaluator> evaluatorFactory) {
    BuiltinRegistry registry = new BuiltinRegistry();
    for (Family family : FAMILIES) {
      family.register(registry);
    }
    RubyRuntime runtime = new RubyRuntime(host, options, registry, evaluatorFactory);
    for (Family family : FAMILIES) {
      family.define(runtime);
    }
    for (Family family : FAMILIES) {
      for (String file : family.files()) {
        runtime.evaluator.runCoreFile(runtime.mainContext, file);
      }
    }
    return runtime;
  }
}
