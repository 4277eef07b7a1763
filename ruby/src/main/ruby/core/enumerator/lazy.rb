# frozen_string_literal: true

# Each method makes a stage: a block that pulls from the stage before it and pushes into `out`. The
# block runs afresh for every iteration, so that no state outlives one.
class Enumerator
  class Lazy
    %i[map collect flat_map collect_concat select find_all filter filter_map reject grep grep_v zip
       take take_while drop drop_while uniq with_index].each do |name|
      private define_method(:"_enumerable_#{name}", Enumerator.instance_method(name))
    end

    def initialize(source, size = nil)
      raise ArgumentError, "tried to call lazy new without a block" unless block_given?
      super(size) { |out, *arguments| source.each(*arguments) { |*values| yield out, *values } }
      Primitive.lazy_source(self, source)
    end

    alias force to_a
    define_method(:to_enum, Kernel.instance_method(:to_enum))
    alias enum_for to_enum

    def lazy = self

    def eager = Primitive.eager_enumerator(self)

    def map
      raise ArgumentError, "tried to call lazy map without a block" unless block_given?
      Primitive.lazy_stage(self, __callee__, [], -> { size }) do |out, arguments|
        Primitive.lazy_pull(self, arguments) { |*values| out << yield(*values) }
      end
    end
    alias collect map

    def flat_map
      raise ArgumentError, "tried to call lazy flat_map without a block" unless block_given?
      Primitive.lazy_stage(self, __callee__, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) do |*values|
          mapped = yield(*values)
          nested = Primitive.lazy?(mapped) ? mapped : Array.try_convert(mapped)
          nested ? Primitive.elements(nested).each { |element| out << element } : out << mapped
        end
      end
    end
    alias collect_concat flat_map

    def select
      raise ArgumentError, "tried to call lazy select without a block" unless block_given?
      Primitive.lazy_stage(self, __callee__, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) { |*values| out.yield(*values) if yield Primitive.pack_values(values) }
      end
    end
    alias filter select
    alias find_all select

    def reject
      raise ArgumentError, "tried to call lazy reject without a block" unless block_given?
      Primitive.lazy_stage(self, :reject, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) { |*values| out.yield(*values) unless yield Primitive.pack_values(values) }
      end
    end

    def filter_map
      raise ArgumentError, "tried to call lazy filter_map without a block" unless block_given?
      Primitive.lazy_stage(self, :filter_map, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) do |*values|
          mapped = yield(*values)
          out << mapped if mapped
        end
      end
    end

    def compact
      Primitive.lazy_stage(self, :compact, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) do |*values|
          out.yield(*values) unless Primitive.same?(Primitive.pack_values(values), nil)
        end
      end
    end

    def uniq
      Primitive.lazy_stage(self, :uniq, [], nil) do |out, arguments|
        seen = {}
        Primitive.lazy_pull(self, arguments) do |*values|
          element = Primitive.pack_values(values)
          out.yield(*values) if Primitive.first_sight?(seen, block_given? ? yield(element) : element)
        end
      end
    end

    def zip(*others)
      return super if block_given?
      sources = Primitive.zip_sources(others)
      Primitive.lazy_stage(self, :zip, others, -> { size }) do |out, arguments|
        partners = Primitive.zip_partners(sources)
        Primitive.lazy_pull(self, arguments) { |*values| out << Primitive.zip_row(partners, Primitive.pack_values(values)) }
      end
    end

    def take(count)
      limit = Primitive.to_long(count)
      raise ArgumentError, "attempt to take negative size" if limit < 0
      Primitive.lazy_stage(self, :take, [count], -> { (all = size) && (all < limit ? all : limit) }) do |out, arguments|
        next if limit == 0
        taken = 0
        Primitive.lazy_pull(self, arguments) do |*values|
          out.yield(*values)
          break if (taken += 1) >= limit
        end
      end
    end

    def take_while
      raise ArgumentError, "tried to call lazy take_while without a block" unless block_given?
      Primitive.lazy_stage(self, :take_while, [], nil) do |out, arguments|
        Primitive.lazy_pull(self, arguments) do |*values|
          break unless yield(*values)
          out.yield(*values)
        end
      end
    end

    def drop(count)
      skipped = Primitive.to_long(count)
      raise ArgumentError, "attempt to drop negative size" if skipped < 0
      Primitive.lazy_stage(self, :drop, [count], -> { (all = size) && (all < skipped ? 0 : all - skipped) }) do |out, arguments|
        left = skipped
        Primitive.lazy_pull(self, arguments) { |*values| left > 0 ? left -= 1 : out.yield(*values) }
      end
    end

    def drop_while
      raise ArgumentError, "tried to call lazy drop_while without a block" unless block_given?
      Primitive.lazy_stage(self, :drop_while, [], nil) do |out, arguments|
        dropping = true
        Primitive.lazy_pull(self, arguments) { |*values| out.yield(*values) unless dropping &&= yield(*values) }
      end
    end

    def with_index(offset = 0)
      offset = 0 if Primitive.same?(offset, nil)
      Primitive.lazy_stage(self, :with_index, [offset], -> { size }) do |out, arguments|
        index = Primitive.index_offset(offset) - 1
        Primitive.lazy_pull(self, arguments) do |*values|
          element = Primitive.pack_values(values)
          next out.yield(element, index += 1) unless block_given?
          yield element, index += 1
          out << element
        end
      end
    end

    def each_with_index(*, &) = with_index(0, &)

    def chunk(...) = super.lazy

    def chunk_while(...) = super.lazy

    def slice_before(...) = super.lazy

    def slice_after(...) = super.lazy

    def slice_when(...) = super.lazy

    def chain(...) = super.lazy

    def +(other) = super.lazy
  end
end
