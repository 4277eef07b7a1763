package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/** The bytes of an {@code IO::Buffer}, which C borrows as it does those of the string behind it. */
final class BufferApi {
  private BufferApi() {}

  @Api("void rb_io_buffer_get_bytes_for_reading(VALUE, const void **, size_t *)")
  static void bytesForReading(Caller c, Object buffer, long base, long size) {
    lend(c, buffer, false, base, size);
  }

  @Api("void rb_io_buffer_get_bytes_for_writing(VALUE, void **, size_t *)")
  static void bytesForWriting(Caller c, Object buffer, long base, long size) {
    lend(c, buffer, true, base, size);
  }

  private static void lend(Caller c, Object buffer, boolean writing, long base, long size) {
    RubyArray window =
        (RubyArray) c.callCore(c.coreModule("IO::Buffer"), "window", buffer, writing);
    long address =
        window.get(0) instanceof RubyString string
            ? c.bridge.strings.lend(c, c.value(string), 0) + (Long) window.get(1)
            : 0;
    Memory.setWord(base, address);
    Memory.setWord(size, (Long) window.get(2));
  }
}
