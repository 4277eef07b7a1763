require "date"

[10**30, -10**30, 2**48, -2**48, 2**63].product([Date::ITALY, Date::JULIAN, Date::GREGORIAN]) do |year, start|
  date = Date.new(year, 2, 28, start)
  later = date + 2
  p [date.jd, date.wday, later.to_s, later.yday, later.cwyear, later.cweek, date.leap?, (date >> 13).to_s]
  p [later - date, later <=> date, Date.jd(date.jd, start).eql?(date), {date => 1}[later - 2], Marshal.load(Marshal.dump(date)) == date]
  p [Date.ordinal(year, 100, start).jd, Date.commercial(year, 3, 4, start).jd, Date.valid_civil?(year, 2, 30, start)]
end

p (Date.new(2000, 1, 1) + 10**25).to_s, (Date.new(2000, 1, 1) + 10**25 - 10**25).to_s
p DateTime.new(10**20, 1, 1, 0, 30, 0, "+01:00").new_offset(0).then { [it.to_s, it.strftime("%s")] }
p Date._iso8601("-w-3T040506Z").sort
p %w[+0.99999999999 +5.5 +24.0].map { Date._strptime(it, "%Z")[:offset] }
