# frozen_string_literal: true

class Date
  # Turns the fragments that the parsers find into a date, taking what is missing from today's.
  module Fragments
    CLOCK = %i[hour min sec].freeze

    # The ways to name a day. The one for which most fragments are at hand is chosen.
    SCHEMES = {
      time: [], jd: %i[jd], ordinal: %i[year yday], civil: %i[year mon mday], commercial: %i[cwyear cweek cwday],
      weekday: %i[wday], sunday_week: %i[year wnum0 wday], monday_week: %i[year wnum1 wday],
      commercial_weekday: %i[cwyear cweek wday], sunday_week_cwday: %i[year wnum0 cwday],
      monday_week_cwday: %i[year wnum1 cwday]
    }.freeze
    DIRECTIVES = {year: "%Y", mon: "%m", mday: "%d", yday: "%j", cwyear: "%G", cweek: "%V", cwday: "%u",
                  wday: "%w", wnum0: "%U", wnum1: "%W"}.freeze

    module_function

    def checked(text, limit)
      text = String.try_convert(text) || raise(TypeError, "no implicit conversion of #{text.class} into String")
      raise ArgumentError, "invalid string (not ASCII compatible)" unless text.encoding.ascii_compatible?
      if limit && text.bytesize > limit
        raise ArgumentError, "string length (#{text.bytesize}) exceeds the limit #{limit}"
      end

      text
    end

    def to_date(type, parts, start)
      raise Error, "invalid date" if parts.nil?

      parts = expand_seconds(parts) if parts[:seconds]
      timed = type <= DateTime
      day = day_number(complete(parts, timed), start)
      return Support.build(type, day, start) unless timed

      # Beside a whole date, the only excess that is forgiven is a leap second.
      second = parts[:sec] || 0
      second = 59 if second == 60 || (second > 60 && !parts.values_at(:year, :mon, :mday).all?)
      second += parts[:sec_fraction] || 0
      offset = (parts[:offset] || 0).quo(Support::DAY_SECONDS)
      Support.place(type.allocate, day, [0, parts[:hour] || 0, parts[:min] || 0, second], offset, start)
    end

    def expand_seconds(parts)
      days, rest = (parts[:seconds] + (parts[:offset] || 0)).divmod(Support::DAY_SECONDS)
      parts.merge(jd: 2440588 + days, hour: rest.div(3600), min: rest.div(60) % 60, sec: rest.floor % 60,
                  sec_fraction: rest % 1)
    end

    def complete(parts, timed)
      return parts if parts[:jd] || (parts[:year] && parts[:mon] && parts[:mday])

      scheme, keys = SCHEMES.max_by { |_, keys| keys.count { parts[it] } }
      today = Date.today
      case scheme
      when :time then timed && CLOCK.any? { parts[it] } ? {jd: today.jd} : parts
      when :weekday then {jd: today.jd - today.wday + parts[:wday]}
      when :ordinal, :civil, :commercial, :sunday_week, :monday_week
        leading = keys.take_while { !parts[it] }.to_h { [it, today.strftime(DIRECTIVES[it]).to_i] }
        firsts = keys.to_h { [it, it.start_with?("wnum") || (it == :wday && scheme == :sunday_week) ? 0 : 1] }
        firsts.delete(:cwday) if parts[:wday]
        firsts.delete(:wday) if parts[:cwday]
        firsts.merge(leading, parts)
      else parts
      end
    end

    def day_number(parts, start)
      return parts[:jd] if parts[:jd]

      year = parts[:year]
      weekday = parts[:wday] || parts[:cwday]
      day = Primitive.date_ordinal(year, parts[:yday], start) if year && parts[:yday]
      day ||= Primitive.date_civil(year, parts[:mon], parts[:mday], start) if year && parts[:mon] && parts[:mday]
      return day if day || !weekday

      if parts[:cwyear] && parts[:cweek]
        Primitive.date_commercial(parts[:cwyear], parts[:cweek], parts[:cwday] || (weekday - 1) % 7 + 1, start)
      elsif year && (week = parts[:wnum0] || parts[:wnum1])
        first = parts[:wnum0] ? 0 : 1
        Primitive.date_in_week(year, week, (weekday - first) % 7, first, start)
      end
    end

    def full_year(year, pivot = 69) = year + (year >= pivot ? 1900 : 2000)
    def fraction(digits) = Rational(digits.to_i, 10**digits.size)
    def month(name) = ABBR_MONTHNAMES.index(name[0, 3].capitalize)
    def weekday(name) = ABBR_DAYNAMES.index(name[0, 3].capitalize)
    def era_year(initial, year) = Support::ERAS[initial.upcase].last + year - 1
  end
  private_constant :Fragments

  MONTH_PATTERN = "(?:#{ABBR_MONTHNAMES.compact.join("|")})".freeze
  DAY_PATTERN = "(?:#{ABBR_DAYNAMES.join("|")})".freeze
  private_constant :MONTH_PATTERN, :DAY_PATTERN

  class << self
    def _strptime(text, template = "%F") = Primitive.date_strptime(text, template)

    def strptime(text = "-4712-01-01", template = "%F", start = ITALY)
      Fragments.to_date(self, Primitive.date_strptime(text, template), start)
    end

    def _parse(text, complete_year = true, limit: 128)
      FreeForm.read(Fragments.checked(text, limit), complete_year)
    end

    def parse(text = "-4712-01-01", complete_year = true, start = ITALY, limit: 128)
      Fragments.to_date(self, FreeForm.read(Fragments.checked(text, limit), complete_year), start)
    end

    %i[iso8601 rfc3339 xmlschema rfc2822 rfc822 httpdate jisx0301].each do |standard|
      define_method(:"_#{standard}") do |text, limit: 128|
        text.nil? ? {} : Standards.public_send(standard, Fragments.checked(text, limit))
      end

      define_method(standard) do |text = (omitted = true), start = ITALY, limit: 128|
        Fragments.to_date(self, omitted ? {jd: 0} : Date.public_send(:"_#{standard}", text, limit:), start)
      end
    end
  end

  class << DateTime
    def _strptime(text, template = "%FT%T%z") = super
    def strptime(text = "-4712-01-01T00:00:00+00:00", template = "%FT%T%z", start = ITALY) = super
  end
end

require "date/free_form"
require "date/standards"
