# What the benchmarks of yjit-bench expect of a harness. compute.rb puts it on the load path.
require_relative "laps"

def use_gemfile(*) = nil

def run_benchmark(*, **, &lap)
  answer = LAP_ANSWER ? eval("proc { #{LAP_ANSWER} }", lap.binding) : proc { |result| result }
  Laps.run(LAP_SECONDS, proc { |result| digest(answer.call(result)).inspect }, &lap)
end

# A short stand-in for a long answer.
def fingerprint(value)
  require "digest/md5"
  Digest::MD5.hexdigest(value.to_s)
end

# Folds nested arrays of numbers into one number that depends on their order.
def digest(value)
  return value unless value.is_a?(Array)

  sum = 0
  position = 0
  value.each { |element| sum += digest(element) * (position += 1) }
  sum
end
