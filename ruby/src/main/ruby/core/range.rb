# frozen_string_literal: true

# The loops over small Integers. Primitives handle all other ranges.
class Range
  def each
    return Primitive.enumerator(self, :each) { Primitive.range_size(self) } unless block_given?

    i = Primitive.range_begin(self)
    last = Primitive.range_end(self)
    return Primitive.range_each(self) { |value| yield value } unless Primitive.long?(i) && Primitive.long?(last)

    last -= 1 if Primitive.range_exclusive?(self)
    while i <= last
      yield i
      i += 1
    end
    self
  end

  def reverse_each
    return Primitive.enumerator(self, :reverse_each) { Primitive.range_reverse_size(self) } unless block_given?

    first = Primitive.range_begin(self)
    i = Primitive.range_end(self)
    unless Primitive.long?(first) && Primitive.long?(i)
      return Primitive.range_reverse_each(self) { |value| yield value }
    end

    i -= 1 if Primitive.range_exclusive?(self)
    while i >= first
      yield i
      i -= 1
    end
    self
  end

  def step(unit = (no_unit = true; 1))
    return Primitive.range_step(self, no_unit ? [] : [unit]) unless block_given?

    i = Primitive.range_begin(self)
    last = Primitive.range_end(self)
    unless Primitive.long?(i) && Primitive.long?(last) && Primitive.long?(unit) && unit > 0
      return Primitive.range_step(self, no_unit ? [] : [unit]) { |value| yield value }
    end

    last -= 1 if Primitive.range_exclusive?(self)
    while i <= last
      yield i
      i += unit
    end
    self
  end
end
