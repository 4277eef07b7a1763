# The backtrace has the frames that overflowed, though compiled ones leave without a trace.
def descend(depth) = depth == 0 ? 0 : descend(depth - 1) + 1

def labels
  descend(-1)
rescue SystemStackError => error
  error.backtrace_locations.map(&:base_label)
end

100_000.times { descend(20) }
sleep 0.5
found = labels
p found.count("descend") > 100, found.count("labels"), found.last
