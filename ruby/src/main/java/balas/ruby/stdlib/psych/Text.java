package balas.ruby.stdlib.psych;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** UTF-8 that is being gathered. */
final class Text {
  private byte[] bytes = new byte[32];
  private int length;

  static boolean isCharacter(long code) {
    return code <= Character.MAX_CODE_POINT
        && (code < Character.MIN_SURROGATE || code > Character.MAX_SURROGATE);
  }

  static int widthOf(int code) {
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }

  boolean isEmpty() {
    return length == 0;
  }

  boolean isNewline() {
    return length == 1 && bytes[0] == '\n';
  }

  void add(int value) {
    if (length == bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.multiplyExact(2, length));
    }
    bytes[length++] = (byte) value;
  }

  void addCharacter(int code) {
    for (byte next : Character.toString(code).getBytes(StandardCharsets.UTF_8)) {
      add(next);
    }
  }

  /** Moves all of the other to the end of this. */
  void absorb(Text other) {
    for (int i = 0; i < other.length; i++) {
      add(other.bytes[i]);
    }
    other.clear();
  }

  void clear() {
    length = 0;
  }

  /** Gives the bytes, and starts afresh. */
  byte[] finish() {
    byte[] all = Arrays.copyOf(bytes, length);
    clear();
    return all;
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, StandardCharsets.UTF_8);
  }
}
