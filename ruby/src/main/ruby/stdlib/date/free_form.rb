# frozen_string_literal: true

class Date
  # Guesses at a date in any customary form. Each step cuts what it understands out of the text: the day of
  # the week, the time, then the first form of date that fits, and last a stray number.
  class FreeForm
    NUMBER = '(?<!\d)\d+'
    FIELD = "'?-?#{NUMBER}".freeze
    ORDINAL = '(?:st|nd|rd|th)\b'
    MERIDIAN = '[ap](?:m\b|\.m\.)'
    ERA_AND_YEAR = "(?:\\b(?<era>c\\.e\\.|ce|bce?|b\\.c\\.(?:e\\.)?|ad|a\\.d\\.)(?![a-z]))?\\s*" \
                   "(?<year>'?-?\\d+(?:#{ORDINAL})?)".freeze

    # What programs write. The steps would find the same, at several times the cost.
    STAMP = /\A(\d{4})-(\d\d)-(\d\d)
             (?:[T ](\d\d):(\d\d):(\d\d)(?:\.(\d+))?(?:[ ]?(Z|UTC|([-+])([01]\d):?([0-5]\d)))?)?\z/x

    def self.read(text, complete_year)
      stamp = text.ascii_only? && STAMP.match(text)
      return new(text, complete_year).fragments unless stamp

      year, month, day, hour, minute, second, fraction, zone, sign, hours, minutes = stamp.captures
      return {year: year.to_i, mon: month.to_i, mday: day.to_i} unless hour

      parts = {year: year.to_i, mon: month.to_i, mday: day.to_i, hour: hour.to_i, min: minute.to_i, sec: second.to_i}
      parts[:sec_fraction] = Fragments.fraction(fraction) if fraction
      if zone
        parts[:zone] = zone
        parts[:offset] = sign ? (hours.to_i * 60 + minutes.to_i) * (sign == "-" ? -60 : 60) : 0
      end
      parts
    end

    def initialize(text, complete_year)
      @text = text.gsub(%r{[^-+',./:@\[\][:alnum:]]+}, " ")
      @complete_year = complete_year
      @parts = {}
    end

    def fragments
      cut(%r{\b(#{DAY_PATTERN})[^-/\d\s]*}io) { @parts[:wday] = Fragments.weekday(it[1]) }
      time
      named_month || dashed || japanese || dashed_month || separated || truncated || lone_part || digits
      cut(/\b(?:bce?\b|b\.c\.)/i) { @before_era = true }
      cut(/\A\s*(\d\d?)\s*\z/) { stray(it[1].to_i) }
      settle_years
      @parts[:offset] ||= Zones.offset(@parts[:zone]) if @parts[:zone]
      @parts
    end

    private

    def cut(pattern)
      match = pattern.match(@text) or return false
      @text = "#{match.pre_match} #{match.post_match}"
      yield match
      true
    end

    def store(**texts) = texts.each { |key, text| @parts[key] = text.to_i if text }

    def store_extras(fraction, zone)
      @parts[:sec_fraction] = Fragments.fraction(fraction) if fraction
      @parts[:zone] = zone if zone
    end

    def time
      cut(/(?<hour>#{NUMBER})
           (?: \s*:\s*(?<min>\d+) (?:\s*:\s*(?<sec>\d+)(?:[.,](?<fraction>\d*))?(?:s\b)?)?
             | \s*h(?:\s*(?<min>\d+)m(?:\s*(?<sec>\d+)s)?)?\b
             | (?=\s*#{MERIDIAN}) )
           (?:\s*(?<meridian>#{MERIDIAN}))? (?:\s*(?<zone>#{Zones::PATTERN}))?/iox) do |match|
        store(hour: match[:hour], min: match[:min], sec: match[:sec])
        @parts[:hour] = @parts[:hour] % 12 + (match[:meridian].start_with?("p", "P") ? 12 : 0) if match[:meridian]
        store_extras(match[:fraction], match[:zone])
      end
    end

    def named_month
      [/(?<day>'?#{NUMBER})[^-\d\s]*\s*(?<month>#{MONTH_PATTERN})[^-\d\s']*(?:\s*#{ERA_AND_YEAR})?/io,
       /\b(?<month>#{MONTH_PATTERN})[^-\d\s']*\s*(?<day>'?\d+)[^-\d\s']*(?:\s*,?\s*#{ERA_AND_YEAR})?/io].any? do |form|
        cut(form) do |match|
          @before_era = match[:era]&.start_with?("b", "B")
          arrange(match[:year], Fragments.month(match[:month]).to_s, match[:day])
        end
      end
    end

    def dashed = cut(/('?[-+]?#{NUMBER})-(\d+)-('?-?\d+)/o) { arrange(*it.captures) }

    def japanese
      cut(/\b([mtshr])(\d+)\.(\d+)\.(\d+)/i) do |match|
        store(year: Fragments.era_year(match[1], match[2].to_i), mon: match[3], mday: match[4])
      end
    end

    def dashed_month
      cut(/(#{FIELD})-(#{MONTH_PATTERN})[^-.]*-('?-?\d+)/io) { arrange(it[3], Fragments.month(it[2]).to_s, it[1]) } ||
        cut(/\b(#{MONTH_PATTERN})[^-.]*-('?-?\d+)(?:-('?-?\d+))?/io) do |match|
          arrange(match[3], Fragments.month(match[1]).to_s, match[2])
        end
    end

    def separated
      [%r{(#{FIELD})/\s*('?\d+)(?:\D\s*('?-?\d+))?}o, /(#{FIELD})\.\s*('?\d+)\.\s*('?-?\d+)/o].any? do |form|
        cut(form) { arrange(*it.captures) }
      end
    end

    # ISO 8601's forms that lack a year or a month.
    def truncated
      forms = [/\b(?<cwyear>\d\d|\d{4})?-?w(?<cweek>\d\d)(?:-?(?<cwday>\d))?\b/i, /-w-(?<cwday>\d)\b/i,
               /--(?<mon>\d\d)?-(?<mday>\d\d)\b/, /--(?<mon>\d\d)(?<mday>\d\d)?\b/,
               /(?<![.,])\b(?<year>\d\d|\d{4})-(?<yday>\d{3})\b/, /\B-(?<yday>\d{3})\b/]
      forms.any? { |form| cut(form) { store(**it.named_captures(symbolize_names: true)) } }
    end

    def lone_part
      cut(/'(\d+)\b/) { store(year: it[1]) } ||
        cut(/\b(#{MONTH_PATTERN})\S*/io) { store(mon: Fragments.month(it[1])) } ||
        cut(/(#{NUMBER})#{ORDINAL}/io) { store(mday: it[1]) }
    end

    # Runs of digits, told apart by their length.
    def digits
      cut(/(?<sign>'?-?)(?<first>(?<!\d)\d{2,14}) (?:\s*t?\s*(?<second>\d{2,6})?(?:[.,](?<fraction>\d*))?)?
           (?:\s*(?:(?<zone>z\b|[-+]\d{1,4}\b)|\[(?<label>[-+]?\d[^\]]*)\]))?/ix) do |match|
        sign, first, second, fraction, zone, label = match.captures
        if fraction && !second
          backwards(first, %i[sec min hour mday mon], sign)
        else
          day_digits(first, sign)
          fraction ? backwards(second, %i[sec min hour], "") : forwards(second, %i[hour min sec]) if second
        end
        store_extras(fraction, zone)
        bracketed_zone(*label.split(":", 2)) if label
      end
    end

    def day_digits(run, sign)
      case run.size
      when 2 then store(mday: run)
      when 3 then store(yday: run)
      when 4 then sign == "'" ? store(year: run[0, 2], mon: run[2, 2]) : forwards(run, %i[mon mday])
      when 5, 7 then store(year: sign.delete("'") + run[...-3], yday: run[-3..])
      when 6, 8, 10, 12, 14
        width = run.size == 6 ? 2 : 4
        @complete_year = false if width == 4
        store(year: sign.delete("'") + run[0, width])
        forwards(run[width..], %i[mon mday hour min sec])
      end
    end

    def forwards(run, keys) = store(**keys.zip(run.scan(/../)).to_h)

    def backwards(run, keys, sign)
      store(**keys.zip(run.reverse.scan(/..?/).map(&:reverse)).to_h)
      store(year: sign.delete("'") + run[...-10]) if run.size > 10
      @complete_year = false if run.size == 14
    end

    def bracketed_zone(offset, name = nil)
      @parts[:zone] = name || offset
      @parts[:offset] = Zones.offset(offset.start_with?("+", "-") ? offset : "+#{offset}")
    end

    def year_like?(field) = field && (field.start_with?("'") || field.size > 2)

    # Three fields run from the year down, unless one of the others can only be a year.
    def arrange(year, month, day)
      year, month, day = nil, year, month if year && !day
      year, day = day, nil if !year && year_like?(day)
      year, day = day, year[/\d+/] if year&.match?(/\d\D/)
      year, month, day = month, day, year if year_like?(month)
      year, day = day, year if year_like?(day)
      @complete_year = false if year&.match?(/[-+]|\d{3}/)
      store(year: year&.delete("'"), mon: month&.delete("'"), mday: day&.[](/\d+/))
    end

    def stray(number)
      if @parts[:hour] && !@parts[:mday]
        @parts[:mday] = number if number.between?(1, 31)
      elsif @parts[:mday] && !@parts[:hour]
        @parts[:hour] = number if number <= 24
      end
    end

    def settle_years
      @parts.slice(:cwyear, :year).each do |key, year|
        if @before_era
          @parts[key] = 1 - year
        elsif @complete_year && year.between?(0, 99)
          @parts[key] = Fragments.full_year(year)
        end
      end
    end
  end
  private_constant :FreeForm
end
