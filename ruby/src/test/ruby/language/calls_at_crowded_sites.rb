# A site that has met many classes still binds, reads and refuses as any other.
kinds = Array.new(12) do |n|
  Class.new do
    attr_reader :name
    define_method(:initialize) { n.times { instance_variable_set(:"@pad#{it}", it) }; @name = n }
    def optional(a, b = 2, c = 3, d = 4, key: 5) = [a, b, c, d, key]
    def peek(other) = other.secret
    protected def secret = name
  end
end
things = kinds.map(&:new)

results = Array.new(20) do
  things.map do |thing|
    copy = thing.clone(freeze: true).dup
    copy.instance_variable_set(:@name, :copy)
    [thing.name, copy.name, copy.instance_variables.size, thing.optional(1), thing.optional(1, 7, 8),
     (thing.optional rescue $!.message), (thing.name(1) rescue $!.message), (thing.secret rescue $!.class), thing.peek(thing)]
  end
end
results.uniq.flatten(1).values_at(0, 5, 11).each { p it }
p results.uniq.size

values = [:a, 1.5, nil, true, false, 1, "s", 2**70, proc {}, Object.new]
def kind(value) = [Symbol === value, value.is_a?(Float), NilClass === value, TrueClass === value, FalseClass === value].index(true)
p Array.new(20) { values.map { kind(it) } }.uniq
