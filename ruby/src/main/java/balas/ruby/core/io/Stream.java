package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.process.Children;
import balas.ruby.core.thread.Signals;
import balas.ruby.host.FileStatus;
import balas.ruby.host.Linux;
import balas.ruby.host.OsError;
import balas.ruby.host.SystemCall;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The state of an IO: a descriptor, its buffers and its mode. Deals in bytes. */
final class Stream {
  static final int BUFFER_SIZE = 8192;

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
  private boolean newlinesTranslated;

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
    if (result == OsError.EPIPE.result() && Signals.isLeftToSystem(ctx, Linux.SIGPIPE)) {
      ctx.runtime.host.posix().die(Linux.SIGPIPE);
    }
    RaiseException failure =
        Errno.raise(ctx, result, function, path == null ? null : Paths.toHost(path));
    if (result == OsError.EPIPE.result() && descriptor.number <= 2) {
      failure.with("signo", (long) Linux.SIGPIPE);
    }
    throw failure;
  }

  /** Makes a system call whose first argument is the descriptor. */
  long call(Context ctx, SystemCall function, Object... rest) {
    Object[] arguments = Arguments.of(rest).prepend(descriptor.number).values;
    return check(ctx, ctx.runtime.host.posix().call(function, arguments), null);
  }

  FileStatus status(Context ctx) {
    FileStatus status = new FileStatus();
    check(ctx, status.load(ctx.runtime.host.posix(), descriptor.number), null);
    return status;
  }

  int buffered() {
    return inputEnd - inputAt;
  }

  /** Whether there is a byte to read, after waiting for one if need be. */
  boolean fill(Context ctx) {
    return inputAt < inputEnd || readAhead(ctx);
  }

  /** As {@link #fill}, but in text mode any line ending reads as a newline. */
  boolean fillText(Context ctx) {
    while (fill(ctx)) {
      if (mode.universalNewline && !newlinesTranslated) {
        translateNewlines();
      }
      if (inputAt < inputEnd) {
        return true;
      }
    }
    return false;
  }

  private void translateNewlines() {
    int kept = inputAt;
    for (int i = inputAt; i < inputEnd; i++) {
      byte next = input[i];
      if (next != '\n' || !afterCarriageReturn) {
        input[kept++] = next == '\r' ? (byte) '\n' : next;
      }
      afterCarriageReturn = next == '\r';
    }
    inputEnd = kept;
    newlinesTranslated = true;
  }

  private boolean readAhead(Context ctx) {
    checkOpen(ctx);
    // Another thread may use the stream during the wait, so the buffer is out of its reach.
    byte[] bytes = input.length >= BUFFER_SIZE ? input : new byte[BUFFER_SIZE];
    input = NO_BYTES;
    inputAt = inputEnd = 0;
    int count = (int) check(ctx, descriptor.read(ctx, bytes, 0, BUFFER_SIZE), "io_fillbuf");
    byte[] earlier = input;
    int earlierAt = inputAt;
    int earlierCount = buffered();
    input = bytes;
    inputAt = 0;
    inputEnd = count;
    newlinesTranslated = readAheadUnasked = false;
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
    byte[] bytes = new byte[(int) Math.min(most, Math.max(8 * BUFFER_SIZE, target.length))];
    int count = (int) check(ctx, descriptor.read(ctx, bytes, 0, bytes.length), "io_fread");
    target.appendBytes(bytes, 0, count);
    return count;
  }

  /** Appends bytes until there are {@code count} of them or the input ends. */
  void readFully(Context ctx, RubyString target, long count) {
    for (long left = count; left > 0; ) {
      if (left < BUFFER_SIZE && buffered() == 0 && descriptor.canSeekBack(ctx)) {
        readAheadUnasked = readAhead(ctx);
      }
      int got = readSome(ctx, target, left);
      left = got == 0 ? 0 : left - got;
      ctx.poll();
    }
  }

  void unread(byte[] bytes, int start, int length) {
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
    if (inputAt < inputEnd
        && ctx.runtime
                .host
                .posix()
                .call(SystemCall.LSEEK, descriptor.number, -buffered(), Linux.SEEK_CUR)
            >= 0) {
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
    inputAt = inputEnd = 0;
    afterCarriageReturn = false;
  }

  long seek(Context ctx, long offset, int whence) {
    flush(ctx);
    long position =
        call(
            ctx, SystemCall.LSEEK, whence == Linux.SEEK_CUR ? offset - buffered() : offset, whence);
    clearInput();
    return position;
  }

  boolean hasOutput() {
    return outputEnd > 0;
  }

  /** Buffers the bytes, if they fit. {@link #endWrite} must follow. */
  void write(Context ctx, byte[] bytes, int start, int length) {
    if (length >= BUFFER_SIZE - outputEnd) {
      flush(ctx);
      if (length >= BUFFER_SIZE - outputEnd) {
        for (int done = 0; done < length; ) {
          done += writeSome(ctx, bytes, start + done, length - done);
        }
        return;
      }
    }
    if (output.length == 0) {
      output = new byte[BUFFER_SIZE];
      OpenStreams.of(ctx.runtime).keepUntilFlushed(this);
    }
    System.arraycopy(bytes, start, output, outputEnd, length);
    outputEnd += length;
  }

  void endWrite(Context ctx) {
    if (mode.sync || isTerminal(ctx)) {
      flush(ctx);
    }
  }

  boolean isTerminal(Context ctx) {
    if (mode.terminal == null) {
      mode.terminal = ctx.runtime.host.posix().isTerminal(descriptor.number);
    }
    return mode.terminal;
  }

  void flush(Context ctx) {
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
      release(ctx);
    } finally {
      clearInput();
      outputEnd = 0;
      result = descriptor.close(ctx.runtime.host.posix());
      OpenStreams.of(ctx.runtime).untrack(descriptor);
    }
    if (child != 0) {
      Children.waitFor(ctx, child, 0);
      child = 0;
    }
    check(ctx, result, "fptr_finalize_flush");
  }
}
