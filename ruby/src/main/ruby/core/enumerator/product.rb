# frozen_string_literal: true

class Enumerator
  class Product < Enumerator
    def initialize(*sources, **keywords)
      raise ArgumentError, "unknown keywords: #{keywords.keys.map(&:inspect).join(", ")}" unless keywords.empty?
      @__sources = sources
      self
    end

    def initialize_copy(other)
      Primitive.copy_sources(self, other)
    end

    def each
      sources = Primitive.sources_of(self, "product")
      return self unless block_given?
      extend_row = lambda do |row|
        next yield row if row.size == sources.size
        sources[row.size].each_entry { |element| extend_row.call([*row, element]) }
      end
      extend_row.call([])
      self
    end

    def size
      sizes = Primitive.sources_of(self, "product").map do |source|
        size = Primitive.size_of(source)
        return 0 if Primitive.same?(size, 0)
        size
      end
      sizes.inject(1) do |total, size|
        return size if Primitive.same?(size, Float::INFINITY)
        return unless Primitive.is_a?(size, Integer)
        total * size
      end
    end

    def rewind
      Primitive.sources_of(self, "product").each { |source| Primitive.rewind_source(source) }
      super
    end

    def inspect = Primitive.inspect_sources(self)
  end
end
