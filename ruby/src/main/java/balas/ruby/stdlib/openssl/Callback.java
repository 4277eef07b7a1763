package balas.ruby.stdlib.openssl;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Gives the block of the call under way its own name and the library's arguments. Nothing can be
 * thrown through C, so that waits in the call until the library has returned.
 */
record Callback(Signature signature) implements ToLongFunction<long[]> {
  @Override
  public long applyAsLong(long[] words) {
    Call call = Call.CURRENT.get();
    if (call == null || call.block == null || call.thrown != null) {
      return signature.value();
    }
    List<Handle> lent = new ArrayList<>();
    try {
      return answer(
          call, words, call.block.callN(call.ctx, null, arguments(call, words, lent), false));
    } catch (Throwable thrown) {
      call.thrown = thrown;
      return signature.value();
    } finally {
      for (Handle handle : lent) {
        handle.address = 0;
      }
    }
  }

  private Object[] arguments(Call call, long[] words, List<Handle> lent) {
    List<Object> values = new ArrayList<>(List.of(RubySymbol.of(signature.name().substring(1))));
    int next = 0;
    for (Slot parameter : signature.parameters()) {
      long word = words[next++];
      switch (parameter.kind()) {
        case INT -> values.add((long) (int) word);
        case BYTES -> values.add(Libssl.string(call.ctx, word, (int) words[next++]));
        case BORROWED -> values.add(parameter.type().view(call, word));
        case LENT -> {
          lent.add(new Handle(call.ctx, parameter.type(), word));
          values.add(lent.getLast());
        }
        default -> {}
      }
    }
    return values.toArray();
  }

  private long answer(Call call, long[] words, Object value) {
    Slot result = signature.result();
    if (value == NIL || result.kind() == Slot.Kind.VOID) {
      return signature.value();
    }
    switch (result.kind()) {
      case BORROWED:
        return result.type().lend(call, value);
      case OBJECT:
        return result.type().duplicate(result.type().lend(call, value));
      case SECONDS:
        Libssl.putLong(words[2], Convert.toLong(call.ctx, value));
        Libssl.putLong(words[3], 0);
        return 1;
      case PASSWORD:
        RubyString password = Convert.toStr(call.ctx, value);
        if (password.length > (int) words[1]) {
          return signature.value();
        }
        Libssl.put(words[0], password.bytes(), password.start, password.length);
        return password.length;
      case PROTOCOL, PROTOCOLS:
        RubyString name = Convert.toStr(call.ctx, value);
        byte[] count =
            ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(name.length)
                .array();
        Libssl.putLong(words[1], call.scratch.copy(name));
        Libssl.put(words[2], count, 0, result.kind() == Slot.Kind.PROTOCOL ? 1 : count.length);
        return 0;
      default:
        return Call.toNumber(call.ctx, value);
    }
  }
}
