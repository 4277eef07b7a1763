package balas.ruby.runtime.foreign;

import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Ruby values that some overloads cannot tell apart. It is a record so that HotSpot folds its
 * fields where compiled code has it as a constant.
 *
 * @param tooNarrow for Integers, the bits of a Java type that does not hold them, or 0
 * @param wideEnough for Integers, the bits of one that does
 * @param shape for Java objects, that of the objects of one Java class
 * @param oneChar for Strings, whether they would make a char, if that matters
 */
public record OperandKind(
    Class<?> type,
    int tooNarrow,
    int wideEnough,
    @Nullable Shape shape,
    @Nullable Boolean oneChar) {
  private static final int MAX_CHAR_BYTES = 3;

  public static OperandKind of(Class<?> type) {
    return new OperandKind(type, 0, Long.SIZE, null, null);
  }

  public static OperandKind integers(int tooNarrow, int wideEnough) {
    return new OperandKind(Long.class, tooNarrow, wideEnough, null, null);
  }

  public static OperandKind shaped(Shape shape) {
    return new OperandKind(RubyBasicObject.class, 0, 0, shape, null);
  }

  /** Null if only transcoding the string would tell. */
  public static @Nullable OperandKind byLength(RubyString string) {
    return readsAsUtf8(string)
        ? new OperandKind(RubyString.class, 0, 0, null, isOneChar(string))
        : null;
  }

  public static boolean fits(long number, int bits) {
    return number << (Long.SIZE - bits) >> (Long.SIZE - bits) == number;
  }

  public boolean has(Object value) {
    if (!type.isInstance(value)) {
      return false;
    } else if (type == Long.class) {
      return hasInteger((Long) value);
    } else if (oneChar != null) {
      return readsAsUtf8((RubyString) value) && isOneChar((RubyString) value) == oneChar;
    }
    return shape == null || ((RubyBasicObject) value).shape == shape;
  }

  public boolean hasInteger(long number) {
    return fits(number, wideEnough) && (tooNarrow == 0 || !fits(number, tooNarrow));
  }

  private static boolean readsAsUtf8(RubyString string) {
    return string.encoding() == UTF8Encoding.INSTANCE
        || string.encoding() == ASCIIEncoding.INSTANCE
        || string.isAscii();
  }

  private static boolean isOneChar(RubyString string) {
    if (string.length <= 1 || string.length > MAX_CHAR_BYTES || string.isAscii()) {
      return string.length == 1;
    }
    return new String(string.bytes(), string.start, string.length, StandardCharsets.UTF_8).length()
        == 1;
  }
}
