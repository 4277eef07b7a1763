require "date"
require "time"

def show
  result = yield
  p Hash === result ? result.sort.to_h : result
rescue ArgumentError, TypeError => e
  puts "#{e.class}: #{e.message}"
end

day = Date.new(2000, 1, 31)
p day, day >> 1, day << 13, day + 0.5, day - Date.new(1999, 12, 25), day.ajd, day.step(day + 5, 2).map(&:day)
p Date.new(1582, 10, 4) + 1, Date.new(1582, 10, -1), Date.new(1500, 2, 29).gregorian, Date.new(-1, 3, 1).to_s
p Date.commercial(2020, -1, -1), Date.ordinal(1582, -1).yday, [day.cwyear, day.cweek, day.cwday], {day => 1}[day + 0]
p day.strftime("%+ %Q %j %U %G-%V %-d %^b %10A %"), day.jisx0301, day.httpdate, day.rfc2822
moment = DateTime.new(2001, 2, 3, 4, 5, 6.5r, "+09:00")
p moment, moment.new_offset(-5r / 24), moment.iso8601(3), moment - day, moment.to_time, moment.to_date
p Marshal.load(Marshal.dump(moment)) == moment, Marshal.dump(day), DateTime.jd(2451944.75), moment.deconstruct_keys(nil)
p Time.utc(2001, 2, 3, 4).to_datetime, Time.parse("2001-02-03 04:05:06.7 +0100"), Time.strptime("1 +0000", "%s %z")
show { Date.new(1582, 10, 10) }
show { Date.new("1") }
show { DateTime.new(2001, 2, 3, 4.5, 1) }
show { Date.parse("nothing") }
show { Date.parse("1" * 200) }

["Sat Aug 28 21:45:09 JST 1999", "1999-05-23T21:34:56.123-09:00", "3rd Feb 2001 4:05 p.m. EST", "Feb 3rd, '01",
 "2001/2/3 10h 20m", "3.2.2001", "10/5", "20010203T040506Z", "010203", "2001-W05-6", "2001-034", "--02-03",
 "H13.02.03", "3-Feb-01", "Feb 2001", "1 jan 44 BC", "22:45:59.5 Eastern Daylight Time", "5pm 12", "19990523235500.99[+9:JST]",
 "Tue, 1 Jul 2003 10:52:37 +0200", "December 25", "2001-02-03 04:05 GMT+5:30", "fri", "12/25/2001"].each do |text|
  show { Date._parse(text) }
end
[["2001 04 6", "%Y %U %w"], ["01-034", "%y-%j"], ["20010203", "%Y%m%d"], ["2001-W05-6", "%G-W%V-%u"], ["2001-02-30", "%F"],
 ["3 february 2001 11:05:06.25 PM -0300", "%e %B %Y %I:%M:%S.%N %p %z"], ["981173106500", "%Q"], ["2001x", "%Y"]].each do |pair|
  show { DateTime.strptime(*pair) }
end
{iso8601: ["2001-02-03T04:05:06.7+09:00", "20010203", "2001-W05-6", "04:05", "x"], rfc3339: ["2001-02-03 04:05:06Z"],
 xmlschema: ["2001-02", "--02-03Z"], rfc2822: ["Sat, 3 Feb 01 04:05 EST"], jisx0301: ["R01.05.01"],
 httpdate: ["Saturday, 03-Feb-01 04:05:06 GMT", "Sat Feb  3 04:05:06 2001"]}.each do |standard, texts|
  texts.each { |text| show { Date.send(:"_#{standard}", text) } }
end
