def label = "text".freeze

p Array.new(50) { label }.uniq(&:object_id).size, label.frozen?
results = Array.new(50) do |turn|
  String.prepend(Module.new { def freeze = self << "!" }) if turn == 40
  label
end
p results.tally, label.equal?(label)
