# frozen_string_literal: true

class Date
  # The offsets that the names of time zones stand for.
  module Zones
    NAMES_BY_HOURS = {
      -12 => %w[y aoe idlw dateline],
      -11 => %w[x nt nut sst samoa],
      -10 => %w[w ckt hst ahst hast taht hawaiian],
      -9 => %w[v hdt yst akst gamt hadt alaskan],
      -8.5 => %w[mart],
      -8 => %w[u pst ydt akdt pacific],
      -7 => %w[t mst pdt mountain us_mountain],
      -6 => %w[s cst mdt east galt canada_central central central_america mexico],
      -5 => %w[r act cdt cot ect est pet cist easst eastern sa_pacific us_eastern],
      -4 => %w[q ast bot clt edt fkt gyt vet cidst atlantic pacific_sa sa_western],
      -3.5 => %w[newfoundland],
      -3 => %w[p adt art brt gft srt uyt clst fkst pmst pyst rott warst e._south_america greenland sa_eastern],
      -2.5 => %w[nst],
      -2 => %w[o at fnt wgt brst pmdt uyst],
      -1.5 => %w[ndt],
      -1 => %w[n cvt egt azot wgst azores cape_verde],
      0 => %w[z ut wt gmt utc wet egst azost greenwich],
      1 => %w[a bst cet fwt met mez swt wat mewt west central_europe central_european romance w._central_africa
              w._europe],
      2 => %w[b cat eet fle fst gtb cest mest mesz sast wast egypt e._europe jerusalem south_africa],
      3 => %w[c bt eat fet idt msk trt arab eest syot arabic e._africa russian],
      3.5 => %w[iran irst],
      4 => %w[d azt get msd mut ret sct kuyt samt arabian caucasus],
      4.5 => %w[aft irdt afghanistan],
      5 => %w[e mvt pkt tft tjt tmt uzt aqtt azst mawt orat yekt ekaterinburg west_asia],
      5.5 => %w[ist india],
      5.75 => %w[npt nepal],
      6 => %w[f btt iot kgt almt omst qyzt vost yekst central_asia n._central_asia sri_lanka],
      6.5 => %w[cct mmt myanmar],
      7 => %w[g cxt ict wib davt hovt krat novt novst omsst north_asia se_asia],
      8 => %w[h bnt hkt myt pht sgt awst cast chot irkt ulat wadt wita hovst krast china malay_peninsula
              north_asia_east taipei w._australia],
      8.75 => %w[acwst],
      9 => %w[i jst kst pwt tlt wit awdt yakt chost irkst ulast korea tokyo yakutsk],
      9.5 => %w[acst aus_central cen._australia],
      10 => %w[k gst pgt aest chst chut ddut vlat yapt yakst aus_eastern e._australia tasmania vladivostok
               west_pacific],
      10.5 => %w[acdt lhst],
      11 => %w[l nct nft sbt vut aedt eadt kost lhdt magt pont sakt sret vlast central_pacific],
      12 => %w[m fjt mht nrt nzt tvt wft anat fiji gilt idle nfdt nzst pett wakt anast magst petst new_zealand],
      12.75 => %w[chast],
      13 => %w[tkt tot fjst nzdt phot tonga],
      13.75 => %w[chadt],
      14 => %w[lint tost]
    }.freeze
    OFFSETS = NAMES_BY_HOURS.each_with_object({}) do |(hours, names), offsets|
      names.each { |name| offsets[name.tr("_", " ")] = (hours * 3600).to_i }
    end.freeze

    NUMERIC = '(?:gmt|utc?)?[-+]\d+(?:[.,:]\d+(?::\d+)?)?'
    PATTERN = "(?:#{NUMERIC}|[[:alpha:].\\s]+(?:standard|daylight)\\s+time\\b|[[:alpha:]]+(?:\\sdst)?\\b)".freeze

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
        return if text.to_i > 23

        seconds = text.tr(",", ".").to_r.round(7, half: :even) * 3600
        return seconds.denominator == 1 ? seconds.to_i : seconds
      end
      parts = text.include?(":") ? text.split(":") : text.rjust(text.size + text.size % 2, "0").scan(/../)
      hours, minutes, seconds = parts.values_at(0, 1, 2).map(&:to_i)
      hours * 3600 + minutes * 60 + seconds unless text.include?(":") && (hours > 23 || minutes > 59 || seconds > 59)
    end
  end
  private_constant :Zones
end
