package balas.ruby.stdlib.stringio;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** A string and a position in it, which copies of a StringIO share. */
final class Tape {
  /** What an empty tape holds, for {@code StringIO.new(nil)}. */
  final boolean absent;

  RubyString string;

  /** Null follows the string's. */
  @Nullable Encoding encoding;

  /** May lie past the end. */
  long position;

  long lineNumber;
  boolean readable = true;
  boolean writable = true;
  boolean appending;

  Tape(RubyString string, boolean absent) {
    this.string = string;
    this.absent = absent;
  }

  Encoding encoding() {
    return encoding != null ? encoding : string.encoding();
  }

  /** The bytes from the position to the end. */
  int remaining() {
    return (int) Math.max(string.length - position, 0);
  }

  /** The next {@code count} bytes, which must remain, without moving past them. */
  RubyString peek(Context ctx, int count, Encoding as) {
    int from = string.start + (int) Math.min(position, string.length);
    return RubyString.of(ctx, Arrays.copyOfRange(string.bytes(), from, from + count), as);
  }

  RubyString take(Context ctx, int count, Encoding as) {
    RubyString taken = peek(ctx, count, as);
    position += count;
    return taken;
  }

  /** Cuts the string short or pads it with zeros. */
  void resize(Context ctx, long length) {
    if (length > RubyArray.MAX_SIZE) {
      throw ctx.errors.argumentError("string size too big");
    }
    int old = string.length;
    string.modify(Math.max((int) length, old));
    string.length = (int) length;
    if (length > old) {
      Arrays.fill(string.bytes(), string.start + old, string.start + string.length, (byte) 0);
    }
  }

  /** Writes bytes at an offset, over what is there and past the end as need be. */
  void overwrite(Context ctx, long offset, RubyString source) {
    byte[] bytes = source.toBytes();
    resize(ctx, Math.max(string.length, Math.min(offset, Integer.MAX_VALUE) + bytes.length));
    System.arraycopy(bytes, 0, string.bytes(), string.start + (int) offset, bytes.length);
  }
}
