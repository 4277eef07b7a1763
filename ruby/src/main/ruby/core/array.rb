# frozen_string_literal: true

# The methods of Array that yield in a loop. Each reads the size anew, since a block may change it.
class Array
  def initialize(size = (no_size = true; 0), value = (no_value = true; nil))
    unless Primitive.long?(size)
      return self if no_value && Primitive.array_initialize_from?(self, size)
      size = Primitive.to_long(size)
    end
    return Primitive.array_initialize(self, size, value) unless block_given?

    Primitive.warn_block_unused(true) if no_size
    Primitive.warn_block_supersedes unless no_value
    Primitive.array_restart(self, size)
    Primitive.array_reserve(self, size)
    i = 0
    while i < size
      Primitive.array_put(self, i, yield(i))
      i += 1
    end
    self
  end

  def each
    return Primitive.enumerator(self, :each) { Primitive.array_size(self) } unless block_given?

    i = 0
    while i < Primitive.array_size(self)
      yield Primitive.array_at(self, i)
      i += 1
    end
    self
  end

  def each_index
    return Primitive.enumerator(self, :each_index) { Primitive.array_size(self) } unless block_given?

    i = 0
    while i < Primitive.array_size(self)
      yield i
      i += 1
    end
    self
  end

  def reverse_each
    return Primitive.enumerator(self, :reverse_each) { Primitive.array_size(self) } unless block_given?

    i = Primitive.array_size(self)
    while i > 0
      i -= 1
      yield Primitive.array_at(self, i)
      i = Primitive.array_size(self) if i > Primitive.array_size(self)
    end
    self
  end

  def cycle(times = (no_times = true; nil))
    unless block_given?
      return Primitive.enumerator(self, :cycle, *(no_times ? [] : [times])) { Primitive.array_cycle_size(self, times) }
    end

    endless = Primitive.same?(times, nil)
    left = endless ? 1 : Primitive.to_long(times)
    while left > 0 && Primitive.array_size(self) > 0
      i = 0
      while i < Primitive.array_size(self)
        yield Primitive.array_at(self, i)
        i += 1
      end
      left -= 1 unless endless
    end
  end

  def map
    return Primitive.enumerator(self, :map) { Primitive.array_size(self) } unless block_given?

    result = []
    Primitive.array_reserve(result, Primitive.array_size(self))
    i = 0
    while i < Primitive.array_size(self)
      Primitive.array_push(result, yield(Primitive.array_at(self, i)))
      i += 1
    end
    result
  end
  alias collect map

  def map!
    return Primitive.enumerator(self, :map!) { Primitive.array_size(self) } unless block_given?

    Primitive.check_frozen(self)
    i = 0
    while i < Primitive.array_size(self)
      Primitive.array_put(self, i, yield(Primitive.array_at(self, i)))
      i += 1
    end
    self
  end
  alias collect! map!

  def select
    return Primitive.enumerator(self, :select) { Primitive.array_size(self) } unless block_given?

    result = []
    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      Primitive.array_push(result, element) if yield element
      i += 1
    end
    result
  end
  alias filter select

  def reject
    return Primitive.enumerator(self, :reject) { Primitive.array_size(self) } unless block_given?

    result = []
    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      Primitive.array_push(result, element) unless yield element
      i += 1
    end
    result
  end

  def find(if_none = (no_fallback = true; nil))
    return Primitive.enumerator(self, :find, *(no_fallback ? [] : [if_none])) unless block_given?

    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      return element if yield element
      i += 1
    end
    if_none&.call
  end
  alias detect find

  def rfind(if_none = (no_fallback = true; nil))
    return Primitive.enumerator(self, :rfind, *(no_fallback ? [] : [if_none])) unless block_given?

    i = Primitive.array_size(self)
    while i > 0
      i -= 1
      element = Primitive.array_at(self, i)
      return element if yield element
      i = Primitive.array_size(self) if i > Primitive.array_size(self)
    end
    if_none&.call
  end

  def index(value = (no_value = true; nil))
    unless no_value
      Primitive.warn_block_unused(false) if block_given?
      return Primitive.array_index(self, value)
    end
    return Primitive.enumerator(self, :index) unless block_given?

    i = 0
    while i < Primitive.array_size(self)
      return i if yield Primitive.array_at(self, i)
      i += 1
    end
  end
  alias find_index index

  def count(value = (no_value = true; nil))
    unless no_value
      Primitive.warn_block_unused(false) if block_given?
      return Primitive.array_count(self, value)
    end
    return Primitive.array_size(self) unless block_given?

    count = i = 0
    while i < Primitive.array_size(self)
      count += 1 if yield Primitive.array_at(self, i)
      i += 1
    end
    count
  end

  # Sums of Floats are compensated, as Enumerable's are.
  def sum(total = 0)
    return Primitive.array_sum(self, total) unless block_given?

    error = 0.0
    compensating = true
    i = 0
    while i < Primitive.array_size(self)
      term = yield Primitive.array_at(self, i)
      if Primitive.long?(total) && Primitive.long?(term)
        total += term
      elsif compensating && Primitive.real?(total) && Primitive.real?(term)
        previous = total
        total += term
        error += Primitive.rounding_error(previous, term, total)
      else
        total += error if compensating && error != 0.0
        compensating = false
        total += term
      end
      i += 1
    end
    compensating && error != 0.0 ? total + error : total
  end

  def all?(pattern = (no_pattern = true; nil))
    return Primitive.array_count_matches(self, pattern, false, 1, block_given?) == 0 unless no_pattern

    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      return false unless block_given? ? yield(element) : element
      i += 1
    end
    true
  end

  def any?(pattern = (no_pattern = true; nil))
    return Primitive.array_count_matches(self, pattern, true, 1, block_given?) == 1 unless no_pattern

    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      return true if block_given? ? yield(element) : element
      i += 1
    end
    false
  end

  def none?(pattern = (no_pattern = true; nil))
    return Primitive.array_count_matches(self, pattern, true, 1, block_given?) == 0 unless no_pattern

    i = 0
    while i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      return false if block_given? ? yield(element) : element
      i += 1
    end
    true
  end

  def one?(pattern = (no_pattern = true; nil))
    return Primitive.array_count_matches(self, pattern, true, 2, block_given?) == 1 unless no_pattern

    count = i = 0
    while count < 2 && i < Primitive.array_size(self)
      element = Primitive.array_at(self, i)
      count += 1 if block_given? ? yield(element) : element
      i += 1
    end
    count == 1
  end
end
