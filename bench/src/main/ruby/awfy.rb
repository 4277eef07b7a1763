# Times one benchmark of Are We Fast Yet.
#
#   ruby awfy.rb are-we-fast-yet/benchmarks/Ruby SECONDS NAME INNER_SIZE
require_relative "laps"

folder, seconds, name, size = ARGV
# The suite defines a Set of its own.
Object.send(:remove_const, :Set) if Object.const_defined?(:Set)
require File.expand_path("#{folder}/#{name.downcase}.rb")

benchmark = Object.const_get(name).new
size = size.to_i
check = proc { |verified| verified ? "verified" : raise("#{name} gave a wrong result") }
Laps.run(seconds.to_f, check) { benchmark.inner_benchmark_loop(size) }
