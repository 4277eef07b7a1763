package balas.ruby.runtime.value;

import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * An instance of String: {@code length} bytes from {@code start}, and an encoding. The bytes may be
 * shared with other strings, so whoever changes them calls {@link #modify} first. Nothing here
 * checks for frozenness.
 */
public final class RubyString extends RubyBasicObject {
  /** What is known about the bytes under the encoding. */
  public enum CodeRange {
    UNKNOWN,
    ASCII,
    VALID,
    BROKEN
  }

  private static final byte[] NO_BYTES = {};

  public byte[] bytes;
  public int start;
  public int length;
  private Encoding encoding;
  private CodeRange codeRange = CodeRange.UNKNOWN;
  private boolean shared;

  public RubyString(Shape shape) {
    this(shape, NO_BYTES, 0, 0, ASCIIEncoding.INSTANCE);
  }

  /** Takes {@code bytes} for its own. */
  public RubyString(Shape shape, byte[] bytes, int start, int length, Encoding encoding) {
    super(shape);
    this.bytes = bytes;
    this.start = start;
    this.length = length;
    this.encoding = encoding;
  }

  public RubyString(Shape shape, StringLiteral literal) {
    this(shape, literal.bytes, 0, literal.bytes.length, literal.encoding);
    shared = true;
    codeRange = literal.ascii ? CodeRange.ASCII : CodeRange.UNKNOWN;
  }

  /** A new UTF-8 string. */
  public static RubyString of(Context ctx, String text) {
    return of(ctx, text.getBytes(StandardCharsets.UTF_8), UTF8Encoding.INSTANCE);
  }

  /** A new US-ASCII string, as numbers print. */
  public static RubyString ofAscii(Context ctx, String text) {
    return of(ctx, text.getBytes(StandardCharsets.US_ASCII), USASCIIEncoding.INSTANCE);
  }

  /** Takes {@code bytes} for its own. */
  public static RubyString of(Context ctx, byte[] bytes, Encoding encoding) {
    return new RubyString(ctx.classes.string.bareShape, bytes, 0, bytes.length, encoding);
  }

  public static RubyString of(Context ctx, RubySymbol symbol) {
    return new RubyString(ctx.classes.string.bareShape, symbol.text);
  }

  public Encoding encoding() {
    return encoding;
  }

  public void setEncoding(Encoding newEncoding) {
    if (codeRange != CodeRange.ASCII || !newEncoding.isAsciiCompatible()) {
      codeRange = CodeRange.UNKNOWN;
    }
    encoding = newEncoding;
  }

  public CodeRange codeRange() {
    if (codeRange == CodeRange.UNKNOWN) {
      codeRange = scan();
    }
    return codeRange;
  }

  public boolean isAscii() {
    return codeRange() == CodeRange.ASCII;
  }

  /** From 0 to 255. */
  public int byteAt(int index) {
    return bytes[start + index] & 0xff;
  }

  public byte[] toBytes() {
    return Arrays.copyOfRange(bytes, start, start + length);
  }

  public RubySymbol toSymbol() {
    return RubySymbol.of(toBytes(), encoding);
  }

  /** Shares the bytes until either string changes. */
  public RubyString copy(Shape newShape) {
    RubyString copy = new RubyString(newShape, bytes, start, length, encoding);
    copy.codeRange = codeRange;
    copy.shared = true;
    shared = true;
    return copy;
  }

  /** Makes the bytes this string's alone, with room for {@code capacity}, and forgets the range. */
  public void modify(int capacity) {
    if (shared || capacity > bytes.length - start) {
      byte[] own =
          new byte
              [capacity > length
                  ? (int) Math.max(capacity, Math.min(RubyArray.MAX_SIZE, 2L * length))
                  : length];
      System.arraycopy(bytes, start, own, 0, length);
      bytes = own;
      start = 0;
      shared = false;
    }
    codeRange = CodeRange.UNKNOWN;
  }

  /** Appends bytes, whatever their encoding. */
  public void appendBytes(byte[] source, int from, int count) {
    modify(Math.addExact(length, count));
    System.arraycopy(source, from, bytes, start + length, count);
    length += count;
  }

  /** Appends as {@code <<} does, settling the encoding or raising if the two do not go together. */
  public void append(Context ctx, RubyString other) {
    if (other.length == 0) {
      return;
    }
    Encoding joint = jointEncoding(other);
    if (joint == null) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError",
          "incompatible character encodings: " + encoding + " and " + other.encoding);
    }
    CodeRange mine = length == 0 ? CodeRange.ASCII : codeRange;
    CodeRange theirs = other.codeRange();
    appendBytes(other.bytes, other.start, other.length);
    encoding = joint;
    if (mine == CodeRange.ASCII) {
      codeRange = theirs;
    } else if (mine == CodeRange.VALID && theirs != CodeRange.BROKEN) {
      codeRange = mine;
    }
  }

  /** The encoding of the two strings joined, or null if there is none. */
  public @Nullable Encoding jointEncoding(RubyString other) {
    if (encoding == other.encoding || other.length == 0) {
      return encoding;
    } else if (length == 0) {
      return encoding.isAsciiCompatible() && other.isAscii() ? encoding : other.encoding;
    } else if (!encoding.isAsciiCompatible() || !other.encoding.isAsciiCompatible()) {
      return null;
    }
    return other.isAscii() ? encoding : isAscii() ? other.encoding : null;
  }

  /** Ruby's {@code ==} between strings. */
  public boolean contentEquals(RubyString other) {
    return Arrays.equals(
            bytes, start, start + length, other.bytes, other.start, other.start + other.length)
        && (encoding == other.encoding || length == 0 || (isAscii() && other.isAscii()));
  }

  /** Agrees with {@link #contentEquals}. */
  public int contentHash() {
    int hash = length;
    for (int i = start; i < start + length; i++) {
      hash = 31 * hash + bytes[i];
    }
    return hash;
  }

  private CodeRange scan() {
    int end = start + length;
    if (encoding.isAsciiCompatible() && StringLiteral.isAscii(bytes, start, end)) {
      return CodeRange.ASCII;
    }
    for (int at = start; at < end; ) {
      int width = encoding.length(bytes, at, end);
      if (width <= 0 || width > end - at) {
        return CodeRange.BROKEN;
      }
      at += width;
    }
    return CodeRange.VALID;
  }

  /** The bytes read as UTF-8. */
  @Override
  public String toString() {
    return new String(bytes, start, length, StandardCharsets.UTF_8);
  }
}
