# frozen_string_literal: true

class Date
  # The offsets that the names of time zones stand for.
  module Zones
    NAMES_BY_HOURS = {
      -12 => "y idlw dateline", -11 => "x nt sst samoa", -10 => "w ahst hast hst hawaiian",
      -9 => "v akst hadt hdt yst alaskan", -8 => "u pst akdt ydt pacific", -7 => "t mst pdt mountain",
      -6 => "s cst mdt east central mexico", -5 => "r est cdt eastern cot pet", -4 => "q edt ast clt atlantic",
      -3 => "p art adt brt clst greenland", -2.5 => "nst", -2 => "o at brst", -1.5 => "ndt", -1 => "n azores",
      0 => "z ut utc gmt wet greenwich", 1 => "a bst cet fwt met mewt mez swt wat west romance",
      2 => "b cat cest eet fst mest mesz sast wast egypt", 3 => "c bt eat eest msk trt russian",
      3.5 => "irst iran", 4 => "d msd arabian", 4.5 => "aft", 5 => "e pkt", 5.5 => "ist india",
      5.75 => "npt nepal", 6 => "f", 6.5 => "cct myanmar", 7 => "g wib ict",
      8 => "h sgt wadt hkt awst wita pht myt china taipei", 9 => "i jst kst wit tokyo korea", 9.5 => "acst",
      10 => "k gst aest tasmania", 10.5 => "acdt", 11 => "l eadt aedt", 12 => "m idle nzst nzt fiji",
      13 => "nzdt tonga"
    }.freeze
    OFFSETS = NAMES_BY_HOURS.flat_map { |hours, names| names.split.product([(hours * 3600).to_i]) }.to_h.freeze

    NUMERIC = '(?:gmt|utc?)?[-+]\d+(?:[.,:]\d+(?::\d+)?)?'
    PATTERN = "(?:#{NUMERIC}|[a-z.\\s]+(?:standard|daylight)\\s+time\\b|[a-z]+(?:\\sdst)?\\b)".freeze

    def self.leading(text) = text[/\A#{PATTERN}/io]

    # In seconds; nil for a zone that is not known.
    def self.offset(zone)
      name = zone.downcase.split.join(" ")
      summer = name.end_with?(" daylight time", " dst")
      base = OFFSETS[name.sub(/ (?:(?:standard|daylight) time|dst)\z/, "")]
      return base + (summer ? 3600 : 0) if base
      return unless /\A(?:gmt|utc?)?(?<sign>[-+])(?<amount>\d.*)/ =~ name

      size = numeric_offset(amount)
      size && (sign == "-" ? -size : size)
    end

    def self.numeric_offset(text)
      if text.match?(/\A\d+[.,]/)
        seconds = text.tr(",", ".").to_r * 3600
        return seconds.denominator == 1 ? seconds.to_i : seconds
      end
      parts = text.include?(":") ? text.split(":") : text.rjust(text.size + text.size % 2, "0").scan(/../)
      hours, minutes, seconds = parts.values_at(0, 1, 2).map(&:to_i)
      hours * 3600 + minutes * 60 + seconds unless text.include?(":") && (hours > 23 || minutes > 59 || seconds > 59)
    end
  end
  private_constant :Zones
end
