# frozen_string_literal: true

class Enumerator
  class Chain < Enumerator
    undef_method :feed, :next, :next_values, :peek, :peek_values

    def initialize(*sources)
      @__sources = sources
      @__reached = 0
      self
    end

    def initialize_copy(other)
      Primitive.copy_sources(self, other)
    end

    def each(*arguments, &block)
      return arguments.empty? ? self : Primitive.enumerator(self, :each, *arguments) unless block
      Primitive.sources_of(self, "chain").each_with_index do |source, index|
        @__reached = index + 1
        source.each(*arguments, &block)
      end
      self
    end

    def size
      Primitive.sources_of(self, "chain").sum do |source|
        size = Primitive.size_of(source)
        return size unless Primitive.is_a?(size, Integer)
        size
      end
    end

    def rewind
      Primitive.sources_of(self, "chain").take(@__reached).reverse_each { |source| Primitive.rewind_source(source) }
      @__reached = 0
      super
    end

    def inspect = Primitive.inspect_sources(self)
  end
end
