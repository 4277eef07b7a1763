package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Writes deflate data: raw, or with zlib's or gzip's wrapping. */
final class Compressor implements Codec {
  private static final byte[] GZIP_HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, 3};

  private final Deflater deflater;
  private final @Nullable CRC32 gzipSum;
  private final byte[] chunk = new byte[CHUNK];
  private int wrapping;

  /** The size of the window, as a power of two. */
  private final int windowSize;

  /** The bytes that a repeat could now reach back over. */
  private int history;

  private final boolean hasHeader;

  Compressor(int windowBits) {
    // As zlib does, it takes 8 for 9.
    windowSize = Math.max(9, windowBits < 0 ? -windowBits : windowBits % 16);
    hasHeader = windowBits > 0 && windowBits <= MAX_WINDOW_BITS;
    gzipSum = windowBits > MAX_WINDOW_BITS ? new CRC32() : null;
    deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, windowBits < 0 || gzipSum != null);
  }

  /** The JDK has no RLE or FIXED strategy. The default gives other bytes for the same data. */
  void configure(int level, int strategy, RubyString output) {
    deflater.setLevel(level);
    deflater.setStrategy(strategy > Deflater.HUFFMAN_ONLY ? Deflater.DEFAULT_STRATEGY : strategy);
    deflater.setInput(chunk, 0, 0);
    // The JDK spends a call on applying a change, which flushes what came before it.
    for (int count = CHUNK; count == CHUNK; ) {
      count = deflate(Deflater.NO_FLUSH);
      wrap(output);
      output.appendBytes(chunk, 0, count);
    }
  }

  /** Fills the chunk. The JDK's header names the largest window. */
  private int deflate(int mode) {
    boolean first = deflater.getBytesWritten() == 0;
    int count = deflater.deflate(chunk, 0, CHUNK, mode);
    if (first && hasHeader && count >= 2 && windowSize < MAX_WINDOW_BITS) {
      int header = (windowSize - 8 << 4 | 8) << Byte.SIZE | (chunk[1] & 0xe0);
      header += 31 - header % 31;
      chunk[0] = (byte) (header >> Byte.SIZE);
      chunk[1] = (byte) header;
    }
    return count;
  }

  private void wrap(RubyString output) {
    if (gzipSum != null && wrapping == 0) {
      wrapping = GZIP_HEADER.length;
      output.appendBytes(GZIP_HEADER, 0, wrapping);
    }
  }

  @Override
  public boolean step(Context ctx, RubyString input, RubyString output, int flush) {
    if (deflater.finished()) {
      if (input.length > 0) {
        throw ZStream.streamError(ctx);
      }
      return false;
    }
    wrap(output);
    long before = deflater.getBytesRead();
    // The JDK has only the largest window. For another, the history is dropped before it outgrows
    // that.
    int room = windowSize < MAX_WINDOW_BITS ? (1 << windowSize) - history : Integer.MAX_VALUE;
    boolean fills = input.length > room;
    deflater.setInput(input.bytes(), input.start, Math.min(input.length, room));
    if (flush == FINISH && !fills) {
      deflater.finish();
    }
    int mode = flush == FINISH ? Deflater.NO_FLUSH : flush == 1 ? Deflater.SYNC_FLUSH : flush;
    int count = deflate(fills ? Deflater.FULL_FLUSH : mode);
    output.appendBytes(chunk, 0, count);
    int consumed = (int) (deflater.getBytesRead() - before);
    history = fills && count < CHUNK && consumed == room ? 0 : history + consumed;
    if (gzipSum != null) {
      gzipSum.update(input.bytes(), input.start, consumed);
      if (deflater.finished()) {
        ByteBuffer footer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        footer.putInt(checksum()).putInt((int) totalIn());
        output.appendBytes(footer.array(), 0, 8);
        wrapping += 8;
      }
    }
    Codec.consume(input, consumed);
    return !deflater.finished() && (count == CHUNK || input.length > 0 || flush == FINISH);
  }

  @Override
  public boolean isFinished() {
    return deflater.finished();
  }

  @Override
  public long totalIn() {
    return deflater.getBytesRead();
  }

  @Override
  public long totalOut() {
    return deflater.getBytesWritten() + wrapping;
  }

  @Override
  public int checksum() {
    return gzipSum == null ? deflater.getAdler() : (int) gzipSum.getValue();
  }

  @Override
  public void setDictionary(byte[] dictionary) {
    deflater.setDictionary(dictionary);
    history = Math.min(dictionary.length, 1 << windowSize);
  }

  @Override
  public void reset() {
    deflater.reset();
    history = 0;
    wrapping = 0;
    if (gzipSum != null) {
      gzipSum.reset();
    }
  }

  @Override
  public void close() {
    deflater.end();
  }
}
