# Collections, and the reflection that libraries are built with.

require "delegate"
require "forwardable"
require "monitor"
require "ostruct"
require "set"
require "singleton"
require "timeout"
require "tsort"

module Tagged
  def self.included(base) = base.extend(Tagging)

  module Tagging
    def inherited(child) = super.tap { child.instance_variable_set(:@tags, tags.dup) }
    def tags = @tags ||= []

    def tag(name, default: nil, &check)
      tags << name
      define_method(name) { instance_variable_defined?(:"@#{name}") ? instance_variable_get("@#{name}") : default }
      define_method(:"#{name}=") { |value| instance_variable_set("@#{name}", check ? instance_exec(value, &check) : value) }
      class_eval("def #{name}?(*, **, &) = !!#{name}", __FILE__, __LINE__)
    end
  end

  def method_missing(name, *, &) = name.start_with?("to_") ? super : name
  def respond_to_missing?(name, hidden = false) = !name.start_with?("to_")
end

class Shelf
  extend Forwardable
  include Enumerable
  include MonitorMixin
  include Tagged

  SIZES = { small: 1..3, large: 4.. }.freeze
  Item = Struct.new(:name, :size, keyword_init: true)
  Box = Data.define(:items)
  @@made = 0

  def_delegators :@items, :size, :first, :empty?
  tag(:label, default: "none") { it.to_s }
  attr_reader :items

  def initialize(*names, **options)
    super()
    @@made += 1
    @items = names.flatten.map.with_index { |name, size| Item.new(name:, size:) }
    options.each_pair { |key, value| public_send("#{key}=", value) }
  end

  def each(&) = synchronize { @items.each(&) }
  def kind_of_item(item) = SIZES.each { |kind, sizes| return kind if sizes === item.size } && nil
  def ==(other) = other.is_a?(Shelf) && names == other.names
  def hash = names.hash

  protected def names = map(&:name)
end

def lists(shelf, words)
  sizes = words.map(&:size)
  words.each_with_object({}) { |word, seen| (seen[word[0]] ||= []) << word }.each_value(&:uniq!)
  [words.zip(sizes).to_h, words.flat_map { [it, nil] }.compact, words.partition(&:empty?), words.sort.reverse,
   words.min_by(&:size), words.max, sizes.sum, sizes.inject(:+), sizes.reduce(1) { |a, b| a | b }, words.tally,
   words - ["a"], words | ["b"], words & words, words + words, words[1..], words[0, 2], words.values_at(0, -1),
   words.first(2), words.last, words.take_while(&:ascii_only?), words.drop(1), words.each_cons(2).count,
   words.index("oak"), words.include?("ash"), words.any?(/x/), words.all?(String), words.none?(&:nil?),
   words.find { it.end_with?("m") }, words.filter_map { it if it > "c" }, words.grep(/e/), words.reject(&:frozen?),
   words.dup.push("x").unshift("y").concat(words).delete_if(&:empty?).tap(&:shift).tap(&:pop).insert(1, "z").clear,
   shelf.group_by { shelf.kind_of_item(it) }, shelf.sort_by(&:name), shelf.each_slice(2).to_a, Array(shelf.first),
   Set.new(words).add("yew").merge(sizes).include?(1), words.reverse_each { break it if it.size > 3 }, 3.downto(1).to_a]
end

def tables(table)
  copy = table.merge(extra: 1) { |_, old, _| old }.update(table).dup
  copy.delete(:extra)
  [copy.fetch(:none) { 0 }, copy.fetch(:none, 1), copy.key?(:a), copy.keys, copy.values, copy.to_a, copy.dig(:b, 0),
   copy.transform_keys(&:to_s), copy.select { |_, value| value }, copy.reject { |key, _| key == :a }, copy.invert,
   copy.map { |key, value| [key, value] }, copy.slice(:a), copy.except(:a), copy == table, copy.compact, copy.hash,
   Hash.new { |hash, key| hash[key] = [] }[:a], {}.compare_by_identity.store(copy, 1), copy.any?, copy.inspect]
end

def reflection(shelf, turn)
  type = Class.new(Shelf) { tag :colour }
  mixin = Module.new { def size = super + 1 }
  type.const_set(:"Part#{turn}", mixin)
  type.prepend(mixin).alias_method(:count_all, :size)
  type.send(:private, :count_all)
  type.private_constant(:"Part#{turn}")
  single = shelf.clone.extend(mixin)
  single.define_singleton_method(:turn) { turn }
  single.singleton_class.remove_method(:turn)
  [type.new("a").size, single.clone(freeze: true).size, type.ancestors, type.instance_methods(false), type.name,
   type.method_defined?(:size), type.instance_method(:size).bind(type.new).call, type < Shelf, Object.const_get(:Shelf),
   type.const_defined?(:SIZES), shelf.method(:each).arity, shelf.method(:size).source_location, shelf.respond_to?(:to_a),
   shelf.instance_variables, shelf.unknown, shelf.label?, shelf.object_id, shelf.instance_eval { @items }, shelf == single,
   SimpleDelegator.new(shelf).first, OpenStruct.new(a: 1).a, Shelf::Box.new(items: []).with(items: [1]), defined?(Shelf::None),
   caller(1, 1), caller_locations(0, 2).map(&:path), binding.local_variable_get(:turn), Thread.current[:turn] = turn,
   ->(a, b = 1) { a + b }.curry[1], Marshal.load(Marshal.dump([shelf.items, { "a" => 1.5, b: 2**70 }]))]
end

def failures(shelf)
  Integer("x")
rescue ArgumentError => error
  begin
    raise KeyError.new("again"), cause: error
  rescue KeyError, TypeError
    [$!.message, $!.backtrace, catch { |tag| shelf.each { throw tag } }, (shelf.to_nothing rescue $!.message)]
  end
end

trees = %w[oak ash elm birch larch holly]
300.times do |turn|
  shelf = Shelf.new(trees, label: turn)
  lists(shelf, trees.rotate(turn))
  tables({ a: turn, b: [turn], "c" => nil, [1] => 2.5 })
  reflection(shelf, turn)
  failures(shelf)
end

Timeout.timeout(5) { Queue.new.tap { |queue| Thread.new { queue << Fiber.new { Fiber.yield }.resume } }.pop }
trap("INT", trap("INT") { exit })
