package balas.ruby.host.linux;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * Native memory for the arguments of one call, which is not cleared. An arena would allocate, clear
 * and free each argument, and that takes longer than many calls do.
 */
final class Workspace implements SegmentAllocator, AutoCloseable {
  /** Enough to read a pipe's fill. Pages that are never written take no memory. */
  private static final long SIZE = 68 << 10;

  /** As many as there have been calls under way at once. */
  private static final Deque<Workspace> IDLE = new ConcurrentLinkedDeque<>();

  private final MemorySegment block = Libc.allocate(SIZE);
  private long used;
  private @Nullable Arena overflow;

  private Workspace() {}

  static Workspace take() {
    Workspace idle = IDLE.pollLast();
    return idle != null ? idle : new Workspace();
  }

  @Override
  @SuppressWarnings("MustBeClosedChecker") // It is closed with this.
  public MemorySegment allocate(long size, long alignment) {
    long start = (used + alignment - 1) & -alignment;
    if (start + size <= block.byteSize()) {
      used = start + size;
      return block.asSlice(start, size);
    } else if (overflow == null) {
      overflow = Arena.ofConfined();
    }
    return overflow.allocate(size, alignment);
  }

  @Override
  public void close() {
    if (overflow != null) {
      overflow.close();
      overflow = null;
    }
    used = 0;
    IDLE.addLast(this);
  }
}
