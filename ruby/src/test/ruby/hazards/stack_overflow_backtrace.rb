def descend(depth) = descend(depth + 1) + 1

def lines
  descend(0)
rescue SystemStackError => error
  error.backtrace_locations.map(&:base_label)
end

3.times do
  labels = lines
  p [labels.count("descend") > 100, labels.count("lines"), labels.last]
end
