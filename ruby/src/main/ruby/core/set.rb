# frozen_string_literal: true

# The members are the keys of @__members. Subclasses may override `add`, `delete` and `each`, and the rest follows.
class Set
  module Helpers
    def self.each_in(enumerable, &block)
      if enumerable.respond_to?(:each_entry) then enumerable.each_entry(&block)
      elsif enumerable.respond_to?(:each) then enumerable.each(&block)
      else raise ArgumentError, "value must be enumerable"
      end
    end

    def self.members_of(set) = Primitive.set_members(set) || raise(ArgumentError, "value must be a set")

    def self.within?(part, whole) = part.size <= whole.size && part.all? { |element, _| whole.key?(element) }

    def self.flatten(set, result, path)
      raise ArgumentError, "tried to flatten recursive Set" if path.key?(set)

      path[set] = true
      set.each { |element| Primitive.is_a?(element, Set) ? flatten(element, result, path) : result.add(element) }
      path.delete(set)
      result
    end

    # The groups of indexes in which each reaches every other, by Kosaraju's two passes.
    def self.components(successors)
      predecessors = successors.map { [] }
      successors.each_with_index { |targets, source| targets.each { |target| predecessors[target] << source } }
      seen = []
      finished = successors.each_index.flat_map { |start| walk(start, successors, seen) }
      seen = []
      finished.reverse.map { |start| walk(start, predecessors, seen).sort }.reject(&:empty?).sort
    end

    # The unseen nodes that `start` reaches, each after those that it leads to. Uses up `edges`.
    def self.walk(start, edges, seen)
      return [] if seen[start]

      seen[start] = true
      path = [start]
      finished = []
      until path.empty?
        node = edges[path.last].pop
        if node.nil?
          finished << path.pop
        elsif !seen[node]
          seen[node] = true
          path << node
        end
      end
      finished
    end
  end
  private_constant :Helpers

  def self.[](*elements) = Primitive.same?(self, Set) ? allocate.merge(elements) : new(elements)

  def initialize(elements = nil)
    Primitive.check_frozen(self)
    return if Primitive.same?(elements, nil)

    if block_given?
      Helpers.each_in(elements) { |element| add(yield(element)) }
    else
      merge(elements)
    end
  end

  def initialize_copy(other)
    Primitive.check_frozen(self)
    @__members = Helpers.members_of(other).dup
    self
  end

  def size = Primitive.hash_size(@__members)
  alias length size

  def empty? = Primitive.hash_size(@__members) == 0

  def include?(element) = @__members.key?(element)
  alias member? include?
  alias === include?

  def add(element)
    Primitive.set_add(self, @__members, element)
    self
  end
  alias << add

  def add?(element)
    return (self if Primitive.set_add(self, @__members, element)) if instance_of?(Set)

    add(element) unless include?(element)
  end

  def delete(element)
    Primitive.check_frozen(self)
    @__members.delete(element)
    self
  end

  def delete?(element)
    Primitive.check_frozen(self)
    delete(element) if include?(element)
  end

  def clear
    Primitive.check_frozen(self)
    @__members.clear
    self
  end

  def each
    return Primitive.enumerator(self, :each) { size } unless block_given?

    @__members.each_key { |element| yield element }
    self
  end

  def to_a = @__members.keys

  def to_set(klass = (standard = true; Set), *arguments, &block)
    return self if instance_of?(Set) && Primitive.same?(klass, Set) && arguments.empty? && !block

    standard ? super(&block) : super
  end

  def join(separator = nil) = to_a.join(separator)

  def merge(*enumerables, **nil)
    Primitive.set_check_idle(self, @__members, "cannot add to set")
    enumerables.each do |elements|
      if instance_of?(Set) && Primitive.is_a?(elements, Array)
        elements.each { |element| Primitive.set_add(self, @__members, element) }
      elsif instance_of?(Set) && Primitive.is_a?(elements, Set)
        @__members.update(Primitive.set_members(elements))
      else
        Helpers.each_in(elements) { |element| add(element) }
      end
    end
    self
  end

  def subtract(elements)
    Primitive.check_frozen(self)
    Helpers.each_in(elements) { |element| delete(element) }
    self
  end

  def replace(elements)
    Primitive.set_check_idle(self, @__members, "cannot replace set")
    if Primitive.is_a?(elements, Set)
      @__members.replace(Primitive.set_members(elements))
      return self
    end
    listed = []
    Helpers.each_in(elements) { |element| listed << element }
    clear.merge(listed)
  end

  def reset
    Primitive.set_check_idle(self, @__members, "reset")
    @__members.rehash
    self
  end

  def compare_by_identity
    return self if compare_by_identity?

    Primitive.set_check_idle(self, @__members, "compare_by_identity")
    @__members.compare_by_identity
    self
  end

  def compare_by_identity? = @__members.compare_by_identity?

  def delete_if
    return Primitive.enumerator(self, :delete_if) { size } unless block_given?

    Primitive.check_frozen(self)
    @__members.delete_if { |element, _| yield element }
    self
  end

  def keep_if
    return Primitive.enumerator(self, :keep_if) { size } unless block_given?

    delete_if { |element| !yield(element) }
  end

  def reject!(&block)
    return Primitive.enumerator(self, :reject!) { size } unless block

    self if size != delete_if(&block).size
  end

  def select!(&block)
    return Primitive.enumerator(self, :select!) { size } unless block

    self if size != keep_if(&block).size
  end
  alias filter! select!

  def collect!
    return Primitive.enumerator(self, :collect!) { size } unless block_given?

    Primitive.check_frozen(self)
    mapped = self.class.new
    each { |element| mapped << yield(element) }
    replace(mapped)
  end
  alias map! collect!

  def flatten = Helpers.flatten(self, self.class.new, {}.compare_by_identity)

  def flatten! = (replace(flatten) if any?(Set))

  def |(other) = dup.merge(other)
  alias + |
  alias union |

  def -(other) = dup.subtract(other)
  alias difference -

  def &(other)
    common = self.class.new
    if Primitive.is_a?(other, Set) && other.size >= size
      each { |element| common.add(element) if other.include?(element) }
    else
      Helpers.each_in(other) { |element| common.add(element) if include?(element) }
    end
    common
  end
  alias intersection &

  def ^(other)
    result = dup
    theirs = Primitive.is_a?(other, Set) ? other : self.class.new.merge(other)
    theirs.each { |element| result.add(element) unless result.delete?(element) }
    result
  end

  def subset?(other) = Helpers.within?(@__members, Helpers.members_of(other))
  alias <= subset?

  def superset?(other) = Helpers.within?(Helpers.members_of(other), @__members)
  alias >= superset?

  def proper_subset?(other) = subset?(other) && size < other.size
  alias < proper_subset?

  def proper_superset?(other) = superset?(other) && size > other.size
  alias > proper_superset?

  def <=>(other)
    return unless Primitive.is_a?(other, Set)

    order = size <=> other.size
    order if order > 0 ? superset?(other) : subset?(other)
  end

  def intersect?(other)
    raise ArgumentError, "value must be enumerable" unless Primitive.is_a?(other, Enumerable)

    if Primitive.is_a?(other, Set) && size < other.size
      any? { |element| other.include?(element) }
    else
      other.any? { |element| include?(element) }
    end
  end

  def disjoint?(other) = !intersect?(other)

  def ==(other) = Primitive.is_a?(other, Set) && @__members == Primitive.set_members(other)
  alias eql? ==

  def hash = @__members.hash

  def classify
    return Primitive.enumerator(self, :classify) { size } unless block_given?

    classes = {}
    each { |element| (classes[yield(element)] ||= self.class.new).add(element) }
    classes
  end

  def divide(&block)
    return Primitive.enumerator(self, :divide) { size } unless block
    return Set.new(classify(&block).values) unless block.arity == 2

    all = to_a
    related = all.each_index.map { |i| all.each_index.select { |j| i != j && yield(all[i], all[j]) } }
    Set.new(Helpers.components(related)) { |group| self.class.new(all.values_at(*group)) }
  end

  def inspect
    if instance_of?(Set) || Primitive.is_a?(self, CoreSet)
      Primitive.set_inspect(self, @__members, "#{self.class}[", "]")
    else
      Primitive.set_inspect(self, @__members, "#<#{self.class.name}: {", "}>")
    end
  end
  alias to_s inspect
end
