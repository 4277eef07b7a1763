package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.process.Children;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Signals;
import balas.ruby.core.thread.Turn;
import balas.ruby.host.Abi;
import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.FileStatus;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The state of an IO: a descriptor, its buffers and its mode. Deals in bytes. */
final class Stream {
  static final int BUFFER_SIZE = 8192;

  /** Longer messages are not copied to go out in one call. */
  private static final int LONGEST_JOINED = 64 << 20;

  /** From this length on, a string that is being read does not grow by doubling. */
  private static final int MUCH = 256 << 10;

  private static final byte[] NO_BYTES = {};

  final Descriptor descriptor;
  Mode mode;
  @Nullable RubyString path;

  /** The other half of a two-way pipe. */
  @Nullable RubyIO writer;

  /** The child at the other end, or zero. */
  long child;

  int lineNumber;
  Object timeout = NIL;

  /** What was read ahead lies from {@link #inputAt} to {@link #inputEnd}. */
  byte[] input = NO_BYTES;

  int inputAt;
  int inputEnd;

  private byte[] output = NO_BYTES;
  private int outputEnd;

  /** How many bytes at the end of the input may hold line endings that are not yet newlines. */
  private int untranslated;

  private @Nullable Transcoder transcoder;

  /** Is held while bytes go out, so that a message stays whole however many calls it takes. */
  private final Turn writing = new Turn();

  /** Whether the input was buffered by a read that a program may take to be unbuffered. */
  private boolean readAheadUnasked;

  private boolean afterCarriageReturn;

  Stream(Descriptor descriptor, Mode mode) {
    this.descriptor = descriptor;
    this.mode = mode;
  }

  static RaiseException error(Context ctx, String message) {
    return ctx.errors.raise(ErrorClass.IO_ERROR, message);
  }

  static RaiseException endOfFile(Context ctx) {
    return ctx.errors.raise(ErrorClass.EOF_ERROR, "end of file reached");
  }

  void checkOpen(Context ctx) {
    if (descriptor.isClosed()) {
      throw error(ctx, "closed stream");
    }
  }

  long check(Context ctx, long result, @Nullable String function) {
    if (result >= 0) {
      return result;
    }
    if (result == OsError.EPIPE.result() && Signals.isLeftToSystem(ctx, Abi.SIGPIPE)) {
      ExitHooks.die(ctx, Abi.SIGPIPE);
    }
    RaiseException failure =
        Errno.raise(ctx, result, function, path == null ? null : Paths.toHost(path));
    if (result == OsError.EPIPE.result() && descriptor.number <= 2) {
      failure.with("signo", (long) Abi.SIGPIPE);
    }
    throw failure;
  }

  /** One of {@link Descriptors}, given the stream's number. */
  interface Operation {
    long on(Descriptors system, int number);
  }

  long call(Context ctx, Operation operation) {
    return check(ctx, operation.on(system(ctx), descriptor.number), null);
  }

  /** As {@link #call}, for one that may wait. */
  long callPatiently(Context ctx, Operation operation) {
    Descriptors system = system(ctx);
    return check(ctx, descriptor.waitIn(ctx, number -> operation.on(system, number)), null);
  }

  static Descriptors system(Context ctx) {
    return ctx.runtime.host.posix().descriptors();
  }

  /** Moves the descriptor, whatever is buffered. */
  long move(Context ctx, long offset, int whence) {
    return check(ctx, system(ctx).seek(descriptor.number, offset, whence), null);
  }

  Transcoder transcoder() {
    if (transcoder == null || !transcoder.serves(mode)) {
      transcoder = new Transcoder(mode);
    }
    return transcoder;
  }

  FileStatus status(Context ctx) {
    Answer<FileStatus> status = system(ctx).status(descriptor.number);
    check(ctx, status.result(), null);
    return Objects.requireNonNull(status.value());
  }

  int buffered() {
    return inputEnd - inputAt;
  }

  /** Whether there is a byte to read, after waiting for one if need be. */
  boolean fill(Context ctx) {
    return inputAt < inputEnd || readAhead(ctx);
  }

  /** As {@link #fill}, for {@link #bufferedText}. */
  boolean fillText(Context ctx) {
    while (fill(ctx)) {
      if (bufferedText() == 0) {
        translateNewline(transcoder().source(ctx));
      }
      if (bufferedText() > 0) {
        return true;
      }
    }
    return false;
  }

  /** How many bytes can be read as text. In text mode, any line ending among them is a newline. */
  int bufferedText() {
    return mode.universalNewline ? Math.max(buffered() - untranslated, 0) : buffered();
  }

  /**
   * Translates a line ending only when the reader has come to it, so that what lies ahead is still
   * the file's bytes for {@code pos}, {@code binmode} and {@code read}.
   */
  private void translateNewline(Encoding encoding) {
    int width = encoding.minLength();
    int first = unitAt(encoding, inputAt);
    boolean dropped =
        first == '\r'
            ? unitAt(encoding, inputAt + width) == '\n'
            : first == '\n' && afterCarriageReturn;
    afterCarriageReturn = first == '\r' && inputAt + width == inputEnd;
    if (dropped) {
      inputAt += width;
    } else if (first == '\r') {
      encoding.codeToMbc('\n', input, inputAt);
    }
    int at = inputAt;
    while (at < inputEnd && unitAt(encoding, at) != '\r') {
      at += width;
    }
    untranslated = Math.max(inputEnd - at, 0);
  }

  /** Zero past the end, and for half of a surrogate pair. */
  private int unitAt(Encoding encoding, int at) {
    int width = encoding.minLength();
    if (at + width > inputEnd) {
      return 0;
    } else if (width == 1) {
      return input[at];
    }
    return encoding.length(input, at, at + width) == width
        ? encoding.mbcToCode(input, at, at + width)
        : 0;
  }

  private boolean readAhead(Context ctx) {
    checkOpen(ctx);
    // Another thread may use the stream during the wait, so the buffer is out of its reach.
    byte[] bytes = input.length >= BUFFER_SIZE ? input : new byte[BUFFER_SIZE];
    input = NO_BYTES;
    inputAt = inputEnd = 0;
    int count = (int) check(ctx, descriptor.read(ctx, bytes, 0, BUFFER_SIZE), "io_fillbuf");
    // Line ends are translated in whole code units.
    int width = mode.universalNewline ? transcoder().source(ctx).minLength() : 1;
    for (int more = count; more > 0 && count % width != 0; count += more) {
      more = (int) check(ctx, descriptor.read(ctx, bytes, count, 1), "io_fillbuf");
    }
    byte[] earlier = input;
    int earlierAt = inputAt;
    int earlierCount = buffered();
    input = bytes;
    inputAt = 0;
    inputEnd = count;
    untranslated = count;
    readAheadUnasked = false;
    unread(earlier, earlierAt, earlierCount);
    return inputAt < inputEnd;
  }

  /** Moves buffered bytes to the end of a string. */
  void take(RubyString target, int count) {
    target.appendBytes(input, inputAt, count);
    inputAt += count;
  }

  /** Appends up to {@code most} bytes, waiting only for the first. Returns how many. */
  int readSome(Context ctx, RubyString target, long most) {
    if (buffered() > 0) {
      int count = (int) Math.min(most, buffered());
      take(target, count);
      return count;
    }
    checkOpen(ctx);
    SpareBuffer spare = ctx.runtime.service(SpareBuffer.class, _ -> new SpareBuffer());
    int room = (int) Math.min(most, Descriptor.PIPE_SIZE);
    byte[] bytes = spare.take(room);
    int count = (int) check(ctx, descriptor.read(ctx, bytes, 0, room), "io_fread");
    target.appendBytes(bytes, 0, count);
    spare.giveBack(bytes);
    return count;
  }

  /** Appends bytes until there are {@code count} of them or the input ends. */
  void readFully(Context ctx, RubyString target, long count) {
    for (long left = count; left > 0; ) {
      if (left < BUFFER_SIZE && buffered() == 0 && descriptor.canSeekBack(ctx)) {
        readAheadUnasked = readAhead(ctx);
      } else if (Math.min(target.length, left) >= MUCH && buffered() == 0) {
        readMuch(ctx, target, left);
        return;
      }
      int got = readSome(ctx, target, left);
      left = got == 0 ? 0 : left - got;
      ctx.poll();
    }
  }

  private void readMuch(Context ctx, RubyString target, long count) {
    byte[] bytes = new byte[Descriptor.PIPE_SIZE];
    long expected = Math.min(count, descriptor.remaining(ctx));
    target.modify((int) Math.min(target.length + expected, Integer.MAX_VALUE));
    try (Spool rest = new Spool(ctx.runtime.host.posix().descriptors())) {
      for (long done = 0; done < count; ctx.poll()) {
        checkOpen(ctx);
        int most = (int) Math.min(count - done, bytes.length);
        int got = (int) check(ctx, descriptor.read(ctx, bytes, 0, most), "io_fread");
        if (got == 0) {
          break;
        } else if ((done += got) <= expected) {
          target.appendBytes(bytes, 0, got);
        } else {
          rest.add(bytes, got);
        }
      }
      rest.appendTo(target);
    }
  }

  void unread(byte[] bytes, int start, int length) {
    untranslated = Math.min(untranslated, buffered());
    if (length > inputAt) {
      int kept = buffered();
      byte[] larger = new byte[Math.max(BUFFER_SIZE, Math.multiplyExact(2, length + kept))];
      System.arraycopy(input, inputAt, larger, larger.length - kept, kept);
      input = larger;
      inputEnd = larger.length;
      inputAt = inputEnd - kept;
    }
    inputAt -= length;
    System.arraycopy(bytes, start, input, inputAt, length);
  }

  /** Moves the descriptor back to where the program has read to, if it can seek. */
  void dropReadAhead(Context ctx) {
    if (inputAt < inputEnd && system(ctx).seek(descriptor.number, -buffered(), Abi.SEEK_CUR) >= 0) {
      clearInput();
    }
  }

  /** For the calls that bypass the buffer. */
  void requireNoReadAhead(Context ctx, String method) {
    if (readAheadUnasked) {
      dropReadAhead(ctx);
    }
    if (buffered() > 0) {
      throw error(ctx, method + " for buffered IO");
    }
  }

  void clearInput() {
    inputAt = inputEnd = untranslated = 0;
    afterCarriageReturn = false;
  }

  long seek(Context ctx, long offset, int whence) {
    flush(ctx);
    long position = move(ctx, whence == Abi.SEEK_CUR ? offset - buffered() : offset, whence);
    clearInput();
    transcoder().forgetInput(position == 0);
    return position;
  }

  boolean hasOutput() {
    return outputEnd > 0;
  }

  /** Writes the parts as one message: into the buffer if they fit, or else in one call after it. */
  void write(Context ctx, RubyString[] parts, long length) {
    boolean prompt = mode.sync || isTerminal(ctx);
    if (!prompt && !writing.isTaken() && length < BUFFER_SIZE - outputEnd) {
      buffer(ctx, parts);
      return;
    }
    // The strings may change while this waits.
    for (int i = 0; i < parts.length; i++) {
      parts[i] = parts[i].copy(ctx);
    }
    inTurn(
        ctx,
        () -> {
          if (length >= BUFFER_SIZE - outputEnd) {
            flushInTurn(ctx);
          }
          if (length >= BUFFER_SIZE - outputEnd) {
            writeUnbuffered(ctx, parts, length);
          } else {
            buffer(ctx, parts);
            if (prompt) {
              flushInTurn(ctx);
            }
          }
        });
  }

  private void inTurn(Context ctx, Runnable action) {
    writing.during(ctx, Values.orNil(descriptor.io()), action);
  }

  private void buffer(Context ctx, RubyString[] parts) {
    checkOpen(ctx);
    if (output.length == 0) {
      output = new byte[BUFFER_SIZE];
      OpenStreams.of(ctx.runtime).keepUntilFlushed(this);
    }
    for (RubyString part : parts) {
      System.arraycopy(part.bytes(), part.start, output, outputEnd, part.length);
      outputEnd += part.length;
    }
  }

  private void writeUnbuffered(Context ctx, RubyString[] parts, long length) {
    List<RubyString> pieces = List.of(parts);
    if (parts.length > 1 && length <= LONGEST_JOINED) {
      RubyString whole = RubyString.buffer(ctx, (int) length, ASCIIEncoding.INSTANCE);
      pieces.forEach(part -> whole.appendBytes(part, 0, part.length));
      pieces = List.of(whole);
    }
    for (RubyString piece : pieces) {
      for (int done = 0; done < piece.length; ) {
        done += writeSome(ctx, piece.bytes(), piece.start + done, piece.length - done);
      }
    }
  }

  boolean isTerminal(Context ctx) {
    if (mode.terminal == null) {
      mode.terminal = ctx.runtime.host.posix().streams().isTerminal(descriptor.number);
    }
    return mode.terminal;
  }

  void flush(Context ctx) {
    if (outputEnd > 0) {
      inTurn(ctx, () -> flushInTurn(ctx));
    }
  }

  private void flushInTurn(Context ctx) {
    if (outputEnd > 0) {
      // As in readAhead, the buffer is this thread's alone while it waits.
      byte[] bytes = output;
      int length = outputEnd;
      output = NO_BYTES;
      outputEnd = 0;
      int done = 0;
      try {
        while (done < length) {
          done += writeSome(ctx, bytes, done, length - done);
        }
      } finally {
        if (output.length == 0) {
          // What a failure left unwritten waits for the next flush, unless no buffering was asked
          // for.
          output = bytes;
          outputEnd = mode.sync ? 0 : length - done;
          System.arraycopy(bytes, done, bytes, 0, outputEnd);
        }
      }
    }
  }

  /** Writes what a conversion leaves for the end. */
  void endText(Context ctx) {
    RubyString end = transcoder == null ? null : transcoder.finish(ctx);
    if (end != null && end.length > 0) {
      write(ctx, new RubyString[] {end}, end.length);
    }
  }

  /** Flushes, and lets go of the buffer so that the stream can be collected. */
  void release(Context ctx) {
    OpenStreams.of(ctx.runtime).forget(this);
    flush(ctx);
    if (outputEnd == 0) {
      output = NO_BYTES;
    }
  }

  private int writeSome(Context ctx, byte[] bytes, int start, int length) {
    checkOpen(ctx);
    return (int) check(ctx, descriptor.write(ctx, bytes, start, length), "io_write");
  }

  void close(Context ctx) {
    if (descriptor.isClosed()) {
      return;
    }
    long result;
    try {
      endText(ctx);
      release(ctx);
    } finally {
      clearInput();
      outputEnd = 0;
      result = descriptor.close(ctx);
      OpenStreams.of(ctx.runtime).untrack(descriptor);
    }
    if (child != 0) {
      Children.waitFor(ctx, child, 0);
      child = 0;
    }
    check(ctx, result, "fptr_finalize_flush");
  }
}
