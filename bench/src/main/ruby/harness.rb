# What the benchmarks of yjit-bench expect of a harness. compute.rb puts it on the load path.
require_relative "laps"

# Gems are whatever is installed. An app that sets up Bundler itself gets ours in place of its own Gemfile.
def use_gemfile(*)
  ENV["BUNDLE_GEMFILE"] = File.expand_path("../apps/Gemfile", __dir__)
  ENV["BUNDLE_LOCKFILE"] = File.expand_path("../../../../target/apps-#{RUBY_ENGINE}.lock", __dir__)
end

def run_benchmark(*, **, &lap)
  answer = LAP_ANSWER ? eval("proc { |lap| #{LAP_ANSWER} }", lap.binding) : proc { |result| result }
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
