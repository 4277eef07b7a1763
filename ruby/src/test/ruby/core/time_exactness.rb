# Times stay exact on both sides of what fits a machine word or a whole nanosecond.
require "date"
require "zlib"

RANDOM = Random.new(3)

def amount
  whole = RANDOM.rand(2**[3, 31, 34, 62, 64, 80][RANDOM.rand(6)]) * (RANDOM.rand(3) == 0 ? -1 : 1)
  whole + [0, 0, 1r / 2, 999_999_999r / 10**9, Rational(RANDOM.rand(10**9), 10**9), 1r / 3, 0.1.to_r][RANDOM.rand(7)]
end

def check(name)
  answers = Array.new(400) { yield Time.at(amount, in: ["UTC", "+09:00", "-03:30:15"][RANDOM.rand(3)]) }
  puts "#{name}: #{Zlib.crc32(answers.inspect)}"
end

check("parts") { [it.to_i, it.nsec, it.usec, it.subsec, it.to_r, it.to_a, it.utc_offset] }
check("sums") { [(it + amount).to_r, (it - amount).to_r, (it + 0.25).to_r] }
check("order") { [it <=> Time.at(amount), it <=> it + 1r / 7, it.eql?(it + 1r / 3 - 1r / 3), it.hash == (it + 0.5 - 0.5).hash] }
check("rounding") { |time| [0, 3, 9, 12, 20].map { [time.round(it).to_r, time.floor(it).to_r, time.ceil(it).to_r] } }
check("text") { it.strftime("%Y %C %y %G %g %m %-m %_d %e %j %H %3I %M %S %s %L %N %12N %21N %U %V %z %::z") }
check("fields") { Time.utc(it.year, it.mon, it.day, it.hour, it.min, it.sec + it.subsec).to_r }
check("units") { Time.at(it.to_i, amount, %i[millisecond usec nsec][RANDOM.rand(3)]).to_r }
check("reading") { Time.new(it.strftime("%Y-%m-%d %H:%M:%S.%24N %::z"), precision: RANDOM.rand(1..24)).to_r }
check("marshal") { Marshal.load(Marshal.dump(it)).to_r }
check("floats") { Time.at(it.to_i % 2**40, it.nsec, :nsec).then { |near| [near.to_f, near - Time.at(1.5)] } }
check("dates") { Date.jd(it.to_i % 2**30 - 2**29).strftime("%Y %C %y %G %g %s %Q %F") }

%w[+09 +0930 +093015 +09:30 +09:30:15 -00:00 +09: +9 +09:3 +09:60 +0930:15 +09:3015 +09:30:15:00 +24:00 +ab + 09].each do |offset|
  p [offset, (Time.at(0, in: offset).utc_offset rescue $!.class)]
end
