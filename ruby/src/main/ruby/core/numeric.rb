# frozen_string_literal: true

class Numeric
  def step(limit = (no_limit = true; nil), unit = (no_unit = true; 1), by: (no_by = true; nil), to: (no_to = true; nil))
    if no_by && no_to && block_given? &&
       Primitive.long?(self) && Primitive.long?(limit) && Primitive.long?(unit) && unit != 0
      i = self
      while unit > 0 ? i <= limit : i >= limit
        yield i
        i += unit
      end
      return self
    end
    arguments = no_limit ? [] : no_unit ? [limit] : [limit, unit]
    options = no_by ? (no_to ? {} : {to:}) : (no_to ? {by:} : {by:, to:})
    return Primitive.numeric_step(self, arguments, options) unless block_given?

    Primitive.numeric_step(self, arguments, options) { |value| yield value }
  end
end

class Integer
  def times
    return Primitive.enumerator(self, :times) { self < 0 ? 0 : self } unless block_given?

    i = 0
    while i < self
      yield i
      i += 1
    end
    self
  end

  def upto(limit)
    return Primitive.enumerator(self, :upto, limit) { Primitive.step_count(self, limit, 1) } unless block_given?

    i = self
    until i > limit
      yield i
      i += 1
    end
    self
  end

  def downto(limit)
    return Primitive.enumerator(self, :downto, limit) { Primitive.step_count(self, limit, -1) } unless block_given?

    i = self
    until i < limit
      yield i
      i -= 1
    end
    self
  end
end
