package balas.ruby.stdlib.coverage;

import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.core.module.Evaluation;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.trace.Meter;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is counted between {@code Coverage.setup} and the result that stops it. */
final class Measurement implements Meter {
  final boolean oneshot;
  boolean running;

  private final Set<Probe.Target> targets;
  private final boolean evals;

  /** Whether nothing was asked for, so that a file's result is its lines alone. */
  private final boolean plain;

  private final Map<String, FileCounts> files = new LinkedHashMap<>();

  Measurement(Set<Probe.Target> targets, boolean oneshot, boolean evals) {
    this.plain = targets.isEmpty() && !evals;
    this.targets = plain ? EnumSet.of(Probe.Target.LINES) : targets;
    this.oneshot = oneshot;
    this.evals = evals;
  }

  @Override
  public @Nullable Set<Probe.Target> targetsIn(Source source, ParseOptions.Kind kind) {
    if (kind != ParseOptions.Kind.EVAL
        || (evals && !source.path().startsWith(Evaluation.UNNAMED_PREFIX))) {
      return targets;
    } else if (targets.contains(Probe.Target.METHODS)) {
      // A method counts for the path that it gives, however it was made.
      return evals || files.containsKey(source.path()) ? Set.of(Probe.Target.METHODS) : null;
    }
    return evals ? Set.of() : null;
  }

  @Override
  public void adopt(TranslatedSource script, ParseOptions.Kind kind) {
    Source source = script.source();
    FileCounts file = kind == ParseOptions.Kind.EVAL ? files.get(source.path()) : null;
    if (file == null) {
      file = new FileCounts(this, lineCount(source));
      files.put(source.path(), file);
    }
    file.adopt(script.code());
  }

  /** As in CRuby, a last line counts only if it ends with a newline. */
  private static int lineCount(Source source) {
    int lines = source.firstLine() - 1;
    for (byte each : source.bytes()) {
      lines += each == '\n' ? 1 : 0;
    }
    return Math.max(lines, 0);
  }

  void clear() {
    files.values().forEach(FileCounts::clear);
  }

  RubyHash result(Context ctx) {
    if (targets.contains(Probe.Target.METHODS)) {
      addUncalledMethods(ctx);
    }
    RubyHash result = RubyHash.create(ctx);
    new LinkedHashMap<>(files)
        .forEach((path, file) -> result.put(ctx, RubyString.of(ctx, path), resultOf(ctx, file)));
    result.freeze();
    return result;
  }

  private Object resultOf(Context ctx, FileCounts file) {
    RubyHash parts = RubyHash.create(ctx);
    if (targets.contains(Probe.Target.LINES)) {
      RubyArray lines = file.lines(ctx);
      lines.freeze();
      if (plain) {
        return lines;
      }
      parts.put(ctx, RubySymbol.of(oneshot ? "oneshot_lines" : "lines"), lines);
    }
    if (targets.contains(Probe.Target.BRANCHES)) {
      parts.put(ctx, RubySymbol.of("branches"), file.branches(ctx));
    }
    if (targets.contains(Probe.Target.METHODS)) {
      parts.put(ctx, RubySymbol.of("methods"), file.methods(ctx));
    }
    return parts;
  }

  private void addUncalledMethods(Context ctx) {
    for (RubyModule module : ctx.runtime.modules.toList()) {
      for (RubyMethod method : module.methods.all()) {
        SourceLocation place = method.location();
        FileCounts file = place == null ? null : files.get(place.path());
        Counter entry = file == null ? null : Counter.entering(method);
        if (file != null && entry != null) {
          file.addCalls(method, entry, 0);
        }
      }
    }
  }

  RubyArray linesOf(Context ctx, String path) {
    return Objects.requireNonNull(files.get(path)).lines(ctx);
  }
}
