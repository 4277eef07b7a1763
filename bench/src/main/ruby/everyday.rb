# Times small operations, one after another. For each it prints "operation NAME", and then
# "lap NANOSECONDS ANSWER" for each batch of calls, with the time of one call.
#
#   ruby everyday.rb SECONDS [NAME_OR_TOPIC...]
require "zlib"
require_relative "laps"

module Everyday
  BATCH_NANOS = 1_000_000
  OPERATIONS = {}

  def self.time(seconds, work)
    finish = Laps.now + seconds * 1e9
    calls = 1
    laps = 0
    known = answer = nil
    begin
      start = Laps.now
      result = repeat(calls, work)
      took = Laps.now - start
      known, answer = result, Zlib.crc32(result.inspect) unless answer && result.eql?(known)
      puts "lap #{took / calls} #{answer}"
      calls *= 2 if took < BATCH_NANOS / 2
    end while (laps += 1) < 2 || start < finish
  end

  def self.repeat(calls, work)
    result = work.call
    result = work.call while (calls -= 1) > 0
    result
  end
end

# The block gives the same answer each time.
def operation(name, &work)
  Everyday::OPERATIONS["#{File.basename(work.source_location.first, ".rb")}/#{name}"] = work
end

Encoding.default_external = Encoding::UTF_8
require_relative "everyday/inputs"
%w[language collections text unicode numbers formats time system].each { require_relative "everyday/#{it}" }

seconds, *wanted = ARGV
names = Everyday::OPERATIONS.keys
chosen = wanted.flat_map do |word|
  found = names.select { it.split("/").include?(word) }
  found.empty? ? abort("#{word} is no part of any of #{names.join(", ")}") : found
end
(wanted.empty? ? names : chosen).each do |name|
  puts "operation #{name}"
  Everyday.time(seconds.to_f, Everyday::OPERATIONS[name])
end
