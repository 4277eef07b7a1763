package balas.ruby.stdlib.openssl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;

/**
 * What the library has had to complain of. It keeps that for each of the system's threads, between
 * which fibers move, so every call takes its own at once.
 *
 * @param reason that of the latest, or empty if there is none
 */
record ErrorQueue(String reason, List<String> entries) {
  static final ErrorQueue EMPTY = new ErrorQueue("", List.of());
  private static final long PEEK = Libssl.find("ERR_peek_error");
  private static final int LONGEST_ENTRY = 256;
  private static final int HAS_TEXT = 2;

  static ErrorQueue drain(Scratch scratch) {
    if (Libssl.call(PEEK) == 0) {
      return EMPTY;
    }
    long data = scratch.allocate(Long.BYTES);
    long flags = scratch.allocate(Integer.BYTES);
    long entry = scratch.allocate(LONGEST_ENTRY);
    List<String> entries = new ArrayList<>();
    String reason = "";
    for (long code; (code = Libssl.call("ERR_get_error_all", 0, 0, 0, data, flags)) != 0; ) {
      String detail = (Libssl.intAt(flags) & HAS_TEXT) == 0 ? "" : text(Libssl.longAt(data));
      detail = detail.isEmpty() ? "" : " (" + detail + ")";
      Libssl.call("ERR_error_string_n", code, entry, LONGEST_ENTRY);
      entries.add(text(entry) + detail);
      reason = text(Libssl.call("ERR_reason_error_string", code)) + detail;
    }
    return new ErrorQueue(reason, entries);
  }

  private static String text(long address) {
    return new String(Libssl.text(address), ISO_8859_1);
  }

  RaiseException raise(Context ctx, String errorClass, String function) {
    RaiseException error =
        ctx.errors.raise(errorClass, reason.isEmpty() ? function : function + ": " + reason);
    RubyArray list = RubyArray.create(ctx);
    for (String entry : entries) {
      list.add(RubyString.of(ctx, entry));
    }
    error.exception.setField(RubySymbol.of("@errors"), list);
    return error;
  }
}
