package balas.ruby.stdlib.openssl;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.thread.Blocking;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.host.Posix;
import balas.ruby.host.SharedLibrary;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of a declared function. Its value is the result, followed by what each output parameter
 * gives: true for none, and an Array for several.
 */
final class Call {
  /** The one that the library is in, on this thread. */
  static final ThreadLocal<@Nullable Call> CURRENT = new ThreadLocal<>();

  private static final int BIO_CTRL_INFO = 3;

  final Context ctx;
  final Scratch scratch;
  final @Nullable RubyProc block;

  /** What a callback has thrown. */
  @Nullable Throwable thrown;

  private final Signature signature;
  private final RubyArray arguments;
  private final long[] words = new long[SharedLibrary.MOST_WORDS];

  /** For each parameter: the index of its first word, and the size that Ruby has given for it. */
  private final int[] places;

  private final List<Handle> held = new ArrayList<>(2);
  private int wordCount;
  private int argumentCount;
  private int sized = -1;
  private boolean isSlow;
  private long errno;
  private ErrorQueue errors = ErrorQueue.EMPTY;

  Call(
      Context ctx,
      Scratch scratch,
      Signature signature,
      RubyArray arguments,
      @Nullable RubyProc block) {
    this.ctx = ctx;
    this.scratch = scratch;
    this.signature = signature;
    this.arguments = arguments;
    this.block = block;
    this.places = new int[2 * signature.parameters().size()];
  }

  Object run() {
    List<Slot> parameters = signature.parameters();
    try {
      for (int i = 0; i < parameters.size(); i++) {
        places[2 * i] = wordCount;
        pass(parameters.get(i), i);
      }
      if (argumentCount != arguments.size) {
        throw ctx.errors.wrongArgumentCount(arguments.size, argumentCount, argumentCount);
      }
      errno = scratch.allocate(Integer.BYTES);
      long result = isSlow && block == null ? Blocking.run(ctx, this::invoke) : invoke();
      if (thrown != null) {
        throw Unwind.from(ctx, thrown);
      }
      return collect(result);
    } finally {
      Reference.reachabilityFence(held);
    }
  }

  /** Keeps a handle from being collected while its address is in use. */
  Handle hold(Handle handle) {
    held.add(handle);
    return handle;
  }

  /** For what may lie within one of them. */
  Handle tieToArguments(Handle inner) {
    inner.keep(held);
    return inner;
  }

  /** Raises the function's error for a null pointer. */
  long check(long address) {
    if (address == 0) {
      throw failure();
    }
    return address;
  }

  private RaiseException failure() {
    ErrorQueue latest = ErrorQueue.drain(scratch);
    return (latest.entries().isEmpty() ? errors : latest)
        .raise(ctx, signature.errorClass(), signature.name());
  }

  static long toNumber(Context ctx, Object value) {
    return value instanceof Boolean truth ? (truth ? 1 : 0) : Convert.toUnsigned(ctx, value);
  }

  private Object next() {
    return arguments.at(argumentCount++);
  }

  private void push(long word) {
    words[wordCount++] = word;
  }

  private void pass(Slot parameter, int index) {
    switch (parameter.kind()) {
      case CONSTANT -> push(parameter.constant());
      case INT -> {
        Object value = next();
        push(value instanceof Boolean ? toNumber(ctx, value) : Convert.toInt(ctx, value));
      }
      case LONG -> push(toNumber(ctx, next()));
      case OBJECT -> push(parameter.type().lend(this, next()));
      case OPTIONAL, GIVEN, KEPT -> {
        Object value = next();
        push(value == NIL && parameter.kind() != Slot.Kind.GIVEN ? 0 : object(parameter, value));
      }
      case BYTES, DATA, DER, BIO -> passBytes(parameter.kind(), next());
      case PATH -> push(path(next()));
      case DESCRIPTOR -> push(descriptor(Convert.toInt(ctx, next())));
      case FILES -> requireFiles(signature.name());
      case SLOW -> isSlow = true;
      case OUT_INT, OUT_LONG, OUT_OBJECT, OUT_BORROWED, OUT_ALLOCATED ->
          push(scratch.allocate(Long.BYTES));
      case OUT_BIO ->
          push(
              scratch.freeLater(
                  "BIO_free", check(Libssl.call("BIO_new", Libssl.call("BIO_s_mem")))));
      case OUT_BYTES, OUT_SIZED -> {
        sized = parameter.kind() == Slot.Kind.OUT_SIZED ? wordCount : sized;
        push(parameter.kind() == Slot.Kind.OUT_SIZED ? 0 : scratch.allocate(Long.BYTES));
        push(scratch.allocate(Long.BYTES));
      }
      case OUT_ROOM, OUT_BUFFER, OUT_FILLED, OUT_COUNTED -> {
        int size = places[2 * index + 1] = Convert.toInt(ctx, next());
        if (size < 0) {
          throw ctx.errors.argumentError("negative string size (or size too big)");
        }
        push(scratch.allocate(size));
        if (parameter.kind() != Slot.Kind.OUT_ROOM) {
          push(parameter.kind() == Slot.Kind.OUT_COUNTED ? scratch.allocate(Long.BYTES) : size);
        }
      }
      default -> {}
    }
  }

  private long object(Slot parameter, Object value) {
    NativeType type = parameter.type();
    long address = type.lend(this, value);
    if (parameter.kind() == Slot.Kind.OPTIONAL) {
      return address;
    } else if (parameter.kind() == Slot.Kind.KEPT && type instanceof Opaque) {
      held.getFirst().keep(held.getLast());
      return address;
    }
    long copy = check(type.duplicate(address));
    if (parameter.kind() == Slot.Kind.KEPT) {
      held.getFirst().keep(Handle.owning(ctx, type, copy));
    }
    return copy;
  }

  private void passBytes(Slot.Kind kind, Object value) {
    RubyString bytes = value == NIL && kind != Slot.Kind.DER ? null : Convert.toStr(ctx, value);
    long address = bytes == null ? 0 : scratch.copy(bytes);
    int length = bytes == null ? 0 : bytes.length;
    if (kind == Slot.Kind.BIO && bytes != null) {
      address =
          scratch.freeLater("BIO_free", check(Libssl.call("BIO_new_mem_buf", address, length)));
    } else if (kind == Slot.Kind.DER) {
      long pointer = scratch.allocate(Long.BYTES);
      Libssl.putLong(pointer, address);
      address = pointer;
    }
    push(address);
    if (kind == Slot.Kind.BYTES || kind == Slot.Kind.DER) {
      push(length);
    }
  }

  /** An embedded runtime's working folder is not the process's. */
  private long path(Object value) {
    if (value == NIL) {
      return 0;
    }
    String path = Paths.toHostPath(ctx, value);
    requireFiles(path);
    byte[] whole =
        OsString.encode(
            path.startsWith("/") ? path : ctx.runtime.host.workingFolder() + "/" + path);
    return scratch.copy(whole, 0, whole.length);
  }

  private void requireFiles(String purpose) {
    if (!ctx.runtime.host.hasFiles()) {
      throw Errno.raise(ctx, OsError.EACCES, purpose);
    }
  }

  private int descriptor(int number) {
    Posix posix = ctx.runtime.host.posix();
    Errno.check(
        ctx,
        number > 2 || posix.ownsProcess() ? posix.streams().flags(number) : OsError.EBADF.result());
    return number;
  }

  /** Touches no Ruby object itself. */
  private long invoke() {
    Call outer = CURRENT.get();
    CURRENT.set(this);
    try {
      long result =
          SharedLibrary.call(signature.value(), Libssl.memory(errno, Integer.BYTES), words);
      if (sized >= 0 && (int) result > 0) {
        words[sized] = scratch.allocate(Libssl.longAt(words[sized + 1]));
        result = Libssl.call(signature.value(), words);
      } else if (signature.result().kind() == Slot.Kind.TLS && (int) result <= 0) {
        result = -Libssl.call("SSL_get_error", words[0], result);
      }
      errors = ErrorQueue.drain(scratch);
      return result;
    } finally {
      CURRENT.set(outer);
    }
  }

  private Object collect(long result) {
    Object first = resultValue(result);
    RubyArray several = null;
    List<Slot> parameters = signature.parameters();
    for (int i = 0; signature.hasOutputs() && i < parameters.size(); i++) {
      Object output = output(parameters.get(i), places[2 * i], places[2 * i + 1], (int) result);
      if (output != null && first != null) {
        several = several == null ? RubyArray.of(ctx, first) : several;
        several.add(output);
      } else if (output != null) {
        first = output;
      }
    }
    return several != null ? several : Objects.requireNonNullElse(first, true);
  }

  private @Nullable Object resultValue(long word) {
    Slot result = signature.result();
    if ((result.kind() == Slot.Kind.OK && (int) word <= 0)
        || (result.kind() == Slot.Kind.VERDICT && (int) word < 0)) {
      throw failure();
    }
    return switch (result.kind()) {
      case INT, TLS -> (Object) (long) (int) word;
      case LONG -> (Object) word;
      case BOOL, VERDICT -> (Object) ((int) word > 0);
      case OBJECT -> result.type().adopt(this, check(word));
      case OPTIONAL -> word == 0 ? NIL : result.type().adopt(this, word);
      case BORROWED -> word == 0 ? NIL : result.type().view(this, word);
      case SHARED -> word == 0 ? NIL : ((Opaque) result.type()).share(this, word);
      case VIEW -> Libssl.string(ctx, word, Libssl.intAt(words[wordCount - 1]));
      default -> null;
    };
  }

  private @Nullable Object output(Slot parameter, int place, int size, int result) {
    long word = place < wordCount ? words[place] : 0;
    return switch (parameter.kind()) {
      case OUT_INT -> (Object) (long) Libssl.intAt(word);
      case OUT_LONG -> (Object) Libssl.longAt(word);
      case OUT_OBJECT ->
          Libssl.longAt(word) == 0 ? NIL : parameter.type().adopt(this, Libssl.longAt(word));
      case OUT_BORROWED ->
          Libssl.longAt(word) == 0 ? NIL : parameter.type().view(this, Libssl.longAt(word));
      case OUT_BIO -> {
        long pointer = scratch.allocate(Long.BYTES);
        long length = Libssl.call("BIO_ctrl", word, BIO_CTRL_INFO, 0, pointer);
        yield Libssl.string(ctx, Libssl.longAt(pointer), length);
      }
      case OUT_ALLOCATED ->
          Libssl.string(ctx, scratch.freeLater("CRYPTO_free", Libssl.longAt(word)), result);
      case OUT_BYTES -> Libssl.string(ctx, Libssl.longAt(word), Libssl.intAt(words[place + 1]));
      case OUT_SIZED, OUT_COUNTED ->
          Libssl.string(ctx, word, result > 0 ? Libssl.intAt(words[place + 1]) : 0);
      case OUT_ROOM, OUT_BUFFER -> Libssl.string(ctx, word, size);
      case OUT_FILLED -> Libssl.string(ctx, word, Math.clamp(result, 0, size));
      case OUT_REASON -> errors.entries().isEmpty() ? NIL : RubyString.of(ctx, errors.reason());
      case OUT_ERRNO -> (Object) (long) Libssl.intAt(errno);
      default -> null;
    };
  }
}
