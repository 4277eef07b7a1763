# frozen_string_literal: true

class Date
  # The formats that standards define. A pattern's groups are named after the fragments they give.
  module Standards
    OFFSET = '(?<zone>z|[-+]\d+(?::?\d\d)?)'
    XML_OFFSET = '(?<zone>z|[-+]\d\d:\d\d)'
    CLOCK = '(?<hour>\d\d):(?<min>\d\d):(?<sec>\d\d)'
    XML_CLOCK = "#{CLOCK}(?:\\.(?<sec_fraction>\\d+))?".freeze
    EXTENDED_CLOCK = '(?<hour>\d\d):(?<min>\d\d)(?::(?<sec>\d\d)(?:[.,](?<sec_fraction>\d+))?)?'
    BASIC_CLOCK = '(?<hour>\d\d)(?<min>\d\d)(?:(?<sec>\d\d)(?:[.,](?<sec_fraction>\d+))?)?'
    WEEKDAY = "(?<wday>#{DAY_PATTERN})".freeze
    MONTH = "(?<mon>#{MONTH_PATTERN})".freeze

    EXTENDED_DAYS = [
      '(?:(?<year>[-+]?\d{2,})|-)-(?<mon>\d\d)(?:-(?<mday>\d\d))?', '---(?<mday>\d\d)',
      '(?<year>[-+]?\d{2,})?-(?<yday>\d{3})', '(?<cwyear>\d{4}|\d\d)?-w(?<cweek>\d\d)-(?<cwday>\d)', '-w-(?<cwday>\d)'
    ].freeze
    BASIC_DAYS = [
      '(?:(?<year>\d{4}|\d\d)|--)(?<mon>\d\d)(?<mday>\d\d)', '---(?<mday>\d\d)', '(?:(?<year>\d{4}|\d\d)|-)?(?<yday>\d{3})',
      '(?:(?<cwyear>\d{4}|\d\d)|-)w(?<cweek>\d\d)(?<cwday>\d)', '-w-(?<cwday>\d)'
    ].freeze
    ISO8601 = [
      *EXTENDED_DAYS.map { "#{it}(?:t#{EXTENDED_CLOCK}#{OFFSET}?)?" },
      *BASIC_DAYS.map { "#{it}(?:t?#{BASIC_CLOCK}#{OFFSET}?)?" },
      "#{EXTENDED_CLOCK}#{OFFSET}?", "#{BASIC_CLOCK}#{OFFSET}?"
    ].freeze
    RFC3339 = ["(?<year>-?\\d{4})-(?<mon>\\d\\d)-(?<mday>\\d\\d)[t\\s]#{XML_CLOCK}#{XML_OFFSET}"].freeze
    XML_SCHEMA = [
      "(?<year>-?\\d{4,})(?:-(?<mon>\\d\\d)(?:-(?<mday>\\d\\d))?)?(?:t#{XML_CLOCK})?", XML_CLOCK,
      '--(?<mon>\d\d)(?:-(?<mday>\d\d))?', '---(?<mday>\d\d)'
    ].map { "#{it}#{XML_OFFSET}?" }.freeze
    RFC2822 = [
      "(?:#{WEEKDAY}\\s*,\\s+)?(?<mday>\\d\\d?)\\s+#{MONTH}\\s+(?<year>-?\\d{2,})\\s+" \
      '(?<hour>\d\d):(?<min>\d\d)(?::(?<sec>\d\d))?\s*(?<zone>[-+]\d{4}|[a-z]+)'
    ].freeze
    HTTP = [
      "#{WEEKDAY}\\s*,\\s+(?<mday>\\d\\d)\\s+#{MONTH}\\s+(?<year>-?\\d{4})\\s+#{CLOCK}\\s+(?<zone>gmt)",
      "(?<wday>#{DAYNAMES.join("|")})\\s*,\\s+(?<mday>\\d\\d)\\s*-\\s*#{MONTH}\\s*-\\s*(?<year>\\d\\d)\\s+" \
      "#{CLOCK}\\s+(?<zone>gmt)",
      "#{WEEKDAY}\\s+#{MONTH}\\s+(?<mday>\\d\\d?)\\s+#{CLOCK}\\s+(?<year>\\d{4})"
    ].freeze
    JIS = [
      "(?<era>[mtshr])?(?<era_year>\\d\\d)\\.(?<mon>\\d\\d)\\.(?<mday>\\d\\d)(?:t(?:#{EXTENDED_CLOCK}#{OFFSET}?)?)?"
    ].freeze

    # Compiled when first needed.
    REGEXPS = Hash.new { |regexps, source| regexps[source] = /\A\s*#{source}\s*\z/i }

    class << self
      def iso8601(text) = read(text, ISO8601)
      def rfc3339(text) = read(text, RFC3339)
      def xmlschema(text) = read(text, XML_SCHEMA)
      def rfc2822(text) = read(text, RFC2822, 50)
      def httpdate(text) = read(text, HTTP)
      alias rfc822 rfc2822

      def jisx0301(text)
        parts = read(text, JIS)
        return iso8601(text) if parts.empty?

        {year: Fragments.era_year(parts.delete(:era) || "H", parts.delete(:era_year)), **parts}
      end

      private

      def read(text, patterns, pivot = 69)
        match = nil
        return {} unless patterns.any? { match = REGEXPS[it].match(text) }

        parts = match.named_captures(symbolize_names: true).compact.to_h { |key, it| [key, value(key, it, pivot)] }
        parts[:offset] = Zones.offset(parts[:zone]) if parts[:zone]
        parts
      end

      def value(key, text, pivot)
        case key
        when :zone, :era then text
        when :sec_fraction then Fragments.fraction(text)
        when :wday then Fragments.weekday(text)
        when :mon then Fragments.month(text) || text.to_i
        when :year, :cwyear then text.size < 4 ? Fragments.full_year(text.to_i, pivot) : text.to_i
        else text.to_i
        end
      end
    end
  end
  private_constant :Standards
end
