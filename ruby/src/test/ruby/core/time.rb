ENV["TZ"] = "CET-1CEST,M3.5.0,M10.5.0/3"

time = Time.new(2024, 2, 29, 13, 4, 5.25r, "-03:30")
p time, time.to_a, time.to_i, time.to_r, time.nsec, time.getutc, time.getlocal, time.getlocal.zone, time.thursday?
p time + 86_400 * 366, time - 0.5, time - Time.utc(2024), time.round, time.ceil, time.floor(1), time <=> time + 1
p time.xmlschema(3), time.ctime, time.eql?(time.getutc), time.deconstruct_keys(%i[year yday zone])
puts time.strftime("%a %^B %-d %e %j %y %C %I:%M:%S.%L %P %6N %s %U %W %G-%V-%u %D %10A %_5m %z %:z %::z %_8z %q %%")

p Time.local(2024, 3, 31, 2, 30), Time.local(2024, 10, 27, 2, 30), Time.new(2024, 10, 27, 2, 30, 0, :std)
p Time.local(2024, 7).dst?, Time.utc(2023, "feb", 31, 24), Time.utc(-44, 3, 15), Time.at(2**70).utc
p Time.at(1, 500, :millisecond, in: "Z"), Time.at(1r / 3, in: "K"), Time.new("2001-02-03 04:05:06.789 +01:02:03", precision: 2)

zone = Object.new
def zone.utc_to_local(time) = time + 7200
def zone.local_to_utc(time) = time - 7200
def zone.abbr(_) = "TWO"
puts Time.new(2000, 1, 1, in: zone).strftime("%F %T %z %Z"), (Time.at(0, in: zone) + 60).to_s

[time, Time.at(1r / 7).utc, Time.utc(1066)].each { |each| p Marshal.dump(each), Marshal.load(Marshal.dump(each)) }

[-> { Time.utc(2000, 13) }, -> { Time.at("1") }, -> { time + time }, -> { time.getlocal("+25:00") },
 -> { time.getlocal("Mars") }, -> { Time.new("2000-01-01") }, -> { time.dup.freeze.utc }].each do |mistake|
  mistake.call
rescue ArgumentError, TypeError, FrozenError => e
  puts "#{e.class}: #{e.message}"
end
