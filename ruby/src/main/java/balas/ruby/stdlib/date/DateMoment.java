package balas.ruby.stdlib.date;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.core.time.Moment;
import java.math.BigInteger;

/** A Date, as {@link Strftime} sees it. */
record DateMoment(RubyDate fields) implements Moment {
  @Override
  public Object epochSeconds() {
    return Integers.add(
        Integers.multiply(
            Integers.subtract(fields.utcDay(), RubyDate.UNIX_EPOCH), (long) RubyDate.DAY_SECONDS),
        fields.utcSecond());
  }

  @Override
  public String decimals(int count) {
    Object numerator = fields.nanos instanceof RubyRational ratio ? ratio.numerator : fields.nanos;
    Object denominator = fields.nanos instanceof RubyRational ratio ? ratio.denominator : 1L;
    String digits =
        Integers.big(numerator)
            .multiply(BigInteger.TEN.pow(count))
            .divide(Integers.big(Integers.multiply(denominator, RubyDate.SECOND_NANOS)))
            .toString();
    return "0".repeat(count - digits.length()) + digits;
  }

  @Override
  public String zone() {
    int minutes = Math.abs(offset()) / 60;
    return (offset() < 0 ? "-" : "+") + twoDigits(minutes / 60) + ":" + twoDigits(minutes % 60);
  }

  private static String twoDigits(int value) {
    return (value < 10 ? "0" : "") + value;
  }

  @Override
  public int offset() {
    return fields.offset;
  }

  @Override
  public boolean isUtc() {
    return false;
  }

  @Override
  public boolean isDate() {
    return true;
  }
}
