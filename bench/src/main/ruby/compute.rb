# Times one benchmark of yjit-bench.
#
#   ruby compute.rb yjit-bench SECONDS FILE [ANSWER]
#
# FILE is absolute, or relative to the suite's benchmarks folder. Each lap prints the result of the
# timed block or, if given, of the expression ANSWER, evaluated beside that block.
folder, seconds, file, answer = ARGV
ARGV.clear
LAP_SECONDS = seconds.to_f
LAP_ANSWER = answer
$LOAD_PATH.unshift(__dir__)
load File.expand_path(file, "#{folder}/benchmarks")
