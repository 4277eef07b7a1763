package balas.ruby.stdlib.coverage;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Probe;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The counters of one path: those of a file, and of the evals that give its name. */
final class FileCounts {
  private record Method(RubyModule owner, RubySymbol name, Probe.Span span) {}

  final Measurement measurement;

  private final int lineCount;
  private final List<Counter> statements = new ArrayList<>();

  /** The ways out of each construct. */
  private final List<List<Counter>> branches = new ArrayList<>();

  private final Map<Method, Long> calls = new LinkedHashMap<>();
  private final List<Long> linesReached = new ArrayList<>();

  FileCounts(Measurement measurement, int lineCount) {
    this.measurement = measurement;
    this.lineCount = lineCount;
  }

  void adopt(Code script) {
    Map<Probe, Counter> counters = new HashMap<>();
    replaceProbes(script, counters);
    Map<Probe.Part, List<Counter>> constructs = new HashMap<>();
    for (Counter counter : counters.values()) {
      if (counter.probe instanceof Probe.Line) {
        statements.add(counter);
      } else if (counter.probe instanceof Probe.Branch branch) {
        constructs.computeIfAbsent(branch.construct(), _ -> new ArrayList<>()).add(counter);
      }
    }
    constructs.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> entry.getKey().order()))
        .forEach(entry -> branches.add(entry.getValue()));
    for (List<Counter> ways : constructs.values()) {
      ways.sort(Comparator.comparingInt(counter -> branchOf(counter).way().order()));
    }
  }

  private void replaceProbes(Code code, Map<Probe, Counter> counters) {
    for (int i = 0; i < code.constants.length; i++) {
      if (code.constants[i] instanceof Probe probe) {
        code.constants[i] = counters.computeIfAbsent(probe, _ -> new Counter(probe, this));
      }
    }
    for (Code inner : code.inner()) {
      replaceProbes(inner, counters);
    }
  }

  private static Probe.Branch branchOf(Counter counter) {
    return (Probe.Branch) counter.probe;
  }

  /** Hears of a counter's first run. */
  void reached(Counter counter) {
    if (measurement.oneshot && counter.probe instanceof Probe.Line statement) {
      linesReached.add((long) statement.line());
    }
  }

  void addCalls(RubyMethod method, Counter entry, long count) {
    Probe.Span span = ((Probe.Entry) entry.probe).span();
    calls.merge(new Method(method.definer, method.originalName, span), count, Long::sum);
  }

  void clear() {
    linesReached.clear();
    if (!measurement.oneshot) {
      statements.forEach(counter -> counter.count = 0);
    }
    branches.forEach(ways -> ways.forEach(counter -> counter.count = 0));
    calls.replaceAll((_, _) -> 0L);
  }

  RubyArray lines(Context ctx) {
    if (measurement.oneshot) {
      return RubyArray.copyOf(ctx, linesReached);
    }
    Object[] counts = new Object[lineCount];
    Arrays.fill(counts, NIL);
    for (Counter counter : statements) {
      int index = ((Probe.Line) counter.probe).line() - 1;
      if (index >= 0 && index < lineCount) {
        counts[index] = counter.count + (counts[index] instanceof Long earlier ? earlier : 0);
      }
    }
    return RubyArray.of(ctx, counts);
  }

  RubyHash branches(Context ctx) {
    RubyHash result = RubyHash.create(ctx);
    long id = 0;
    for (List<Counter> ways : branches) {
      RubyHash counts = RubyHash.create(ctx);
      result.put(ctx, key(ctx, branchOf(ways.getFirst()).construct(), id++), counts);
      for (Counter way : ways) {
        counts.put(ctx, key(ctx, branchOf(way).way(), id++), way.count);
      }
    }
    return result;
  }

  RubyHash methods(Context ctx) {
    RubyHash result = RubyHash.create(ctx);
    // A key's hash may run Ruby code, which may be counted.
    new LinkedHashMap<>(calls)
        .forEach(
            (method, count) ->
                result.put(ctx, key(ctx, method.owner(), method.name(), method.span()), count));
    return result;
  }

  private static RubyArray key(Context ctx, Probe.Part part, long id) {
    return key(ctx, RubySymbol.of(part.label()), id, part.span());
  }

  private static RubyArray key(Context ctx, Object first, Object second, Probe.Span span) {
    RubyArray key = RubyArray.of(ctx, first, second);
    span.numbers().forEach(key::add);
    return key;
  }
}
