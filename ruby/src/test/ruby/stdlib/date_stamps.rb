# The usual form of a time stamp is read in one step. Its neighbours are not.
require "date"

days = %w[2024-02-29 0001-13-45 24-02-29]
clocks = ["", "T13:14:15", " 25:61:61", " 13:14:15.250", " 13:14"]
zones = ["", "Z", " UTC", "+0930", " -03:30", " -00:00", " +23:00", " +09:60", " JST"]
days.product(clocks) do |day, clock|
  p (clock.empty? ? [""] : zones).map { Date._parse(day + clock + it).sort.map(&:last) }
end
