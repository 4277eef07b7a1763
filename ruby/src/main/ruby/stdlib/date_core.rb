# frozen_string_literal: true

class Date
  include Comparable

  class Error < ArgumentError; end

  ITALY = 2299161
  ENGLAND = 2361222
  JULIAN = Float::INFINITY
  GREGORIAN = -Float::INFINITY

  # What the methods of Date and DateTime share.
  module Support
    DAY_SECONDS = 86_400
    SECOND_NANOS = 1_000_000_000
    DAY_TEMPLATE = "%F".dup.force_encoding(Encoding::US_ASCII).freeze
    TIME_TEMPLATE = "%FT%T%:z".dup.force_encoding(Encoding::US_ASCII).freeze

    # Each era's initial, and its first day and year, latest first.
    ERAS = {"R" => [2458605, 2019], "H" => [2447535, 1989], "S" => [2424875, 1926], "T" => [2419614, 1912],
            "M" => [2405160, 1868]}.freeze

    module_function

    def numeric(value, name) = Numeric === value ? value : raise(TypeError, "invalid #{name} (not numeric)")
    def integers?(*values) = values.all? { it.respond_to?(:to_int) }
    def format(date, template) = Primitive.date_format(date, template).force_encoding(Encoding::US_ASCII)

    def build(type, day, start, fraction = 0)
      date = Primitive.date_set(type.allocate, day, 0, 0, 0, start)
      fraction == 0 ? date : date + fraction
    end

    def restore(date, day, second, nanos, offset, start)
      Primitive.date_set(date, day, second + offset, nanos, offset, start)
    end

    def keys(date, wanted, known)
      unless wanted.nil? || Array === wanted
        raise TypeError, "wrong argument type #{wanted.class} (expected Array or nil)"
      end

      ((wanted || known) & known).to_h { [it, date.__send__(it)] }
    end
  end
  private_constant :Support

  class << self
    def civil(...) = allocate.tap { Date.instance_method(:initialize).bind_call(it, ...) }

    def jd(day = 0, start = ITALY)
      Support.build(self, Support.numeric(day, "jd").floor, start, day % 1)
    end

    def ordinal(year = -4712, day = 1, start = ITALY)
      Support.build(self, Primitive.date_ordinal(year, day, start), start, day % 1)
    end

    def commercial(year = -4712, week = 1, day = 1, start = ITALY)
      Support.build(self, Primitive.date_commercial(year, week, day, start), start, day % 1)
    end

    def today(start = ITALY) = Support.build(self, Time.now.to_date.jd, start)

    def valid_jd?(day, _start = ITALY) = Support.integers?(day)

    def valid_civil?(year, month, day, start = ITALY)
      Support.integers?(year, month, day) && !Primitive.date_civil(year, month, day, start).nil?
    end
    alias valid_date? valid_civil?

    def valid_ordinal?(year, day, start = ITALY)
      Support.integers?(year, day) && !Primitive.date_ordinal(year, day, start).nil?
    end

    def valid_commercial?(year, week, day, start = ITALY)
      Support.integers?(year, week, day) && !Primitive.date_commercial(year, week, day, start).nil?
    end

    def julian_leap?(year) = Support.numeric(year, "year") % 4 == 0
    def gregorian_leap?(year) = julian_leap?(year) && (year % 100 != 0 || year % 400 == 0)
    alias leap? gregorian_leap?

    def _load(data) = allocate.marshal_load(Marshal.load(data))
  end

  def ajd = jd + day_fraction - Rational(Primitive.date_offset(self), Support::DAY_SECONDS) - 1r / 2
  def amjd = ajd - 4800001r / 2
  def mjd = jd - 2400001
  def ld = jd - 2299160
  def cwday = (wday - 1) % 7 + 1

  def day_fraction
    nanos = Primitive.date_second(self) * Support::SECOND_NANOS + Primitive.date_nanos(self)
    nanos == 0 && !(DateTime === self) ? 0 : nanos.quo(Support::DAY_SECONDS * Support::SECOND_NANOS)
  end

  DAYNAMES.each_with_index { |name, number| define_method(:"#{name.downcase}?") { wday == number } }

  def gregorian? = !julian?
  def leap? = gregorian? ? Date.gregorian_leap?(year) : Date.valid_civil?(year, 2, 29, start)
  def italy = new_start(ITALY)
  def england = new_start(ENGLAND)
  def julian = new_start(JULIAN)
  def gregorian = new_start(GREGORIAN)

  def <<(months) = Numeric === months ? self >> -months : raise(TypeError, "expected numeric")
  def next_day(days = 1) = self + days
  def prev_day(days = 1) = self - days
  def next_month(months = 1) = self >> months
  def prev_month(months = 1) = self << months
  def next_year(years = 1) = self >> years * 12
  def prev_year(years = 1) = self << years * 12
  def succ = next_day
  alias next succ

  def step(limit, stride = 1)
    return to_enum(:step, limit, stride) unless block_given?

    direction = stride <=> 0
    raise ArgumentError, "#{stride.inspect} not comparable with 0" unless Integer === direction

    date = self
    while direction == 0 || (direction > 0 ? date <= limit : date >= limit)
      yield date
      date += stride
    end
    self
  end

  def upto(last, &) = block_given? ? step(last, 1, &) : to_enum(:upto, last)
  def downto(last, &) = block_given? ? step(last, -1, &) : to_enum(:downto, last)

  def ===(other)
    case other
    when Date then jd == other.jd
    when Numeric then jd == other
    else other.coerce(self).then { |left, right| left == right } if other.respond_to?(:coerce)
    end
  end

  def strftime(template = Support::DAY_TEMPLATE) = Primitive.date_format(self, template)
  def to_s = Primitive.date_format(self, Support::DAY_TEMPLATE)
  def iso8601 = Support.format(self, "%F")
  def rfc3339 = Support.format(self, "%FT%T%:z")
  def rfc2822 = Support.format(self, "%a, %-d %b %Y %T %z")
  def httpdate = Support.format(Primitive.date_with_offset(self, 0), "%a, %d %b %Y %T GMT")
  def asctime = Support.format(self, "%a %b %e %T %Y")
  alias xmlschema iso8601
  alias rfc822 rfc2822
  alias ctime asctime

  def jisx0301
    initial, (_, first_year) = Support::ERAS.find { |_, (first_day, _)| jd >= first_day }
    Support.format(self, initial ? format("%s%02d.%%m.%%d", initial, year - first_year + 1) : "%F")
  end

  def inspect
    day, second, nanos, offset, start = Primitive.date_state(self)
    format("#<%s: %s ((%dj,%ds,%pn),%+ds,%.0fj)>", self.class, self, day, second, nanos, offset, start)
      .force_encoding(Encoding::US_ASCII)
  end

  def deconstruct_keys(keys) = Support.keys(self, keys, %i[year month day yday wday])

  def to_date = self
  def to_datetime = Support.build(DateTime, jd, start)
  def to_time = gregorian.then { Time.local(it.year, it.mon, it.mday) }

  # CRuby splits a day number into whole periods of the calendar and the rest.
  def marshal_dump
    day, *rest = Primitive.date_state(self)
    state = [*day.divmod(213447717), *rest]
    instance_variables.each { state.instance_variable_set(it, instance_variable_get(it)) }
    state
  end

  def marshal_load(state)
    raise TypeError, "expected array" unless Array === state
    raise FrozenError.new("can't modify frozen #{self.class}: #{inspect}", receiver: self) if frozen?

    case state
    in [periods, day, second, nanos, offset, start]
      Support.restore(self, periods * 213447717 + day, second, nanos, offset, start)
    in [day, start]
      start = start ? GREGORIAN : JULIAN unless Numeric === start
      Support.restore(self, day, 0, 0, 0, start.to_f)
    in [ajd, offset, start]
      seconds, fraction = ((ajd + 1r / 2) * Support::DAY_SECONDS).divmod(1)
      nanos = fraction * Support::SECOND_NANOS
      Support.restore(self, 0, seconds, nanos, (offset * Support::DAY_SECONDS).round, start.to_f)
    else raise TypeError, "invalid size"
    end
    state.instance_variables.each { instance_variable_set(it, state.instance_variable_get(it)) }
    self
  end

  private

  def hour = 0
  def min = 0
  def sec = 0
  alias minute min
  alias second sec
end

class Time
  def to_time = self
  def to_date = Date.civil(year, mon, mday, Date::GREGORIAN).italy

  def to_datetime
    day = Primitive.date_civil(year, mon, mday, Date::GREGORIAN)
    seconds = hour * 3600 + min * 60 + [sec, 59].min
    Primitive.date_set(DateTime.allocate, day, seconds, subsec * 1_000_000_000, utc_offset, Date::ITALY)
  end
end

require "date/date_time"
require "date/zones"
require "date/parsing"
