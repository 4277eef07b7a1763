package balas.ruby.core.io;

import balas.ruby.host.Descriptors;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Holds input of unknown length outside the heap until its end. A string that doubled would touch
 * up to four times the memory, and the collector would copy it on the way.
 */
final class Spool implements AutoCloseable {
  private static final int CHUNK = 1 << 23;

  private final Arena arena = Arena.ofConfined();
  private final List<MemorySegment> chunks = new ArrayList<>();
  private final Descriptors system;
  private long length;

  Spool(Descriptors system) {
    this.system = system;
  }

  void add(byte[] bytes, int count) {
    if (length + count > Math.min(RubyArray.MAX_SIZE, Runtime.getRuntime().maxMemory())) {
      throw new OutOfMemoryError("string too long");
    }
    for (int done = 0; done < count; ) {
      int at = (int) (length % CHUNK);
      if (at == 0) {
        chunks.add(
            Objects.requireNonNullElseGet(
                system.reserve(CHUNK, arena).value(), () -> arena.allocate(CHUNK)));
      }
      int part = Math.min(count - done, CHUNK - at);
      MemorySegment.copy(MemorySegment.ofArray(bytes), done, chunks.getLast(), at, part);
      done += part;
      length += part;
    }
  }

  void appendTo(RubyString target) {
    target.modify((int) Math.min(target.length + length, Integer.MAX_VALUE));
    MemorySegment room =
        MemorySegment.ofArray(target.bytes()).asSlice(target.start + target.length);
    for (long done = 0; done < length; done += CHUNK) {
      MemorySegment.copy(
          chunks.get((int) (done / CHUNK)), 0, room, done, Math.min(CHUNK, length - done));
    }
    target.length += (int) length;
  }

  @Override
  public void close() {
    arena.close();
  }
}
