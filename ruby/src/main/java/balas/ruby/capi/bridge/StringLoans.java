package balas.ruby.capi.bridge;

import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code RSTRING_PTR} points to: a copy that lasts as long as its string.
 *
 * <p>While C may write, the string is lent, and Java's next use of it fetches the copy back. Before
 * C runs again, Java's changes go to the copy and the string is lent once more. So nothing is
 * copied while only one side is at work. A loan lapses when Ruby freezes the string or changes its
 * length, as a pointer would on CRuby, or when Ruby has long been using it and no call has it on
 * its stack.
 */
public final class StringLoans implements RubyString.Borrower {
  /** Enough for any encoding. */
  private static final int TERMINATOR = 4;

  /**
   * A copy that fits in so many bytes stays with its handle for the next string, and is kept
   * without the original. What outlives a young collection costs far more than copying.
   */
  private static final int SMALL = 68;

  // How much comparing in vain a loan may cause before the stacks are searched for it.
  private static final int PATIENCE_BYTES = 1 << 16;
  private static final int PATIENCE_TIMES = 8;

  private static final class StringLoan extends Loan {
    int capacity;

    /** Whether the copy is the string's. */
    boolean current;

    /** Null for a small one, of which only a hash is kept. */
    RubyString.@Nullable Lent lent;

    int hash;

    /** The string's array when it was fetched back, which any change replaces. */
    byte @Nullable [] fetched;

    int start;
    int length = -1;
    long wasted;

    StringLoan(Handle handle) {
      super(handle);
    }

    @Override
    boolean recycle() {
      current = false;
      lent = null;
      length = -1;
      return capacity == SMALL;
    }
  }

  private final Bridge bridge;
  private final List<RubyString> recalled = new ArrayList<>();

  StringLoans(Bridge bridge) {
    this.bridge = bridge;
  }

  static long addressIfCurrent(Handle handle) {
    return handle.loan instanceof StringLoan loan && loan.current ? loan.address : 0;
  }

  /** The address of the bytes, with room for at least {@code capacity}. */
  public long lend(Caller c, long value, int capacity) {
    RubyString string = c.as(value, RubyString.class);
    Handle handle = Objects.requireNonNull(bridge.handles.at(value));
    StringLoan loan = handle.loan instanceof StringLoan known ? known : new StringLoan(handle);
    int needed =
        Math.max(capacity, loan.current ? string.length : Math.max(string.capacity(), SMALL));
    if (needed > loan.capacity) {
      int room =
          loan.current ? (int) Math.clamp(2L * loan.capacity, needed, RubyArray.MAX_SIZE) : needed;
      loan.address = bridge.edge.resize(loan.address, (long) room + TERMINATOR);
      loan.capacity = room;
    }
    handle.loan = loan;
    handle.track();
    bridge.handles.index(handle);
    loan.wasted = 0;
    if (!loan.current) {
      publish(loan, string);
    }
    bridge.handles.describe(handle, string);
    return loan.address;
  }

  private static void publish(StringLoan loan, RubyString string) {
    // A thread without the lock may be writing to the copy, so only a change goes there.
    if (string.bytes() != loan.fetched
        || string.start != loan.start
        || string.length > loan.length) {
      Memory.write(loan.address, string.bytes(), string.start, string.length);
    }
    // C may have written past the end, to set the length later.
    if (string.length != loan.length) {
      Memory.setInteger(loan.address + string.length, 0);
    }
    loan.current = true;
    loan.fetched = null;
    if (string.isFrozen()) {
      return;
    } else if (string.length <= SMALL && string.start == 0) {
      loan.hash = string.contentHash();
      string.lend();
    } else {
      loan.lent = string.lend();
    }
  }

  /** How many bytes C may write, or -1 if it has no pointer. */
  public int capacity(long value) {
    return bridge.handles.at(value) instanceof Handle handle
            && handle.loan instanceof StringLoan loan
            && loan.current
        ? loan.capacity
        : -1;
  }

  /** Changes the length of a string that is not frozen, keeping what C has written. */
  public void setLength(Caller c, long value, int length) {
    long address = lend(c, value, length);
    c.as(value, RubyString.class).length = length;
    Memory.clear(address + length, c.as(value, RubyString.class).encoding().minLength());
    c.describe(value);
  }

  /** Appends to a string that is lent, without fetching it back. */
  public void append(Caller c, long value, byte[] bytes, int from, int count) {
    int length = c.as(value, RubyString.class).length;
    int total = c.size((long) length + count);
    Memory.write(lend(c, value, total) + length, bytes, from, count);
    setLength(c, value, total);
  }

  /** Pads with zeroes. */
  public void resize(Caller c, long value, int length) {
    int room = Math.max(capacity(value), c.as(value, RubyString.class).length);
    long address = lend(c, value, length);
    if (length > room) {
      Memory.clear(address + room, length - room);
    }
    setLength(c, value, length);
  }

  @Override
  public void giveBack(RubyString string) {
    StringLoan loan = loanOf(string);
    RubyString.Lent lent = loan.lent;
    loan.lent = null;
    loan.length = string.length;
    boolean same =
        lent != null
            && string.length == lent.length()
            && Memory.holds(loan.address, lent.bytes(), string.start, string.length);
    if (lent != null && same) {
      string.takeBack(lent);
    } else {
      byte[] bytes = new byte[string.start + string.length];
      Memory.read(loan.address, bytes, string.start, string.length);
      string.takeBack(bytes);
      same = lent == null && string.contentHash() == loan.hash;
    }
    loan.wasted = same ? loan.wasted + string.length + PATIENCE_BYTES / 1024 : 0;
    if (string.isFrozen()) {
      return;
    }
    loan.current = false;
    Memory.setWord(loan.handle.slot + Shared.SLOT_SECOND, 0);
    if (loan.wasted < PATIENCE_BYTES + (long) PATIENCE_TIMES * string.length || isOnAStack(loan)) {
      // Held only until C next runs, which may be never.
      recalled.add(string);
      loan.fetched = string.bytes();
      loan.start = string.start;
    }
  }

  private StringLoan loanOf(RubyString string) {
    return (StringLoan)
        Objects.requireNonNull(Objects.requireNonNull(bridge.handles.find(string)).loan);
  }

  private boolean isOnAStack(StringLoan loan) {
    loan.wasted = 0;
    return bridge.sweeper.isOnAStack(
        word ->
            word == loan.handle.value
                || (word >= loan.address && word <= loan.address + loan.capacity));
  }

  void lendAgain() {
    if (!recalled.isEmpty()) {
      for (RubyString string : recalled) {
        StringLoan loan = loanOf(string);
        if (!loan.current
            && (string.length == loan.length
                || (string.length <= loan.capacity && isOnAStack(loan)))) {
          publish(loan, string);
        }
        loan.fetched = null;
      }
      recalled.clear();
    }
  }
}
