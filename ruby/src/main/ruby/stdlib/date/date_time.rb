# frozen_string_literal: true

class Date
  module Support
    UNITS = {"day" => DAY_SECONDS, "hour" => 3600, "minute" => 60, "second" => 1}.freeze

    module_function

    # The parts are the day and what follows it. Only the last one given may have a fraction.
    def place(date, day, parts, offset, start)
      parts.zip(UNITS.keys) { |part, name| numeric(part, name) }
      raise Error, "invalid fraction" if parts[...-1].any? { it % 1 != 0 }

      hour, minute, second = [24, 60, 60].zip(parts.drop(1)).map do |limit, part|
        whole = (part || 0).floor
        whole < 0 ? whole + limit : whole
      end
      valid = (0..23).cover?(hour) && (0..59).cover?(minute) && (0..59).cover?(second)
      valid ||= [hour, minute, second] == [24, 0, 0]
      nanos = parts.last % 1 * UNITS.values[parts.size - 1] * SECOND_NANOS
      extra, nanos = (Float === nanos ? nanos.round : nanos.to_r).divmod(SECOND_NANOS)
      seconds = hour * 3600 + minute * 60 + second + extra
      Primitive.date_set(date, (day if valid), seconds, nanos, offset_seconds(offset), start)
    end

    def place_all(date, day, rest)
      raise ArgumentError, "wrong number of arguments" if rest.size > 5

      start = rest.fetch(4, ITALY)
      place(date, yield(start), [day, *rest.first(3)], rest.fetch(3, 0), start)
    end

    def offset_seconds(offset)
      seconds = String === offset ? Zones.offset(offset) : exact_days(numeric(offset, "offset")) * DAY_SECONDS
      return seconds.round if seconds && seconds.abs <= DAY_SECONDS

      warn "invalid offset is ignored", uplevel: 0 if $VERBOSE
      0
    end

    def exact_days(days)
      return days if Float === days

      days.to_r.tap { raise TypeError, "expected numeric" unless Rational === it }
    end

    def clock(date, digits)
      digits = Integer(digits)
      format(date, digits > 0 ? "T%T.%#{digits}N%:z" : "T%T%:z")
    end
  end

  class ::DateTime < self
    class << self
      undef_method :today

      def civil(...) = allocate.tap { DateTime.instance_method(:initialize).bind_call(it, ...) }
      def jd(day = 0, *rest) = Support.place_all(allocate, day, rest) { Support.numeric(day, "jd").floor }

      def ordinal(year = -4712, day = 1, *rest)
        Support.place_all(allocate, day, rest) { Primitive.date_ordinal(year, day, it) }
      end

      def commercial(year = -4712, week = 1, day = 1, *rest)
        Support.place_all(allocate, day, rest) { Primitive.date_commercial(year, week, day, it) }
      end

      def now(start = ITALY)
        Support.restore(allocate, *Primitive.date_state(Time.now.to_datetime).first(4), start)
      end
    end

    def initialize(year = -4712, month = 1, day = 1, *rest)
      Support.place_all(self, day, rest) { Primitive.date_civil(year, month, day, it) }
    end

    def hour = Primitive.date_second(self) / 3600
    def min = Primitive.date_second(self) / 60 % 60
    def sec = Primitive.date_second(self) % 60
    def sec_fraction = Primitive.date_nanos(self).quo(Support::SECOND_NANOS)
    def offset = Rational(Primitive.date_offset(self), Support::DAY_SECONDS)
    def zone = Support.format(self, "%:z")
    def new_offset(offset = 0) = Primitive.date_with_offset(self, Support.offset_seconds(offset))
    alias minute min
    alias second sec
    alias second_fraction sec_fraction

    def strftime(template = Support::TIME_TEMPLATE) = Primitive.date_format(self, template)
    def to_s = Primitive.date_format(self, Support::TIME_TEMPLATE)
    def iso8601(digits = 0) = Support.format(self, "%F") << Support.clock(self, digits)
    def jisx0301(digits = 0) = super() << Support.clock(self, digits)
    alias xmlschema iso8601
    alias rfc3339 iso8601

    def deconstruct_keys(keys)
      Support.keys(self, keys, %i[year month day yday wday hour min sec sec_fraction zone])
    end

    def to_date = Support.build(Date, jd, start)
    def to_datetime = self

    def to_time
      date = gregorian
      Time.new(date.year, date.mon, date.mday, hour, min, sec + sec_fraction, Primitive.date_offset(self))
    end
  end
end
