package balas.ruby.runtime.value;

import balas.ruby.literal.ByteSearch;
import balas.ruby.literal.KeyedHash;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.literal.Utf8;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jcodings.Config;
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
    /** ASCII or VALID. {@link #codeRange()} finds out which. */
    WELL_FORMED,
    ASCII,
    VALID,
    BROKEN
  }

  /** Keeps the bytes of lent strings elsewhere, and may change them and their length there. */
  public interface Borrower {
    /** Must call one of the string's {@code takeBack} methods. */
    void giveBack(RubyString string);
  }

  private static final byte[] NO_BYTES = {};

  /** The {@link #sharedEnd} of a string whose bytes belong to another. */
  private static final int BORROWED = Integer.MAX_VALUE - 3;

  private static final int LOCKED = BORROWED + 1;

  // Two more kinds of borrowing, for the strings that later versions of Ruby are to freeze.
  private static final int CHILLED_LITERAL = BORROWED + 2;
  private static final int CHILLED_SYMBOL_NAME = BORROWED + 3;

  /** Shorter slices are copied, so that they do not keep a large array alive. */
  private static final int SMALLEST_SHARED_SLICE = 48;

  // The room beyond what an append needs, where doubling would leave less.
  private static final int LEAST_SPARE = 24;
  private static final int MOST_SPARE = 512;

  /** What all slices of one byte borrow. */
  private static final byte[] EVERY_BYTE = new byte[256];

  static {
    for (int i = 0; i < EVERY_BYTE.length; i++) {
      EVERY_BYTE[i] = (byte) i;
    }
  }

  /** Null while the string is lent. */
  private byte @Nullable [] bytes;

  public int start;
  public int length;
  private Encoding encoding;
  private CodeRange codeRange = CodeRange.UNKNOWN;

  /** Other strings may see the bytes before this index. Appending past it needs no copy. */
  private int sharedEnd;

  /** A frozen string's {@link #contentHash}, or zero. */
  private int hash;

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
    sharedEnd = literal.chilled ? CHILLED_LITERAL : BORROWED;
    codeRange = literal.ascii ? CodeRange.ASCII : CodeRange.UNKNOWN;
  }

  /** A new UTF-8 string. */
  public static RubyString of(Context ctx, String text) {
    return of(ctx, text.getBytes(StandardCharsets.UTF_8), UTF8Encoding.INSTANCE);
  }

  /** A new US-ASCII string, as numbers print. */
  public static RubyString ofAscii(Context ctx, String text) {
    return ofAscii(ctx, text.getBytes(StandardCharsets.US_ASCII), USASCIIEncoding.INSTANCE);
  }

  /** Takes for its own bytes that are known to be ASCII, in an encoding that agrees. */
  public static RubyString ofAscii(Context ctx, byte[] bytes, Encoding encoding) {
    RubyString string = of(ctx, bytes, encoding);
    string.codeRange = CodeRange.ASCII;
    return string;
  }

  /** Takes {@code bytes} for its own. */
  public static RubyString of(Context ctx, byte[] bytes, Encoding encoding) {
    return new RubyString(ctx.classes.string.bareShape, bytes, 0, bytes.length, encoding);
  }

  public static RubyString of(Context ctx, RubySymbol symbol) {
    return new RubyString(ctx.classes.string.bareShape, symbol.text);
  }

  /** An empty string with room for {@code capacity} bytes. */
  public static RubyString buffer(Context ctx, int capacity, Encoding encoding) {
    RubyString buffer =
        new RubyString(ctx.classes.string.bareShape, new byte[capacity], 0, 0, encoding);
    buffer.codeRange = encoding.isAsciiCompatible() ? CodeRange.ASCII : CodeRange.UNKNOWN;
    return buffer;
  }

  /** How messages name an encoding. */
  public static String describe(Encoding encoding) {
    return encoding == ASCIIEncoding.INSTANCE ? "BINARY (ASCII-8BIT)" : encoding.toString();
  }

  public static RaiseException incompatible(Context ctx, Encoding first, Encoding second) {
    return ctx.errors.raise(
        "Encoding::CompatibilityError",
        "incompatible character encodings: " + describe(first) + " and " + describe(second));
  }

  /** What {@code Symbol#to_s} returns. */
  public static RubyString chilled(Context ctx, RubySymbol symbol) {
    RubyString name = of(ctx, symbol);
    name.sharedEnd = CHILLED_SYMBOL_NAME;
    return name;
  }

  /** Whether changing this string is deprecated. */
  public boolean isChilled() {
    return sharedEnd > LOCKED;
  }

  /** Keeps the deprecation of {@code original}, whose bytes this string has just borrowed. */
  public void chillLike(RubyString original) {
    if (original.isChilled()) {
      sharedEnd = original.sharedEnd;
    }
  }

  @Override
  public void checkFrozen(Context ctx) {
    super.checkFrozen(ctx);
    if (sharedEnd > BORROWED) {
      thaw(ctx);
    }
  }

  private void thaw(Context ctx) {
    if (isLocked()) {
      throw ctx.errors.runtimeError("can't modify string; temporarily locked");
    }
    boolean literal = sharedEnd == CHILLED_LITERAL;
    sharedEnd = BORROWED;
    Warnings.deprecated(
        ctx,
        literal
            ? "literal string will be frozen in the future"
            : "string returned by :" + this + ".to_s will be frozen in the future");
  }

  public boolean isLocked() {
    return sharedEnd == LOCKED;
  }

  /** Refuses changes, or allows them again, while someone fills the string. */
  public void setLocked(boolean locked) {
    sharedEnd = locked ? LOCKED : BORROWED;
  }

  /** The array in which the bytes lie, from {@link #start}. */
  public byte[] bytes() {
    byte[] present = bytes;
    return present != null ? present : recall();
  }

  private void recallIfLent() {
    if (bytes == null) {
      recall();
    }
  }

  private byte[] recall() {
    Objects.requireNonNull(shape.metaClass.runtime.stringBorrower).giveBack(this);
    return Objects.requireNonNull(bytes);
  }

  /** How long it can grow where it is. */
  public int capacity() {
    return sharedEnd > start + length ? length : bytes().length - start;
  }

  public boolean isLent() {
    return bytes == null;
  }

  /** What a string had when it was lent. */
  public record Lent(byte[] bytes, int length, Encoding encoding, CodeRange codeRange) {}

  /** Leaves the string to the runtime's {@link Borrower}, which is asked at its next use. */
  public Lent lend() {
    Lent lent = new Lent(bytes(), length, encoding, codeRange);
    bytes = null;
    hash = 0;
    codeRange = CodeRange.UNKNOWN;
    return lent;
  }

  /** Ends a loan in which the bytes stayed as they were. A later change will copy them. */
  public void takeBack(Lent lent) {
    takeBack(lent.bytes());
    codeRange = encoding == lent.encoding() ? lent.codeRange() : CodeRange.UNKNOWN;
  }

  /** Ends a loan with other bytes, which lie from {@link #start} too. */
  public void takeBack(byte[] changed) {
    bytes = changed;
    sharedEnd = Math.max(sharedEnd, BORROWED);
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
    } else if (codeRange == CodeRange.WELL_FORMED) {
      int end = start + length;
      codeRange =
          ByteSearch.skipAscii(bytes(), start, end) == end ? CodeRange.ASCII : CodeRange.VALID;
    }
    return codeRange;
  }

  void setCodeRange(CodeRange known) {
    codeRange = known;
  }

  public boolean isAscii() {
    return codeRange == CodeRange.ASCII || codeRange() == CodeRange.ASCII;
  }

  public boolean isBroken() {
    return codeRange != CodeRange.WELL_FORMED && codeRange() == CodeRange.BROKEN;
  }

  /** From 0 to 255. */
  public int byteAt(int index) {
    return bytes()[start + index] & 0xff;
  }

  public byte[] toBytes() {
    return Arrays.copyOfRange(bytes(), start, start + length);
  }

  public RubySymbol toSymbol() {
    return RubySymbol.of(bytes(), start, start + length, encoding);
  }

  /** Shares the bytes until either string changes. */
  public RubyString copy(Shape newShape) {
    RubyString copy = new RubyString(newShape, bytes(), start, length, encoding);
    copy.codeRange = codeRange;
    lendTo(copy);
    return copy;
  }

  /** A plain String with the same content. */
  public RubyString copy(Context ctx) {
    return copy(ctx.classes.string.bareShape);
  }

  /** A plain String of {@code count} bytes from {@code from}, which must lie within this one. */
  public RubyString slice(Context ctx, int from, int count) {
    RubyString slice =
        new RubyString(ctx.classes.string.bareShape, bytes(), start + from, count, encoding);
    if (count == 1) {
      slice.bytes = EVERY_BYTE;
      slice.start = byteAt(from);
      slice.sharedEnd = BORROWED;
    } else if (count >= SMALLEST_SHARED_SLICE && (from + count == length || count > length / 2)) {
      lendTo(slice);
    } else {
      slice.bytes = Arrays.copyOfRange(bytes(), start + from, start + from + count);
      slice.start = 0;
    }
    slice.codeRange = rangeOfPart(from, count);
    return slice;
  }

  /** What is known, without scanning, of some of the bytes and of those around them. */
  private CodeRange rangeOfPart(int from, int count) {
    if (codeRange == CodeRange.ASCII) {
      return codeRange;
    }
    return encoding == UTF8Encoding.INSTANCE
            && (codeRange == CodeRange.VALID || codeRange == CodeRange.WELL_FORMED)
            && !continuesUtf8(from)
            && !continuesUtf8(from + count)
        ? CodeRange.WELL_FORMED
        : CodeRange.UNKNOWN;
  }

  private boolean continuesUtf8(int index) {
    return index < length && (byteAt(index) & 0xC0) == 0x80;
  }

  /** Takes the bytes and the encoding of {@code other}. */
  public void replace(RubyString other) {
    if (other != this) {
      recallIfLent();
      bytes = other.bytes();
      start = other.start;
      length = other.length;
      encoding = other.encoding;
      codeRange = other.codeRange;
      other.lendTo(this);
    }
  }

  /** As {@link #replace}, from a string that nothing will use again. */
  public void adopt(RubyString temporary) {
    int theirSharedEnd = temporary.sharedEnd;
    replace(temporary);
    sharedEnd = Math.min(theirSharedEnd, BORROWED);
  }

  private void lendTo(RubyString borrower) {
    borrower.sharedEnd = BORROWED;
    pin();
  }

  /** Has the present bytes stay as they are in their array: a change will copy them. */
  public void pin() {
    sharedEnd = Math.max(sharedEnd, start + length);
  }

  /** Keeps only {@code count} bytes from {@code from}, in constant time. */
  public void narrow(int from, int count) {
    recallIfLent();
    codeRange = rangeOfPart(from, count);
    start += from;
    length = count;
  }

  /** Makes the bytes this string's alone, with room for {@code capacity}, and forgets the range. */
  public void modify(int capacity) {
    if (sharedEnd > start || capacity > bytes().length - start) {
      reallocate(capacity);
    }
    codeRange = CodeRange.UNKNOWN;
  }

  private void reallocate(int capacity) {
    int size =
        capacity > length
            ? Math.clamp(2L * length + 8, capacity, Math.max(capacity, RubyArray.MAX_SIZE))
            : length;
    byte[] own = new byte[size];
    System.arraycopy(bytes(), start, own, 0, length);
    bytes = own;
    start = 0;
    sharedEnd = 0;
  }

  private void reserve(int extra) {
    int end = start + length;
    if (end < sharedEnd || extra > bytes().length - end) {
      if (extra > RubyArray.MAX_SIZE - length) {
        throw new OutOfMemoryError("string too long");
      }
      int needed = length + extra;
      // What is appended to once mostly is again, and a copy costs more than a little room.
      reallocate(
          needed
              + Math.min(Math.clamp(needed, LEAST_SPARE, MOST_SPARE), RubyArray.MAX_SIZE - needed));
    }
  }

  public void setByte(int index, int value) {
    if (sharedEnd > start + index) {
      reallocate(length);
    }
    bytes()[start + index] = (byte) value;
    if (codeRange != CodeRange.ASCII || (byte) value < 0) {
      codeRange = CodeRange.UNKNOWN;
    }
  }

  /** Appends bytes(), whatever their encoding. */
  public void appendBytes(byte[] source, int from, int count) {
    reserve(count);
    System.arraycopy(source, from, bytes(), start + length, count);
    length += count;
    codeRange = CodeRange.UNKNOWN;
  }

  /** Appends {@code count} bytes of {@code source} from {@code from}, whatever their encoding. */
  public void appendBytes(RubyString source, int from, int count) {
    boolean ascii = codeRange == CodeRange.ASCII && source.codeRange == CodeRange.ASCII;
    appendBytes(source.bytes(), source.start + from, count);
    if (ascii) {
      codeRange = CodeRange.ASCII;
    }
  }

  /** Appends a string that is ASCII or has this one's encoding. It scans neither. */
  public void appendAlike(RubyString other) {
    if (other.length > 0) {
      CodeRange mine = codeRange;
      appendBytes(other.bytes(), other.start, other.length);
      codeRange = joined(mine, other.codeRange);
    }
  }

  public void appendByte(int value) {
    reserve(1);
    bytes()[start + length++] = (byte) value;
    if (codeRange != CodeRange.ASCII || (byte) value < 0) {
      codeRange = CodeRange.UNKNOWN;
    }
  }

  public void appendCopies(byte value, int count) {
    reserve(count);
    Arrays.fill(bytes(), start + length, start + length + count, value);
    length += count;
    if (codeRange != CodeRange.ASCII || value < 0) {
      codeRange = CodeRange.UNKNOWN;
    }
  }

  /** Appends a character that the encoding has. */
  public void appendCode(int code) {
    if (code >= 0 && code < 0x80 && encoding.isAsciiCompatible()) {
      reserve(1);
      bytes()[start + length++] = (byte) code;
      if (codeRange == CodeRange.BROKEN) {
        codeRange = CodeRange.UNKNOWN;
      }
      return;
    }
    reserve(Config.ENC_CODE_TO_MBC_MAXLEN);
    int end = start + length;
    int width = encoding.codeToMbc(code, bytes(), end);
    length += width;
    boolean valid =
        codeRange != CodeRange.UNKNOWN
            && codeRange != CodeRange.BROKEN
            && encoding.length(bytes(), end, end + width) == width;
    codeRange = valid ? CodeRange.VALID : CodeRange.UNKNOWN;
  }

  /** Appends ASCII text, as this string's encoding spells it. */
  public void appendAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      appendCode(text.charAt(i));
    }
  }

  /** Appends as {@code <<} does, settling the encoding or raising if the two do not go together. */
  public void append(Context ctx, RubyString other) {
    CodeRange mine = codeRange;
    if (other.codeRange == CodeRange.ASCII && length > 0 && isUnchangedByAscii(mine)) {
      appendBytes(other.bytes(), other.start, other.length);
      codeRange = mine;
    } else {
      appendAny(ctx, other);
    }
  }

  /** As {@link #append}, without making a string of the literal. */
  public void append(Context ctx, StringLiteral literal) {
    CodeRange mine = codeRange;
    if (literal.ascii && (length > 0 || literal.encoding == encoding) && isUnchangedByAscii(mine)) {
      appendBytes(literal.bytes, 0, literal.bytes.length);
      codeRange = mine;
    } else {
      appendAny(ctx, new RubyString(shape, literal));
    }
  }

  private boolean isUnchangedByAscii(CodeRange range) {
    return range == CodeRange.ASCII
        || (range == CodeRange.VALID && encoding == UTF8Encoding.INSTANCE);
  }

  private void appendAny(Context ctx, RubyString other) {
    if (other.length == 0) {
      return;
    }
    Encoding joint = jointEncoding(other);
    if (joint == null) {
      throw incompatible(ctx, encoding, other.encoding);
    }
    CodeRange mine =
        length == 0 ? CodeRange.ASCII : codeRange == CodeRange.UNKNOWN ? codeRange : codeRange();
    CodeRange theirs = mine == CodeRange.UNKNOWN ? mine : other.codeRange();
    appendBytes(other.bytes(), other.start, other.length);
    encoding = joint;
    codeRange = joined(mine, theirs);
  }

  private static CodeRange joined(CodeRange first, CodeRange second) {
    if (first == CodeRange.ASCII) {
      return second;
    }
    return first == CodeRange.VALID && (second == CodeRange.ASCII || second == CodeRange.VALID)
        ? first
        : CodeRange.UNKNOWN;
  }

  /** Puts {@code other} in place of {@code count} bytes(), settling the encoding or raising. */
  public void splice(Context ctx, int from, int count, RubyString other) {
    Encoding joint = jointEncoding(other);
    if (joint == null) {
      throw incompatible(ctx, encoding, other.encoding);
    } else if (other.length == 0 && (from == 0 || from + count == length)) {
      narrow(from == 0 ? count : 0, length - count);
      return;
    } else if (other.length > RubyArray.MAX_SIZE - (length - count)) {
      throw ctx.errors.argumentError("string size too big");
    }
    CodeRange around = rangeOfPart(from, count);
    CodeRange range =
        around == CodeRange.ASCII
            ? other.codeRange()
            : around == CodeRange.WELL_FORMED && joint == encoding && !other.isBroken()
                ? around
                : CodeRange.UNKNOWN;
    RubyString inserted = other == this ? copy(shape) : other;
    int newLength = length - count + inserted.length;
    modify(newLength);
    int at = start + from;
    if (count != inserted.length) {
      System.arraycopy(bytes(), at + count, bytes(), at + inserted.length, length - from - count);
    }
    System.arraycopy(inserted.bytes(), inserted.start, bytes(), at, inserted.length);
    length = newLength;
    encoding = joint;
    codeRange = range == CodeRange.BROKEN ? CodeRange.UNKNOWN : range;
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
    return length == other.length
        && Arrays.equals(
            bytes(), start, start + length, other.bytes(), other.start, other.start + other.length)
        && (encoding == other.encoding || length == 0 || (isAscii() && other.isAscii()));
  }

  /** Agrees with {@link #contentEquals}. */
  public int contentHash() {
    int known = hash;
    if (known == 0) {
      known = KeyedHash.of(bytes(), start, start + length);
      hash = shape.frozen ? known : 0;
    }
    return known;
  }

  private CodeRange scan() {
    recallIfLent();
    if (codeRange != CodeRange.UNKNOWN) {
      return codeRange();
    }
    int end = start + length;
    boolean asciiCompatible = encoding.isAsciiCompatible();
    int wide = asciiCompatible ? ByteSearch.skipAscii(bytes(), start, end) : start;
    if (asciiCompatible && wide == end) {
      return CodeRange.ASCII;
    } else if (encoding == UTF8Encoding.INSTANCE) {
      return Utf8.skipValid(bytes(), wide, end) == end ? CodeRange.VALID : CodeRange.BROKEN;
    } else if (encoding == ASCIIEncoding.INSTANCE || encoding.isDummy()) {
      return CodeRange.VALID;
    }
    for (int at = wide; at < end; ) {
      int width =
          asciiCompatible && bytes()[at] >= 0
              ? 1
              : end - at < encoding.minLength() ? -1 : encoding.length(bytes(), at, end);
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
    return new String(bytes(), start, length, StandardCharsets.UTF_8);
  }
}
