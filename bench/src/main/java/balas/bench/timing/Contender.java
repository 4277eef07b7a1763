package balas.bench.timing;

import java.util.List;

/** A Ruby in one configuration. */
enum Contender {
  CRUBY(false, List.of(List.of())),
  YJIT(false, List.of(List.of("--yjit"), List.of("--yjit", "--yjit-call-threshold=1"))),
  JRUBY(true, List.of(List.of())),
  BALAS_INTERPRETER(true, List.of(List.of("--jit=off"))),
  BALAS(true, List.of(List.of()));

  final boolean onJvm;

  /** The flags of each run. The best run counts. */
  final List<List<String>> runs;

  Contender(boolean onJvm, List<List<String>> runs) {
    this.onJvm = onJvm;
    this.runs = runs;
  }
}
