package balas.ruby.capi.bridge;

import balas.ruby.host.SharedLibrary;

/** The table of functions that each extension carries: see edge.c. */
public final class Edge {
  public final long initialize;
  final long start;
  final long resume;
  private final long table;

  public Edge(long table) {
    this.table = table;
    initialize = entry(Shared.EDGE_INITIALIZE);
    start = entry(Shared.EDGE_START);
    resume = entry(Shared.EDGE_RESUME);
  }

  public boolean isCompatible() {
    return entry(Shared.EDGE_VERSION) == Shared.VERSION;
  }

  public boolean isUnclaimed() {
    return call(Shared.EDGE_JOIN, 0, 0) != 0;
  }

  public boolean usesFrames() {
    return call(Shared.EDGE_USES_FRAMES, 0, 0) != 0;
  }

  long entry(int index) {
    return Memory.word(table + (long) Long.BYTES * index);
  }

  /** For a function that makes no requests. It runs on the thread's own stack. */
  long call(int index, long first, long second) {
    return SharedLibrary.call(entry(index), first, second, 0, 0);
  }

  /** As {@code realloc}. */
  long resize(long block, long size) {
    return orFail(call(Shared.EDGE_RESIZE, block, size));
  }

  void free(long block) {
    call(Shared.EDGE_FREE, block, 0);
  }

  static long orFail(long address) {
    if (address == 0) {
      throw new OutOfMemoryError();
    }
    return address;
  }
}
