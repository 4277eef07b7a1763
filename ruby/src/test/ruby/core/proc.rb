add = ->(a, b, c = 0) { a + b + c }
p add.curry[1][2], add.curry(3)[1, 2][3], add.arity, add.parameters
p proc { |a, (b, c), *d, e:, **f, &g| }.parameters, proc { |a| }.parameters(lambda: true)

double = proc { it * 2 }
p (double >> :to_s.to_proc).call(2), (double << add).call(1, 2), (add >> double).lambda?
p [double == double.dup, double.hash == double.clone.hash, double == proc { it * 2 }]
p double.source_location.last, double.lambda?, lambda { return 1 }.call

class Tagged < Proc
  attr_reader :tag
  def initialize(tag) = @tag = tag
end
tagged = Tagged.new(:t) { 3 }
p [tagged.class, tagged.tag, tagged.call, tagged.dup.tag]

[-> { add.curry(4) }, -> { double >> 1 }, -> { Proc.new }, -> { lambda(&double) }].each do |bad|
  bad.call
rescue ArgumentError, TypeError => e
  puts e.message
end
