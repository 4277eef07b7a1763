require "tmpdir"

# A zone file of version 1 with one period and one leap second, at the end of June 1972.
ZONE = ["TZif", 0, 0, 1, 0, 1, 4, 0, 0, 0, "UTC", 78_796_800, 1].pack("a20N6NCCa4NN")

Dir.mktmpdir do |folder|
  Dir.mkdir("#{folder}/right")
  File.binwrite(ENV["TZ"] = "#{folder}/right/UTC", ZONE)
  (78_796_799..78_796_801).each { p Time.at(it) }
  p Time.local(1972, 6, 30, 23, 59, 60).to_i, Time.local(1972, 7, 1).to_i
end
