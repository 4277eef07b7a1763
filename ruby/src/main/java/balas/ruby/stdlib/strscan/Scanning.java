package balas.ruby.stdlib.strscan;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of StringScanner that look for something at or after its position. */
@CoreModule("StringScanner")
public final class Scanning {
  private Scanning() {}

  private static @Nullable Object run(
      Context ctx, Scanner self, Object pattern, boolean anchored, boolean advance, boolean text) {
    int end = self.attempt(ctx, pattern, anchored, advance);
    if (end < 0) {
      return null;
    }
    return text ? self.between(ctx, self.previous, end) : Long.valueOf(end - (long) self.previous);
  }

  @Builtin("scan")
  public static @Nullable Object scan(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, true, true, true);
  }

  @Builtin("skip")
  public static @Nullable Object skip(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, true, true, false);
  }

  @Builtin("check")
  public static @Nullable Object check(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, true, false, true);
  }

  @Builtin("match?")
  public static @Nullable Object matches(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, true, false, false);
  }

  @Builtin("scan_full")
  public static @Nullable Object scanFull(
      Context ctx, Scanner self, Object pattern, boolean advance, boolean text) {
    return run(ctx, self, pattern, true, advance, text);
  }

  @Builtin("scan_until")
  public static @Nullable Object scanUntil(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, false, true, true);
  }

  @Builtin("skip_until")
  public static @Nullable Object skipUntil(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, false, true, false);
  }

  @Builtin("check_until")
  public static @Nullable Object checkUntil(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, false, false, true);
  }

  @Builtin("exist?")
  public static @Nullable Object exists(Context ctx, Scanner self, Object pattern) {
    return run(ctx, self, pattern, false, false, false);
  }

  @Builtin("search_full")
  public static @Nullable Object searchFull(
      Context ctx, Scanner self, Object pattern, boolean advance, boolean text) {
    return run(ctx, self, pattern, false, advance, text);
  }

  @Builtin("getch")
  public static @Nullable RubyString getCharacter(Context ctx, Scanner self) {
    self.forget();
    return Scanner.isAtEnd(ctx, self)
        ? null
        : self.take(ctx, Characters.widthAt(self.text(ctx), self.position));
  }

  @Builtin("get_byte")
  public static @Nullable RubyString getByte(Context ctx, Scanner self) {
    self.forget();
    return Scanner.isAtEnd(ctx, self) ? null : self.take(ctx, 1);
  }

  @Builtin("scan_byte")
  public static Object scanByte(Context ctx, Scanner self) {
    RubyString taken = getByte(ctx, self);
    return taken == null ? NIL : (Object) (long) taken.byteAt(0);
  }

  @Builtin("peek_byte")
  public static Object peekByte(Context ctx, Scanner self) {
    return Scanner.isAtEnd(ctx, self) ? NIL : (Object) (long) self.text(ctx).byteAt(self.position);
  }

  @Builtin(value = "scan_base10_integer", kind = Builtin.Kind.PRIVATE)
  public static Object scanDecimal(Context ctx, Scanner self) {
    return scanInteger(ctx, self, 10);
  }

  @Builtin(value = "scan_base16_integer", kind = Builtin.Kind.PRIVATE)
  public static Object scanHexadecimal(Context ctx, Scanner self) {
    return scanInteger(ctx, self, 16);
  }

  private static Object scanInteger(Context ctx, Scanner self, int base) {
    RubyString text = self.text(ctx);
    self.forget();
    Characters.requireAsciiCompatible(ctx, text);
    int at = self.position;
    if (byteAt(text, at) == '-' || byteAt(text, at) == '+') {
      at++;
    }
    if (base == 16
        && byteAt(text, at) == '0'
        && byteAt(text, at + 1) == 'x'
        && Character.digit(byteAt(text, at + 2), base) >= 0) {
      at += 2;
    }
    int first = at;
    while (Character.digit(byteAt(text, at), base) >= 0) {
      at++;
    }
    return at == first ? NIL : ctx.send(self.take(ctx, at - self.position), "to_i", (long) base);
  }

  private static int byteAt(RubyString text, int at) {
    return at < text.length ? text.byteAt(at) : 0;
  }
}
