package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.CodeSet;
import java.util.Arrays;
import java.util.BitSet;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** A set of characters, as bytes in one encoding. */
final class CharTest implements Probe {
  private static final CodeSet WIDE_UNICODE = CodeSet.of(0x80, Character.MAX_CODE_POINT);
  private static final int RANGES_WORTH_A_MAP = 8;

  /** The bytes that are by themselves a character of the set. */
  final ByteSet singles;

  /** The bytes that one of its characters may start with. */
  final ByteSet heads;

  /** Whether each of its characters is one byte. */
  final boolean isNarrow;

  /** If a run of its characters is just a run of certain bytes, those. */
  final @Nullable ByteSet runBytes;

  private final CodeSet codes;
  private final Encoding encoding;

  /** A bit for each code below 0x10000, made when first needed. */
  private long @Nullable [] map;

  CharTest(CodeSet codes, Encoding encoding) {
    this.codes = codes;
    this.encoding = encoding;
    int lastSingle = encoding.isSingleByte() ? 0xff : encoding.minLength() == 1 ? 0x7f : -1;
    ByteSet narrow = ByteSet.NONE;
    ByteSet wide = ByteSet.NONE;
    for (int i = 0; i < codes.rangeCount(); i++) {
      if (codes.first(i) <= lastSingle) {
        narrow = narrow.or(ByteSet.range(codes.first(i), Math.min(codes.last(i), lastSingle)));
      }
      if (codes.last(i) > lastSingle && !encoding.isSingleByte()) {
        int last = codes.rangeCount() > RANGES_WORTH_A_MAP ? CodeSet.CODE_BITS : codes.last(i);
        wide =
            wide.or(
                encoding.isUTF8()
                    ? ByteSet.range(headOf(codes.first(i)), headOf(last))
                    : ByteSet.range(lastSingle + 1, 0xff));
        if (last == CodeSet.CODE_BITS) {
          break;
        }
      }
    }
    singles = narrow;
    heads = narrow.or(wide);
    isNarrow = wide == ByteSet.NONE;
    boolean allWide = !isNarrow && encoding.isUTF8() && WIDE_UNICODE.minus(codes).isEmpty();
    runBytes = isNarrow ? narrow : allWide ? narrow.or(ByteSet.range(0x80, 0xff)) : null;
  }

  private static int headOf(int code) {
    return code < 0x800
        ? 0xc0 | Math.max(code, 0x80) >> 6
        : code < 0x10000 ? 0xe0 | code >> 12 : 0xf0 | Math.min(code >> 18, 4);
  }

  @Override
  public int match(Match match, byte[] bytes, int at) {
    if (at >= match.end) {
      return FAILED;
    }
    int head = bytes[at] & 0xff;
    return singles.has(head) ? at + 1 : heads.has(head) ? matchWide(bytes, at, match.end) : FAILED;
  }

  private int matchWide(byte[] bytes, int at, int end) {
    if (!encoding.isUTF8()) {
      int width = encoding.length(bytes, at, end);
      return width > 0 && codes.contains(encoding.mbcToCode(bytes, at, end)) ? at + width : FAILED;
    }
    int width = Integer.numberOfLeadingZeros(~(bytes[at] << 24));
    if (width > end - at) {
      return FAILED;
    }
    int code = (bytes[at] & (0x7f >> width)) << 6 | (bytes[at + 1] & 0x3f);
    code = width > 2 ? code << 6 | (bytes[at + 2] & 0x3f) : code;
    code = width > 3 ? code << 6 | (bytes[at + 3] & 0x3f) : code;
    return contains(code) ? at + width : FAILED;
  }

  private boolean contains(int code) {
    if (code > Character.MAX_VALUE || codes.rangeCount() <= RANGES_WORTH_A_MAP) {
      return codes.contains(code);
    } else if (map == null) {
      BitSet bits = new BitSet();
      for (int i = 0; i < codes.rangeCount() && codes.first(i) <= Character.MAX_VALUE; i++) {
        bits.set(codes.first(i), Math.min(codes.last(i), Character.MAX_VALUE) + 1);
      }
      map = Arrays.copyOf(bits.toLongArray(), (Character.MAX_VALUE + 1) / Long.SIZE);
    }
    return (map[code >> 6] >>> code & 1) != 0;
  }

  /**
   * Past as many as it can take, up to {@code max}; or a failure if those are fewer than {@code
   * min}.
   */
  int span(Match match, byte[] bytes, int from, int min, int max) {
    int at = from;
    int count = 0;
    for (int next; count < max && (next = match(match, bytes, at)) >= 0; count++) {
      at = next;
    }
    return count < min ? FAILED : at;
  }
}
