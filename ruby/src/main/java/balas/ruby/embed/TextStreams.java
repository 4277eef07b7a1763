package balas.ruby.embed;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Byte streams in UTF-8 over a script context's reader and writers, which may change or be null.
 */
final class TextStreams {
  private TextStreams() {}

  /** Holds back a character whose bytes have not all come. */
  static final class Output extends OutputStream {
    private final Supplier<@Nullable Writer> target;
    private final CharsetDecoder decoder =
        StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer partial = ByteBuffer.allocate(0);

    Output(Supplier<@Nullable Writer> target) {
      this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      partial =
          ByteBuffer.allocate(partial.remaining() + length)
              .put(partial)
              .put(bytes, start, length)
              .flip();
      CharBuffer text = CharBuffer.allocate(partial.remaining());
      decoder.decode(partial, text, false);
      Writer writer = target.get();
      if (writer != null) {
        writer.append(text.flip()).flush();
      }
    }
  }

  /** Takes one character at a time, so that it never waits for more than was typed. */
  static final class Input extends InputStream {
    private final Supplier<@Nullable Reader> source;
    private ByteBuffer ahead = ByteBuffer.allocate(0);

    Input(Supplier<@Nullable Reader> source) {
      this.source = source;
    }

    @Override
    public int read() throws IOException {
      if (!ahead.hasRemaining()) {
        Reader reader = source.get();
        int first = reader == null ? -1 : reader.read();
        if (reader == null || first < 0) {
          return -1;
        }
        String text = String.valueOf((char) first);
        ahead =
            StandardCharsets.UTF_8.encode(
                Character.isHighSurrogate((char) first) ? text + (char) reader.read() : text);
      }
      return Byte.toUnsignedInt(ahead.get());
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      int count = 0;
      for (int next = 0; count < length && next != '\n'; count++) {
        next = read();
        if (next < 0) {
          return count == 0 ? -1 : count;
        }
        bytes[start + count] = (byte) next;
      }
      return count;
    }
  }
}
