package balas.ruby.capi.bridge;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.Threads;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** A fiber that is in C: its stack, and the conversions between its words and Ruby's objects. */
public final class Caller {
  public final Bridge bridge;
  public Context ctx;
  final NativeStack stack;

  /** What its stack named. Set only while the JVM collects. */
  @Nullable Object marked;

  private final Handles handles;

  Caller(Bridge bridge, Context ctx) {
    this.bridge = bridge;
    this.ctx = ctx;
    handles = bridge.handles;
    stack = new NativeStack(bridge, this);
  }

  public Call current() {
    return (Call) Objects.requireNonNull(ctx.framelessCall);
  }

  public long call(long function, long... words) {
    long top = stack.top;
    try {
      long at = stack.reserve(words.length);
      for (int i = 0; i < words.length; i++) {
        Memory.setWord(at + (long) Long.BYTES * i, words[i]);
      }
      return stack.call(function, words.length);
    } finally {
      stack.top = top;
    }
  }

  /** Calls back into C after Ruby code may have run. */
  public long callBack(long function, long... words) {
    bridge.forgetDescriptions();
    return call(function, words);
  }

  public long callOutside(long call, ToLongFunction<LongSupplier> outside) {
    return stack.callOutside(call, outside);
  }

  /** Puts VALUEs on the stack until the current call ends, and returns their address. */
  long push(Object[] objects) {
    long at = stack.reserve(objects.length);
    store(at, objects);
    return at;
  }

  void store(long at, Object[] objects) {
    for (int i = 0; i < objects.length; i++) {
      Memory.setWord(at + (long) Long.BYTES * i, value(objects[i]));
    }
  }

  // From Ruby to C.

  public long value(@Nullable Object object) {
    if (object instanceof RubyBasicObject || object instanceof RubySymbol) {
      return object == bridge.undefined ? Shared.UNDEF : described(handles.of(object), object);
    } else if (object == null || object == NIL) {
      return Shared.NIL;
    } else if (object instanceof Boolean truth) {
      return truth ? Shared.TRUE : Shared.FALSE;
    }
    long immediate =
        object instanceof Long number
            ? Immediates.of(number)
            : object instanceof Double number ? Immediates.of(number) : Immediates.NONE;
    return immediate != Immediates.NONE ? immediate : handles.create(object).value;
  }

  /** For a String, an Array or a Hash that was just made. */
  public long fresh(@Nullable RubyBasicObject object) {
    return object == null ? Shared.NIL : described(handles.create(object), object);
  }

  private long described(Handle handle, Object object) {
    if (object instanceof RubyString || object instanceof RubyArray) {
      handles.describe(handle, object);
    }
    return handle.value;
  }

  /** Describes an object that has changed, and returns its VALUE. */
  public long describe(long value) {
    Handle handle = handles.at(value);
    if (handle != null) {
      handles.describe(handle, objectOf(handle, value));
    }
    return value;
  }

  public long id(@Nullable RubySymbol symbol) {
    if (symbol == null) {
      return 0;
    } else if (symbol.name.length() == 1 && "!%&*+-/<>^`|~".contains(symbol.name)) {
      return symbol.name.charAt(0);
    }
    Handle handle = handles.of(symbol);
    handle.life = Handle.Life.PINNED;
    return handle.value;
  }

  public long lastingText(@Nullable Object text) {
    return text == null || text == NIL ? 0 : bridge.lastingText(text.toString());
  }

  /** An Integer or a truth value as C has it. */
  public long scalar(Object object) {
    return object instanceof Long number ? number : Values.isTruthy(object) ? 1 : 0;
  }

  // From C to Ruby.

  /** For an object that Ruby may now keep alive on C's behalf. */
  public Object object(long value) {
    Handle handle = handles.at(value);
    Object object = withContents(handle, value);
    if (handle != null) {
      handle.track();
    }
    return object;
  }

  /** For what C returns or yields, and for what it only has worked on. */
  public Object result(long value) {
    return withContents(handles.at(value), value);
  }

  /** For a function that is often declared to return nothing. */
  public Object resultIfAny(long word) {
    return handles.at(word) != null ? result(word) : Values.orNil(Immediates.objectOf(word));
  }

  /** For what goes into a container, and so is alive as long as that is. */
  public Object element(long container, long value) {
    Handle handle = handles.at(value);
    Object object = withContents(handle, value);
    if (handle != null) {
      handle.keepIn(handles.at(container));
    }
    return object;
  }

  private Object withContents(@Nullable Handle handle, long value) {
    if (handle != null && handle.loan instanceof ArrayLoan loan) {
      loan.reconcile(this);
    }
    return objectOf(handle, value);
  }

  private Object objectOf(@Nullable Handle handle, long value) {
    Object object = handle != null ? handles.objectOf(handle) : Immediates.objectOf(value);
    if (object != null) {
      return object;
    } else if (value == Shared.UNDEF) {
      return bridge.undefined;
    }
    throw ctx.errors.raise(
        Threads.of(ctx.runtime).fatalClass(),
        "0x%x is no object, or one that was collected, in a C extension: %s"
            .formatted(value, current().extension.path()));
  }

  public <T> T as(long value, Class<T> type) {
    Object object = result(value);
    if (type.isInstance(object)) {
      return type.cast(object);
    }
    throw ctx.errors.wrongType(object, type.getSimpleName().replaceFirst("^Ruby", ""));
  }

  public Object[] objects(long count, long address) {
    if ((int) count < 0) {
      throw ctx.errors.argumentError("negative array size (or size too big)");
    }
    Object[] objects = new Object[(int) count];
    for (int i = 0; i < objects.length; i++) {
      objects[i] = object(Memory.word(address + (long) Long.BYTES * i));
    }
    return objects;
  }

  public RubySymbol symbol(long id) {
    return id < Shared.FIRST_ID
        ? RubySymbol.of(Character.toString((int) id))
        : as(id, RubySymbol.class);
  }

  public RubySymbol symbolAt(long address) {
    return RubySymbol.of(bytes(address), UTF8Encoding.INSTANCE);
  }

  public RubyString stringAt(long address) {
    return RubyString.of(ctx, bytes(address), ASCIIEncoding.INSTANCE);
  }

  public byte[] bytes(long address) {
    if (address == 0) {
      throw nullPointer();
    }
    return Memory.read(address, Memory.length(address));
  }

  public RaiseException nullPointer() {
    return ctx.errors.argumentError("NULL pointer given");
  }

  /** Zeroes, if the pointer is null. */
  public byte[] bytes(long address, long count) {
    int size = size(count);
    return address == 0 ? new byte[size] : Memory.read(address, size);
  }

  /** Checks the size of a string. */
  public int size(long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    } else if (count > RubyArray.MAX_SIZE) {
      throw new OutOfMemoryError();
    }
    return (int) count;
  }

  // Calling Ruby.

  public Object send(Object receiver, RubySymbol name, Object... arguments) {
    return invoke(Dispatch.find(ctx, receiver, name), receiver, null, Arguments.of(arguments));
  }

  public Object invoke(
      RubyMethod method, Object receiver, @Nullable RubyProc block, Arguments arguments) {
    ctx.poll();
    Frame frame = method.needs == 0 ? null : current().activation.frame();
    if (frame != null) {
      method.prepare(ctx, frame);
    }
    Object[] values = arguments.values;
    return switch (arguments.keywords ? -1 : values.length) {
      case 0 -> method.call0(ctx, receiver, block);
      case 1 -> method.call1(ctx, receiver, block, values[0]);
      case 2 -> method.call2(ctx, receiver, block, values[0], values[1]);
      default -> method.call(ctx, receiver, block, arguments);
    };
  }

  /** Core's own method, whatever a program has put before it. */
  public RubyMethod coreMethod(Object receiver, RubySymbol name) {
    RubyMethod found = Dispatch.find(ctx, receiver, name);
    if (!isCore(found)) {
      for (RubyModule ancestor : ctx.metaClassOf(receiver).ancestors()) {
        RubyMethod own = ancestor.methods.own(name);
        RubyMethod original = isCore(own) ? own : ancestor.methods.builtin(name);
        if (original != null) {
          return original;
        }
      }
    }
    return found;
  }

  public static boolean isCore(@Nullable RubyMethod method) {
    return method instanceof BuiltinMethod
        || (method instanceof InterpretedMethod written && written.source.core);
  }

  public Object callCore(Object receiver, RubySymbol name, Object... arguments) {
    return invoke(coreMethod(receiver, name), receiver, null, Arguments.of(arguments));
  }

  public Object callCore(Object receiver, String name, Object... arguments) {
    return callCore(receiver, RubySymbol.of(name), arguments);
  }

  public Object callCoreWithBlock(
      Object receiver, String name, @Nullable RubyProc block, Object... arguments) {
    return invoke(
        coreMethod(receiver, RubySymbol.of(name)), receiver, block, Arguments.of(arguments));
  }

  public RubyModule coreModule(String path) {
    return ctx.classes.defined(ctx, path);
  }

  public RaiseException unknownRequest() {
    return ctx.errors.raise(
        ErrorClass.NOT_IMPLEMENTED_ERROR,
        "this C extension was built for a later Balas; reinstall its gem - "
            + current().extension.path());
  }

  // What C keeps.

  public long wrap(RubyClass type, long first, long second, long data) {
    Handle handle = handles.createData(type.bareShape).handle;
    Memory.setWord(handle.slot + Shared.SLOT_FIRST, first);
    Memory.setWord(handle.slot + Shared.SLOT_SECOND, second);
    Memory.setWord(handle.slot + Shared.SLOT_THIRD, data);
    bridge.sweeper.adopt(handle);
    return handle.value;
  }

  /** If the word is a VALUE, its object: while that lives, the word stays valid. */
  public @Nullable Object keep(long word) {
    Handle handle = handles.at(word);
    return handle == null || handles.objectOf(handle) == null ? null : object(word);
  }

  /** Keeps the object for ever, and returns its VALUE. */
  public long pin(long value) {
    Handle handle = handles.at(value);
    if (handle != null) {
      objectOf(handle, value);
      handles.index(handle);
      handle.life = Handle.Life.PINNED;
    }
    return value;
  }

  /** A pointer to an Array's elements, which is good until the C function under way returns. */
  public long elementsOf(long array) {
    RubyArray checked = arrayAt(array, -1);
    return ArrayLoan.lend(this, Objects.requireNonNull(handles.at(array)), checked);
  }

  /** The Array, with C's writes to one of its elements, which is quicker than to all. */
  public RubyArray arrayAt(long value, long index) {
    Handle handle = handles.at(value);
    if (handle != null
        && handle.loan instanceof ArrayLoan loan
        && handle.object instanceof RubyArray array) {
      loan.reconcile(this, array, index < 0 ? index + array.size : index);
      return array;
    }
    return as(value, RubyArray.class);
  }
}
