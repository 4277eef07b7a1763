package balas.ruby.core.numeric.limbs;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Writes and reads {@link Limbs} in a radix. A <i>group</i> is as many digits as fit a limb. A long
 * number is halved, by a power of the radix, until its parts are short enough to go group by group.
 */
public final class Digits {
  private static final int MOST_GROUPS_IN_TURN = 16;
  private static final byte[] SYMBOLS =
      "0123456789abcdefghijklmnopqrstuvwxyz".getBytes(StandardCharsets.US_ASCII);

  private static final class Decimal {
    static final Digits DIGITS = new Digits(10);
  }

  private final int radix;
  private final int groupSize;
  private final long groupScale;
  private final int shift;
  private final long reciprocal;

  private Digits(int radix) {
    this.radix = radix;
    int size = 0;
    long scale = 1;
    for (; scale * radix <= Limbs.MASK; size++) {
      scale *= radix;
    }
    groupSize = size;
    groupScale = scale;
    shift = Long.numberOfLeadingZeros(scale) - 1;
    reciprocal = Divisor.reciprocalOf(scale << shift);
  }

  public static Digits in(int radix) {
    return radix == 10 ? Decimal.DIGITS : new Digits(radix);
  }

  /** In lower case. */
  public String write(long[] number, boolean negative) {
    double digitsInLimb = Limbs.BITS * Math.log(2) / Math.log(radix);
    int groups = (int) (number.length * digitsInLimb / groupSize) + 1;
    byte[] text = new byte[Math.addExact(Math.multiplyExact(groups, groupSize), 1)];
    Arrays.fill(text, (byte) '0');
    if (Integer.bitCount(radix) == 1) {
      writeBits(number, text);
    } else {
      List<Divisor> divisors = new ArrayList<>();
      for (long[] power : powersFor(groups)) {
        divisors.add(new Divisor(power));
      }
      write(number, text, text.length, divisors, groups);
    }
    int start = 1;
    while (start < text.length - 1 && text[start] == '0') {
      start++;
    }
    if (negative) {
      text[--start] = '-';
    }
    return new String(text, start, text.length - start, StandardCharsets.ISO_8859_1);
  }

  /** The text is nothing but digits. */
  public long[] read(String text) {
    if (Integer.bitCount(radix) == 1) {
      return readBits(text);
    }
    int groups = Math.ceilDiv(text.length(), groupSize);
    return read(text, 0, text.length(), powersFor(groups), groups);
  }

  private static int lowerHalf(int groups) {
    return (groups + 1) / 2;
  }

  /** The scale of each lower half in turn, the largest first. */
  private List<long[]> powersFor(int groups) {
    if (groups <= MOST_GROUPS_IN_TURN) {
      return new ArrayList<>();
    }
    int half = lowerHalf(groups);
    List<long[]> powers = powersFor(half);
    long[] power;
    if (powers.isEmpty()) {
      power = new long[half];
      power[0] = 1;
      for (int i = 0; i < half; i++) {
        shiftIn(power, half, 0);
      }
    } else {
      power = Products.multiply(powers.getFirst(), powers.getFirst());
      if (half % 2 == 1) {
        shiftOut(power, power.length);
      }
    }
    powers.addFirst(Limbs.trim(power));
    return powers;
  }

  /** Writes backward from {@code end}, and spoils the number. */
  private void write(long[] number, byte[] text, int end, List<Divisor> divisors, int groups) {
    int size = Limbs.size(number, number.length);
    if (divisors.isEmpty()) {
      for (int at = end; size > 0; at -= groupSize) {
        writeGroup(shiftOut(number, size), text, at);
        size = Limbs.size(number, size);
      }
    } else if (size > 0) {
      int half = lowerHalf(groups);
      Divisor.Parts parts = divisors.getFirst().divide(number);
      List<Divisor> smaller = divisors.subList(1, divisors.size());
      write(parts.remainder(), text, end, smaller, half);
      write(parts.quotient(), text, end - half * groupSize, smaller, half);
    }
  }

  private void writeGroup(long group, byte[] text, int end) {
    int at = end;
    long left = group;
    for (; radix == 10 && left >= 10; at -= 2) {
      // Two at a time, as each division waits for the one before.
      int pair = (int) (left % 100);
      left /= 100;
      text[at - 1] = (byte) ('0' + pair % 10);
      text[at - 2] = (byte) ('0' + pair / 10);
    }
    while (left != 0) {
      long upper = left < radix ? 0 : left / radix;
      text[--at] = SYMBOLS[(int) (left - upper * radix)];
      left = upper;
    }
  }

  private long[] read(String text, int from, int to, List<long[]> powers, int groups) {
    if (powers.isEmpty()) {
      long[] number = new long[Math.ceilDiv(to - from, groupSize)];
      for (int left = number.length - 1; left >= 0; left--) {
        int end = to - left * groupSize;
        long group = 0;
        for (int at = Math.max(from, end - groupSize); at < end; at++) {
          group = group * radix + valueOf(text.charAt(at));
        }
        shiftIn(number, number.length - left, group);
      }
      return number;
    }
    int half = lowerHalf(groups);
    int middle = Math.max(from, to - half * groupSize);
    List<long[]> smaller = powers.subList(1, powers.size());
    long[] upper = read(text, from, middle, smaller, half);
    long[] number = Products.multiply(upper, powers.getFirst());
    Limbs.add(number, 0, read(text, middle, to, smaller, half));
    Limbs.carry(number);
    return Limbs.trim(number);
  }

  private static int valueOf(char digit) {
    return digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
  }

  /** Gives the number a new lowest group. The result must fit so many limbs. */
  private void shiftIn(long[] number, int size, long group) {
    long carry = group;
    for (int i = 0; i < size; i++) {
      long low = (number[i] * groupScale & Limbs.MASK) + carry;
      carry = Limbs.high(number[i], groupScale) + (low >>> Limbs.BITS);
      number[i] = low & Limbs.MASK;
    }
  }

  /** Takes the lowest group off the number. */
  private long shiftOut(long[] number, int size) {
    long rest = 0;
    for (int i = size - 1; i >= 0; i--) {
      long quotient =
          Divisor.estimate(rest << shift | number[i] >>> (Limbs.BITS - shift), reciprocal);
      rest = (rest << Limbs.BITS | number[i]) - quotient * groupScale;
      if (rest >= groupScale) {
        rest -= groupScale;
        quotient++;
      }
      number[i] = quotient;
    }
    return rest;
  }

  private void writeBits(long[] number, byte[] text) {
    int bits = Integer.numberOfTrailingZeros(radix);
    int at = text.length;
    long pending = 0;
    int filled = 0;
    for (long limb : number) {
      pending |= limb << filled;
      for (filled += Limbs.BITS; filled >= bits; filled -= bits) {
        text[--at] = SYMBOLS[(int) pending & (radix - 1)];
        pending >>>= bits;
      }
    }
    text[at - 1] = SYMBOLS[(int) pending];
  }

  private long[] readBits(String text) {
    int bits = Integer.numberOfTrailingZeros(radix);
    long[] number = new long[(int) ((long) text.length() * bits / Limbs.BITS) + 1];
    int size = 0;
    long pending = 0;
    int filled = 0;
    for (int at = text.length() - 1; at >= 0; at--) {
      pending |= (long) valueOf(text.charAt(at)) << filled;
      filled += bits;
      if (filled >= Limbs.BITS) {
        number[size++] = pending & Limbs.MASK;
        pending >>>= Limbs.BITS;
        filled -= Limbs.BITS;
      }
    }
    number[size] = pending;
    return number;
  }
}
