package balas.ruby.capi.bridge;

import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code RARRAY_PTR} points to. Either side may write, so the copy is compared with what it
 * last held. That happens when C passes the array or returns, and otherwise as often as costs a few
 * elements for each crossing.
 */
final class ArrayLoan extends Loan {
  private static final int ELEMENTS_PER_CROSSING = 64;

  /** Of the arrays that a call has borrowed, only the latest are kept up unasked. */
  private static final int WATCHED = 8;

  private long[] values = {};
  private @Nullable Object[] objects = {};
  private int size;
  private int credit;
  private boolean active;
  private boolean reconciling;

  private ArrayLoan(Handle handle) {
    super(handle);
  }

  static long lend(Caller c, Handle handle, RubyArray array) {
    ArrayLoan loan = handle.loan instanceof ArrayLoan known ? known : new ArrayLoan(handle);
    if (!loan.active || loan.size != array.size) {
      if (handle.loan != null && handle.loan != loan) {
        // Left by an earlier object.
        loan.address = handle.loan.address;
      }
      handle.loan = loan;
      handle.track();
      if (!loan.active) {
        loan.active = true;
        c.stack.arrays.add(loan);
      }
      loan.reconcile(c);
    }
    return loan.address;
  }

  static void keepUp(Caller c, List<ArrayLoan> loans) {
    for (int i = Math.max(0, loans.size() - WATCHED); i < loans.size(); i++) {
      ArrayLoan loan = loans.get(i);
      loan.credit += ELEMENTS_PER_CROSSING;
      if (loan.credit >= loan.size) {
        loan.reconcile(c);
      }
    }
  }

  static void endAll(Caller c, List<ArrayLoan> loans) {
    List<ArrayLoan> ended = List.copyOf(loans);
    loans.clear();
    for (ArrayLoan loan : ended) {
      loan.reconcile(c);
      loan.active = false;
      // They must not keep the array alive.
      Arrays.fill(loan.objects, null);
      loan.size = 0;
    }
  }

  void reconcile(Caller c) {
    if (!active || reconciling || !(handle.object instanceof RubyArray array)) {
      return;
    }
    reconciling = true;
    try {
      credit = 0;
      size = Math.min(size, array.size);
      if (values.length == 0 || array.size > values.length) {
        values = Arrays.copyOf(values, Math.max(array.size, 2 * size));
        objects = Arrays.copyOf(objects, values.length);
        address = c.bridge.edge.resize(address, (long) Long.BYTES * values.length);
      }
      for (int i = 0; i < size; i++) {
        reconcile(c, array, i);
      }
      for (; size < array.size; size++) {
        publish(c, array, size);
      }
    } finally {
      reconciling = false;
    }
  }

  void reconcile(Caller c, RubyArray array, long position) {
    if (position < 0 || position >= Math.min(size, array.size)) {
      return;
    }
    int index = (int) position;
    long written = Memory.word(address + (long) Long.BYTES * index);
    if (written != values[index]) {
      values[index] = written;
      Object element = c.object(written);
      objects[index] = element;
      array.set(index, element);
    } else if (!Values.isIdentical(Objects.requireNonNull(objects[index]), array.get(index))) {
      publish(c, array, index);
    }
  }

  private void publish(Caller c, RubyArray array, int index) {
    objects[index] = array.get(index);
    values[index] = c.value(objects[index]);
    Memory.setWord(address + (long) Long.BYTES * index, values[index]);
  }

  void scan(LongConsumer visitor) {
    visitor.accept(handle.value);
    for (int i = 0; i < size; i++) {
      visitor.accept(Memory.word(address + (long) Long.BYTES * i));
    }
  }
}
