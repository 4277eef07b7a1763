# frozen_string_literal: true

class Enumerator
  class ArithmeticSequence
    singleton_class.undef_method :new

    def each
      return self unless block_given?
      first = self.begin
      limit = self.end
      unit = step
      if Primitive.float_sequence?(self) && !Primitive.is_a?(unit, Complex)
        count = Primitive.float_sequence_size(self)
        index = -1
        yield Primitive.float_sequence_at(self, index) while (index += 1) < count
      elsif !limit || unit == 0
        while true
          yield first
          first += unit
        end
      else
        left = size
        while (left -= 1) >= 0
          yield first
          first += unit
        end
      end
      self
    end

    def size
      return Primitive.float_sequence_size(self) if Primitive.float_sequence?(self)
      return Float::INFINITY if !self.end || step == 0
      strides = (self.end - self.begin).div(step)
      return 0 if strides < 0
      exclude_end? && self.begin + step * strides == self.end ? strides : strides + 1
    end

    def first(count = (absent = true))
      return self.begin && super() if absent
      super(count)
    end

    def last(count = (absent = true))
      raise RangeError, "cannot get the last element of endless arithmetic sequence" unless self.end
      strides = (self.end - self.begin).div(step)
      return absent ? nil : [] if strides < 0
      strides -= 1 if exclude_end? && self.begin + step * strides == self.end
      return self.begin + step * strides if absent
      count = Primitive.to_long(count)
      raise ArgumentError, "negative array size" if count < 0
      ([strides + 1 - count, 0].max..strides).map { |index| self.begin + step * index }
    end

    def ==(other)
      Primitive.is_a?(other, ArithmeticSequence) && self.begin == other.begin && self.end == other.end &&
        step == other.step && exclude_end? == other.exclude_end?
    end
    alias === ==
    alias eql? ==

    def hash = [self.begin, self.end, step, exclude_end?].hash
  end
end
