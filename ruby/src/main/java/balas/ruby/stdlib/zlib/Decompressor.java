package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Reads deflate data: raw, or with zlib's or gzip's wrapping, or whichever of those it finds. */
final class Decompressor implements Codec {
  private static final int GZIP_ONLY = 16;
  private static final int DETECT = 32;
  private static final int FOOTER = 8;

  private enum Stage {
    HEADER,
    BODY,
    FOOTER,
    DONE
  }

  /** Dictionaries to offer, by their Adler-32 sums. */
  final Map<Integer, byte[]> dictionaries = new HashMap<>();

  private final int windowBits;
  private final byte[] chunk = new byte[CHUNK];
  private Inflater inflater;
  private @Nullable CRC32 gzipSum;
  private Stage stage = Stage.HEADER;
  private int wrapping;

  Decompressor(int windowBits) {
    this.windowBits = windowBits;
    inflater = new Inflater(windowBits < 0);
  }

  @Override
  public boolean step(Context ctx, RubyString input, RubyString output, int flush) {
    boolean progress =
        switch (stage) {
          case HEADER -> header(ctx, input);
          case BODY -> body(ctx, input, output);
          case FOOTER -> footer(ctx, input);
          case DONE -> false;
        };
    if (!progress && stage != Stage.DONE && flush == FINISH) {
      throw ctx.errors.raise("Zlib::BufError", "buffer error");
    }
    return progress;
  }

  private boolean header(Context ctx, RubyString input) {
    if (windowBits >= GZIP_ONLY) {
      if (input.length < 2) {
        return false;
      } else if (GzipHeader.hasMagic(input)) {
        GzipHeader header = GzipHeader.parse(input);
        if (header == null) {
          return false;
        } else if (!header.deflated()) {
          throw dataError(ctx, "unknown compression method");
        }
        inflater.end();
        inflater = new Inflater(true);
        gzipSum = new CRC32();
        wrapping = header.length();
        Codec.consume(input, wrapping);
      } else if (windowBits < DETECT) {
        throw dataError(ctx, "incorrect header check");
      }
    }
    stage = Stage.BODY;
    return true;
  }

  private boolean body(Context ctx, RubyString input, RubyString output) {
    inflater.setInput(input.bytes(), input.start, input.length);
    int count;
    try {
      count = inflater.inflate(chunk);
    } catch (DataFormatException e) {
      throw dataError(ctx, Objects.requireNonNullElse(e.getMessage(), "data error"));
    }
    int consumed = input.length - inflater.getRemaining();
    Codec.consume(input, consumed);
    output.appendBytes(chunk, 0, count);
    if (gzipSum != null) {
      gzipSum.update(chunk, 0, count);
    }
    if (inflater.finished()) {
      stage = gzipSum == null ? Stage.DONE : Stage.FOOTER;
      return true;
    } else if (inflater.needsDictionary()) {
      byte[] dictionary = dictionaries.get(inflater.getAdler());
      if (dictionary == null) {
        throw ctx.errors.raise("Zlib::NeedDict", "need dictionary");
      }
      setDictionary(dictionary);
      return true;
    }
    return count > 0 || consumed > 0;
  }

  private boolean footer(Context ctx, RubyString input) {
    if (input.length < FOOTER) {
      return false;
    }
    ByteBuffer footer =
        ByteBuffer.wrap(input.bytes(), input.start, FOOTER).order(ByteOrder.LITTLE_ENDIAN);
    if (footer.getInt() != checksum()) {
      throw dataError(ctx, "incorrect data check");
    } else if (footer.getInt() != (int) totalOut()) {
      throw dataError(ctx, "incorrect length check");
    }
    Codec.consume(input, FOOTER);
    wrapping += FOOTER;
    stage = Stage.DONE;
    return false;
  }

  private static RaiseException dataError(Context ctx, String message) {
    return ctx.errors.raise("Zlib::DataError", message);
  }

  @Override
  public boolean isFinished() {
    return stage == Stage.DONE;
  }

  @Override
  public long totalIn() {
    return inflater.getBytesRead() + wrapping;
  }

  @Override
  public long totalOut() {
    return inflater.getBytesWritten();
  }

  @Override
  public int checksum() {
    return gzipSum == null ? inflater.getAdler() : (int) gzipSum.getValue();
  }

  @Override
  public void setDictionary(byte[] dictionary) {
    inflater.setDictionary(dictionary);
  }

  @Override
  public void reset() {
    inflater.end();
    inflater = new Inflater(windowBits < 0);
    gzipSum = null;
    stage = Stage.HEADER;
    wrapping = 0;
  }

  @Override
  public void close() {
    inflater.end();
  }
}
