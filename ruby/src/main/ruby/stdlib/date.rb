# frozen_string_literal: true

require "date_core"

class Date
  VERSION = "3.5.1"

  def infinite? = false

  # A number beyond all others, which older programs use as the open end of a range of dates.
  class Infinity < Numeric
    def initialize(sign = 1)
      @d = sign <=> 0
    end

    def zero? = false
    def finite? = false
    def infinite? = @d.nonzero?
    def nan? = @d.zero?
    def abs = self.class.new
    def -@ = self.class.new(-@d)
    def +@ = self.class.new(@d)
    def to_f = nan? ? 0 : @d * Float::INFINITY
    def coerce(other) = Numeric === other ? [-@d, @d] : super

    def <=>(other)
      return to_f <=> other.to_f if Infinity === other || (Float === other && other.infinite?)
      return @d if Numeric === other

      other.coerce(self).then { |left, right| left <=> right } if other.respond_to?(:coerce)
    end
  end
end
