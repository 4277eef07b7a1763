package balas.ruby.capi.bridge;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jcodings.Encoding;

/**
 * The short Strings and Arrays that C makes by itself, in spare slots: see drafts.h. Rows and
 * parsed documents are mostly these, and each would take several crossings. A draft becomes an
 * object when Java first needs it, and at the latest in the sweeper's next round.
 */
public final class Drafts {
  private static final int SCRATCH_BYTES = 1 << 20;

  private final Bridge bridge;
  private final Shape string;
  private final Shape array;
  private final long scratch;

  /** Given to C since the last round. The last are those that it has not used yet. */
  private final List<Handle> given = new ArrayList<>();

  Drafts(Bridge bridge, Context ctx) {
    this.bridge = bridge;
    string = ctx.classes.string.bareShape;
    array = ctx.classes.array.bareShape;
    scratch = bridge.edge.resize(0, SCRATCH_BYTES);
    Memory.setWord(bridge.world + Shared.WORLD_SCRATCH, scratch);
    Memory.setWord(bridge.world + Shared.WORLD_SCRATCH + Long.BYTES, scratch + SCRATCH_BYTES);
  }

  public void addSpareSlots() {
    long count = bridge.world + Shared.WORLD_SPARE_COUNT;
    for (long place = Shared.SPARE_SLOTS; place > 0; place--) {
      Handle handle = bridge.handles.vacant();
      handle.value = handle.slot;
      handle.life = Handle.Life.DRAFT;
      given.add(handle);
      Memory.setWord(count + Long.BYTES * place, handle.slot);
    }
    Memory.setWord(count, Shared.SPARE_SLOTS);
    // Those that become objects count again.
    bridge.handles.debt += Shared.SPARE_SLOTS / 2;
  }

  void realize(Handle handle) {
    long flags = Memory.word(handle.slot);
    if (flags == Shared.T_NONE) {
      return;
    }
    int length = (int) Memory.word(handle.slot + Shared.SLOT_FIRST);
    long contents = Memory.word(handle.slot + Shared.SLOT_THIRD);
    Memory.setWord(handle.slot + Shared.SLOT_STAMP, 0);
    handle.life = Handle.Life.FRESH;
    boolean frozen = (flags & Shared.FROZEN) != 0;
    if ((flags & Shared.T_MASK) == Shared.T_STRING) {
      Encoding encoding =
          Objects.requireNonNull(
              bridge.encodings.withIndex((int) (flags >> Shared.ENCODING_SHIFT)));
      bridge.handles.hold(
          handle,
          new RubyString(
              frozen ? string.frozen() : string,
              Memory.read(contents, length),
              0,
              length,
              encoding));
      return;
    }
    Object[] elements = new Object[length];
    // First, since it may contain itself.
    bridge.handles.hold(
        handle, new RubyArray(frozen ? array.frozen() : array, elements, length, null));
    for (int i = 0; i < length; i++) {
      elements[i] = element(handle, Memory.word(contents + (long) Long.BYTES * i));
    }
  }

  private Object element(Handle container, long value) {
    Object object = Immediates.objectOf(value);
    if (object == null && bridge.handles.at(value) instanceof Handle handle) {
      object = bridge.handles.objectOf(handle);
      handle.keepIn(container);
    }
    return object != null ? object : bridge.undefined;
  }

  /** Frees those that nothing has named. */
  void discard() {
    List<Handle> used =
        given.subList(0, given.size() - (int) Memory.word(bridge.world + Shared.WORLD_SPARE_COUNT));
    for (Handle handle : used) {
      if (handle.life == Handle.Life.DRAFT) {
        bridge.handles.free(handle);
      }
    }
    used.clear();
    Memory.setWord(bridge.world + Shared.WORLD_SCRATCH, scratch);
  }
}
