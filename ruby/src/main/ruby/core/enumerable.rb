# frozen_string_literal: true

# An `each` may yield several values at once. Most methods here want them as one array, and iterate
# over Primitive.elements(self), which is self wherever `each` is known to yield one value. The
# others hand the values on as they came, and ask Primitive.yields_singly? for their fast path.
module Enumerable
  def to_a(*arguments)
    result = []
    if Primitive.array_size(arguments) == 0
      Primitive.elements(self).each { |element| Primitive.array_push(result, element); nil }
    else
      each(*arguments) { |*values| Primitive.array_push(result, Primitive.pack_values(values)); nil }
    end
    result
  end
  ruby2_keywords :to_a
  alias entries to_a

  def to_h(*arguments)
    result = {}
    each(*arguments) do |*values|
      Primitive.store_pair(result, block_given? ? yield(*values) : Primitive.pack_values(values))
    end
    result
  end

  def to_set(klass = (standard = true; Set), *arguments, &block)
    Primitive.warn_deprecated("passing arguments to Enumerable#to_set is deprecated") unless standard
    klass.new(self, *arguments, &block)
  end

  def map(&block)
    return Primitive.sized_enumerator(self, :map) unless block_given?
    result = []
    if Primitive.is_a?(self, Hash) && Primitive.takes_pair?(block)
      each { |key, value| Primitive.array_push(result, yield(key, value)); nil }
    elsif Primitive.yields_singly?(self)
      each { |element| Primitive.array_push(result, yield(element)); nil }
    else
      each { |*values| Primitive.array_push(result, yield(*values)); nil }
    end
    result
  end
  alias collect map

  def flat_map
    return Primitive.sized_enumerator(self, :flat_map) unless block_given?
    result = []
    if Primitive.yields_singly?(self)
      each { |element| Primitive.append_flat(result, yield(element)) }
    else
      each { |*values| Primitive.append_flat(result, yield(*values)) }
    end
    result
  end
  alias collect_concat flat_map

  def select
    return Primitive.sized_enumerator(self, :select) unless block_given?
    result = []
    Primitive.elements_to_yield(self).each { |element| Primitive.array_push(result, element) if yield element; nil }
    result
  end
  alias filter select
  alias find_all select

  def reject
    return Primitive.sized_enumerator(self, :reject) unless block_given?
    result = []
    Primitive.elements_to_yield(self).each { |element| Primitive.array_push(result, element) unless yield element; nil }
    result
  end

  def filter_map
    return Primitive.sized_enumerator(self, :filter_map) unless block_given?
    result = []
    if Primitive.yields_singly?(self)
      each { |element| mapped = yield element; Primitive.array_push(result, mapped) if mapped; nil }
    else
      each { |*values| mapped = yield(*values); Primitive.array_push(result, mapped) if mapped; nil }
    end
    result
  end

  def compact
    result = []
    Primitive.elements(self).each do |element|
      Primitive.array_push(result, element) unless Primitive.same?(element, nil)
      nil
    end
    result
  end

  def grep(pattern, &block)
    result = []
    Primitive.elements_to_yield(self).each do |element|
      next unless Primitive.pattern_matches?(pattern, element, block)
      Primitive.array_push(result, block ? yield(element) : element)
      nil
    end
    result
  end

  def grep_v(pattern, &block)
    result = []
    Primitive.elements_to_yield(self).each do |element|
      next if Primitive.pattern_matches?(pattern, element, block)
      Primitive.array_push(result, block ? yield(element) : element)
      nil
    end
    result
  end

  def uniq
    seen = {}
    result = []
    each do |*values|
      element = Primitive.pack_values(values)
      Primitive.array_push(result, element) if Primitive.first_sight?(seen, block_given? ? yield(*values) : element)
      nil
    end
    result
  end

  def find(if_none = (absent = true; nil))
    return absent ? Primitive.enumerator(self, :find) : Primitive.enumerator(self, :find, if_none) unless block_given?
    Primitive.elements_to_yield(self).each { |element| return element if yield element }
    if_none&.call
  end
  alias detect find

  def find_index(wanted = (absent = true))
    index = 0
    if !absent
      Primitive.warn_unused_block if block_given?
      Primitive.elements(self).each { |element| return index if Primitive.equal_values?(element, wanted); index += 1; nil }
    elsif block_given?
      each { |*values| return index if yield(*values); index += 1; nil }
    else
      return Primitive.enumerator(self, :find_index)
    end
    nil
  end

  def include?(wanted)
    Primitive.elements(self).each { |element| return true if Primitive.equal_values?(element, wanted) }
    false
  end
  alias member? include?

  def count(wanted = (absent = true))
    count = 0
    if !absent
      Primitive.warn_unused_block if block_given?
      Primitive.elements(self).each { |element| count += 1 if Primitive.equal_values?(element, wanted); nil }
    elsif !block_given?
      each { count += 1; nil }
    elsif Primitive.yields_singly?(self)
      each { |element| count += 1 if yield element; nil }
    else
      each { |*values| count += 1 if yield(*values); nil }
    end
    count
  end

  def all?(pattern = (absent = true))
    if !absent
      Primitive.warn_unused_block if block_given?
      Primitive.elements(self).each { |element| return false unless pattern === element }
    elsif !block_given?
      Primitive.elements(self).each { |element| return false unless element }
    elsif Primitive.yields_singly?(self)
      each { |element| return false unless yield element }
    else
      each { |*values| return false unless yield(*values) }
    end
    true
  end

  def any?(pattern = (absent = true))
    if !absent
      Primitive.warn_unused_block if block_given?
      Primitive.elements(self).each { |element| return true if pattern === element }
    elsif !block_given?
      Primitive.elements(self).each { |element| return true if element }
    elsif Primitive.yields_singly?(self)
      each { |element| return true if yield element }
    else
      each { |*values| return true if yield(*values) }
    end
    false
  end

  def none?(pattern = (absent = true))
    if !absent
      Primitive.warn_unused_block if block_given?
      Primitive.elements(self).each { |element| return false if pattern === element }
    elsif !block_given?
      Primitive.elements(self).each { |element| return false if element }
    elsif Primitive.yields_singly?(self)
      each { |element| return false if yield element }
    else
      each { |*values| return false if yield(*values) }
    end
    true
  end

  def one?(pattern = (absent = true))
    Primitive.warn_unused_block if block_given? && !absent
    found = false
    each do |*values|
      element = Primitive.pack_values(values)
      next unless absent ? (block_given? ? yield(*values) : element) : pattern === element
      return false if found
      found = true
      nil
    end
    found
  end

  def inject(initial = (no_initial = true; nil), operator = (no_operator = true; nil))
    if no_operator && block_given?
      operator = nil
    elsif no_initial
      raise ArgumentError, "wrong number of arguments (given 0, expected 1..2)"
    elsif no_operator
      operator = Primitive.operator_name(initial)
      initial = nil
      no_initial = true
    else
      Primitive.warn_unused_block if block_given?
      operator = Primitive.operator_name(operator)
    end
    adding = operator && Primitive.plain_addition?(operator)
    result = initial
    Primitive.elements(self).each do |element|
      if no_initial
        no_initial = false
        result = element
      elsif adding
        result += element
      else
        result = operator ? Primitive.apply_operator(result, operator, element) : yield(result, element)
      end
      nil
    end
    result
  end
  alias reduce inject

  # Floats are added with Kahan-Babuska compensation, for as long as only real numbers follow.
  def sum(total = 0)
    closed_form = Primitive.range_sum(self, total) unless block_given?
    return closed_form if closed_form

    error = 0.0
    compensating = true
    Primitive.elements(self).each do |element|
      element = yield element if block_given?
      if Primitive.long?(total) && Primitive.long?(element)
        total += element
      elsif compensating && Primitive.real?(total) && Primitive.real?(element)
        previous = total
        total += element
        error += Primitive.rounding_error(previous, element, total)
      else
        total += error if compensating && error != 0.0
        compensating = false
        total += element
      end
      nil
    end
    compensating && error != 0.0 ? total + error : total
  end

  def first(count = (absent = true))
    return Primitive.first_elements(self, count) unless absent
    Primitive.elements(self).each { |element| return element }
    nil
  end

  def take(count) = Primitive.take_elements(self, count)

  def take_while
    return Primitive.enumerator(self, :take_while) unless block_given?
    result = []
    each do |*values|
      break unless yield(*values)
      Primitive.array_push(result, Primitive.pack_values(values))
      nil
    end
    result
  end

  def drop(count)
    count = Primitive.to_long(count)
    raise ArgumentError, "attempt to drop negative size" if count < 0
    result = []
    Primitive.elements(self).each { |element| count > 0 ? count -= 1 : Primitive.array_push(result, element); nil }
    result
  end

  def drop_while
    return Primitive.enumerator(self, :drop_while) unless block_given?
    result = []
    dropping = true
    Primitive.elements_to_yield(self).each do |element|
      dropping &&= yield element
      Primitive.array_push(result, element) unless dropping
      nil
    end
    result
  end

  def partition
    return Primitive.sized_enumerator(self, :partition) unless block_given?
    accepted = []
    refused = []
    Primitive.elements_to_yield(self).each { |element| Primitive.array_push(yield(element) ? accepted : refused, element); nil }
    [accepted, refused]
  end

  def group_by
    return Primitive.sized_enumerator(self, :group_by) unless block_given?
    groups = {}
    Primitive.elements_to_yield(self).each { |element| Primitive.add_to_group(groups, yield(element), element) }
    groups
  end

  def tally(counts = {})
    counts = Primitive.tally_table(counts)
    Primitive.elements(self).each { |element| Primitive.add_to_tally(counts, element) }
    counts
  end

  def sort(&block) = Primitive.take_all(self).sort!(&block)

  def sort_by
    return Primitive.sized_enumerator(self, :sort_by) unless block_given?
    elements = []
    keys = []
    Primitive.elements_to_yield(self).each do |element|
      Primitive.array_push(keys, yield(element))
      Primitive.array_push(elements, element)
      nil
    end
    Primitive.order_by_keys(elements, keys)
  end

  def min(count = nil, &block)
    unless Primitive.same?(count, nil)
      count = Primitive.extreme_count(count)
      return count == 0 ? [] : Primitive.take_all(self).sort!(&block).take(count)
    end
    least = nil
    empty = true
    Primitive.elements(self).each do |element|
      least = element if empty || (block ? Primitive.order_sign(yield(element, least), element, least) : Primitive.order(element, least)) < 0
      empty = false
      nil
    end
    least
  end

  def max(count = nil, &block)
    unless Primitive.same?(count, nil)
      count = Primitive.extreme_count(count)
      return count == 0 ? [] : Primitive.take_all(self).sort!(&block).reverse!.take(count)
    end
    greatest = nil
    empty = true
    Primitive.elements(self).each do |element|
      greatest = element if empty || (block ? Primitive.order_sign(yield(element, greatest), element, greatest) : Primitive.order(element, greatest)) > 0
      empty = false
      nil
    end
    greatest
  end

  def minmax
    least = greatest = nil
    empty = true
    Primitive.elements(self).each do |element|
      if empty
        least = greatest = element
        empty = false
      elsif block_given?
        least = element if Primitive.order_sign(yield(element, least), element, least) < 0
        greatest = element if Primitive.order_sign(yield(element, greatest), element, greatest) > 0
      else
        least = element if Primitive.order(element, least) < 0
        greatest = element if Primitive.order(element, greatest) > 0
      end
      nil
    end
    [least, greatest]
  end

  def min_by(count = nil)
    all = Primitive.same?(count, nil)
    return all ? Primitive.sized_enumerator(self, :min_by) : Primitive.sized_enumerator(self, :min_by, count) unless block_given?
    unless all
      count = Primitive.extreme_count(count)
      return count == 0 ? [] : Primitive.take_all(self).sort_by { |element| yield element }.take(count)
    end
    least = least_key = nil
    empty = true
    Primitive.elements_to_yield(self).each do |element|
      key = yield element
      next unless empty || Primitive.order(key, least_key) < 0
      least = element
      least_key = key
      empty = false
      nil
    end
    least
  end

  def max_by(count = nil)
    all = Primitive.same?(count, nil)
    return all ? Primitive.sized_enumerator(self, :max_by) : Primitive.sized_enumerator(self, :max_by, count) unless block_given?
    unless all
      count = Primitive.extreme_count(count)
      return count == 0 ? [] : Primitive.take_all(self).sort_by { |element| yield element }.reverse!.take(count)
    end
    greatest = greatest_key = nil
    empty = true
    Primitive.elements_to_yield(self).each do |element|
      key = yield element
      next unless empty || Primitive.order(key, greatest_key) > 0
      greatest = element
      greatest_key = key
      empty = false
      nil
    end
    greatest
  end

  def minmax_by
    return Primitive.sized_enumerator(self, :minmax_by) unless block_given?
    least = greatest = least_key = greatest_key = nil
    empty = true
    Primitive.elements_to_yield(self).each do |element|
      key = yield element
      least, least_key = element, key if empty || Primitive.order(key, least_key) < 0
      greatest, greatest_key = element, key if empty || Primitive.order(key, greatest_key) > 0
      empty = false
      nil
    end
    [least, greatest]
  end

  def each_with_index(*arguments)
    return Primitive.sized_enumerator(self, :each_with_index, *arguments) unless block_given?
    index = -1
    if Primitive.array_size(arguments) == 0
      Primitive.elements(self).each { |element| yield element, index += 1 }
    else
      each(*arguments) { |*values| yield Primitive.pack_values(values), index += 1 }
    end
    self
  end

  def each_with_object(memo)
    return Primitive.sized_enumerator(self, :each_with_object, memo) unless block_given?
    Primitive.elements(self).each { |element| yield element, memo }
    memo
  end

  def each_entry(*arguments)
    return Primitive.sized_enumerator(self, :each_entry, *arguments) unless block_given?
    if Primitive.array_size(arguments) == 0
      Primitive.elements_to_yield(self).each { |element| yield element; nil }
    else
      each(*arguments) { |*values| yield Primitive.pack_values(values); nil }
    end
    self
  end

  def reverse_each(*arguments)
    return Primitive.sized_enumerator(self, :reverse_each, *arguments) unless block_given?
    elements = []
    each(*arguments) { |*values| Primitive.array_push(elements, Primitive.pack_values(values)); nil }
    index = Primitive.array_size(elements)
    yield Primitive.array_at(elements, index) while (index -= 1) >= 0
    self
  end

  def each_slice(length)
    wanted = Primitive.to_long(length)
    raise ArgumentError, "invalid slice size" if wanted <= 0
    unless block_given?
      return Primitive.enumerator(self, :each_slice, length) do
        size = Primitive.size_of(self)
        size && (size == Float::INFINITY ? size : (size + (wanted - 1)).div(wanted))
      end
    end
    slice = []
    Primitive.elements(self).each do |element|
      Primitive.array_push(slice, element)
      next if Primitive.array_size(slice) < wanted
      full = slice
      slice = []
      yield full
    end
    yield slice if Primitive.array_size(slice) > 0
    self
  end

  def each_cons(length)
    wanted = Primitive.to_long(length)
    raise ArgumentError, "invalid size" if wanted <= 0
    unless block_given?
      return Primitive.enumerator(self, :each_cons, length) do
        size = Primitive.size_of(self)
        size && (size < wanted ? 0 : size - (wanted - 1))
      end
    end
    window = []
    Primitive.elements(self).each do |element|
      full = Primitive.slide_window(window, element, wanted)
      yield full if full
    end
    self
  end

  def cycle(count = (absent = true; nil))
    unless block_given?
      return Primitive.enumerator(self, :cycle, *(absent ? [] : [count])) do
        rounds = Primitive.same?(count, nil) ? nil : Primitive.to_long(count)
        size = Primitive.size_of(self)
        next size if !size || size == 0
        rounds ? (rounds > 0 ? size * rounds : 0) : Float::INFINITY
      end
    end
    rounds = Primitive.same?(count, nil) ? nil : Primitive.to_long(count)
    return if rounds && rounds <= 0
    elements = []
    Primitive.elements_to_yield(self).each { |element| Primitive.array_push(elements, element); yield element; nil }
    size = Primitive.array_size(elements)
    while size > 0 && (!rounds || (rounds -= 1) > 0)
      index = -1
      yield Primitive.array_at(elements, index) while (index += 1) < size
    end
  end

  def zip(*others, &block)
    spreading = Primitive.as_block(block) if block_given? && block.lambda? && !others.empty?
    partners = Primitive.zip_partners(others)
    result = block_given? ? nil : []
    Primitive.elements(self).each do |element|
      row = Primitive.zip_row(partners, element)
      result ? Primitive.array_push(result, row) : spreading ? spreading.call(row) : yield(row)
      nil
    end
    result
  end

  def chunk
    return Primitive.sized_enumerator(self, :chunk) unless block_given?
    Enumerator.new do |out|
      key = group = nil
      Primitive.elements(self).each do |element|
        next_key = yield element
        dropped = Primitive.same?(next_key, nil) || Primitive.same?(next_key, :_separator)
        alone = Primitive.same?(next_key, :_alone)
        if !dropped && !alone && Primitive.is_a?(next_key, Symbol) && next_key.start_with?("_")
          raise "symbols beginning with an underscore are reserved"
        end
        if group && !dropped && !alone && Primitive.equal_values?(key, next_key)
          Primitive.array_push(group, element)
        else
          out << [key, group] if group
          key = next_key
          group = dropped ? nil : [element]
        end
        nil
      end
      out << [key, group] if group
      nil
    end
  end

  def slice_when
    raise ArgumentError, "tried to create Proc object without a block" unless block_given?
    Primitive.slices(self, :between) { |before, after| yield before, after }
  end

  def chunk_while
    raise ArgumentError, "tried to create Proc object without a block" unless block_given?
    Primitive.slices(self, :between) { |before, after| yield(before, after) ? false : true }
  end

  def slice_before(pattern = (absent = true))
    raise ArgumentError, "wrong number of arguments (given 0, expected 1)" if absent && !block_given?
    raise ArgumentError, "both pattern and block are given" if !absent && block_given?
    Primitive.slices(self, :before) { |element| absent ? yield(element) : pattern === element }
  end

  def slice_after(pattern = (absent = true))
    raise ArgumentError, "wrong number of arguments (given 0, expected 1)" if absent && !block_given?
    raise ArgumentError, "both pattern and block are given" if !absent && block_given?
    Primitive.slices(self, :after) { |element| absent ? yield(element) : pattern === element }
  end

  def chain(*others) = Enumerator::Chain.new(self, *others)
end

class Enumerator
  def with_index(offset = (absent = true; nil))
    return Primitive.sized_enumerator(self, :with_index, *(absent ? [] : [offset])) unless block_given?
    index = (Primitive.same?(offset, nil) ? 0 : Primitive.index_offset(offset)) - 1
    Primitive.elements(self).each { |element| yield element, index += 1 }
  end

  def each_with_index
    return Primitive.sized_enumerator(self, :each_with_index) unless block_given?
    index = -1
    Primitive.elements(self).each { |element| yield element, index += 1 }
  end

  def with_object(memo)
    return Primitive.sized_enumerator(self, :with_object, memo) unless block_given?
    Primitive.elements(self).each { |element| yield element, memo }
    memo
  end
  alias each_with_object with_object

  def +(other) = Chain.new(self, other)
end

module Kernel
  def loop
    return Primitive.enumerator(self, :loop) { Float::INFINITY } unless block_given?
    begin
      yield while true
    rescue StopIteration => stop
      stop.result
    end
  end
  module_function :loop
end
