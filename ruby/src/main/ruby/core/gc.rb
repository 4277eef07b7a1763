# frozen_string_literal: true

# The JVM collects the garbage, when and how it likes. The switches here change only when the
# objects that C extensions hold are collected.
module GC
  OPTS = [].freeze
  INTERNAL_CONSTANTS = {}.freeze

  @__stress = false
  @__measure_total_time = true

  def garbage_collect(full_mark: true, immediate_mark: true, immediate_sweep: true) = Primitive.gc_collect

  class << self
    def start(full_mark: true, immediate_mark: true, immediate_sweep: true) = Primitive.gc_collect

    def enable = Primitive.gc_disable(false)
    def disable = Primitive.gc_disable(true)

    def stress = @__stress

    def stress=(stress)
      Primitive.gc_stress(stress)
      @__stress = stress
    end

    def measure_total_time = @__measure_total_time

    def measure_total_time=(measure)
      @__measure_total_time = measure ? true : false
    end

    def count = stat(:count)

    def total_time = stat(:time) * 1_000_000

    # The JVM counts bytes and not objects, so none of CRuby's counts of objects and slots is here.
    def stat(wanted = nil)
      minor, major, time, used, free, allocated = Primitive.gc_figures
      figures = {
        count: minor + major, time:, minor_gc_count: minor, major_gc_count: major,
        heap_used_bytes: used, heap_free_bytes: free, total_allocated_bytes: allocated
      }
      case wanted
      when nil then figures
      when Symbol then figures.fetch(wanted) { raise ArgumentError, "unknown key: #{wanted}" }
      when Hash then wanted.update(figures)
      else raise TypeError, "non-hash or symbol given"
      end
    end

    def config(settings = nil)
      settings ||= {}
      raise ArgumentError, "GC.config takes a hash of settings" unless Hash === settings
      raise ArgumentError, 'Attempting to set read-only key "Implementation"' if settings.key?(:implementation)
      { implementation: "jvm" }
    end

    # A full collection compacts the heap. The JVM does not tell what it has moved.
    def compact
      start
      latest_compact_info
    end

    def latest_compact_info = { considered: {}, moved: {}, moved_up: {}, moved_down: {} }

    # The VALUEs that C holds never move, so those that its mark functions name stay right.
    def verify_compaction_references(toward: nil, double_heap: false, expand_heap: false) = compact

    %i[auto_compact auto_compact= latest_gc_info stat_heap].each { Primitive.define_unsupported(self, it) }
  end

  # Measures the collections that happen while it is enabled. The JVM tells only their sum.
  module Profiler
    @__total = 0

    class << self
      def enabled? = @__since ? true : false

      def enable
        @__since ||= GC.total_time
        nil
      end

      def disable
        @__total += GC.total_time - @__since if @__since
        @__since = nil
      end

      def clear
        @__total = 0
        @__since &&= GC.total_time
        nil
      end

      def total_time = (@__total + (@__since ? GC.total_time - @__since : 0)) / 1e9

      def result = enabled? ? "GC #{GC.count} invokes, #{total_time} seconds.\n" : +""

      def report(out = $stdout)
        out << result
        nil
      end

      def raw_data = raise(NotImplementedError, "GC::Profiler.raw_data is not supported by Balas")
    end
  end
end
