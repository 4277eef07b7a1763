# frozen_string_literal: true

module ObjectSpace
  class << self
    def memsize_of(object) = Primitive.memory_size(object)

    # The JVM knows how much of its heap is in use, but not by which classes.
    def memsize_of_all(type = nil)
      raise NotImplementedError, "ObjectSpace.memsize_of_all for a class is not supported by Balas" if type

      GC.stat(:heap_used_bytes)
    end

    %i[allocation_class_path allocation_generation allocation_method_id allocation_sourcefile allocation_sourceline
       count_imemo_objects count_objects_size count_symbols count_tdata_objects dump dump_all dump_shapes
       internal_class_of internal_super_of reachable_objects_from reachable_objects_from_root
       trace_object_allocations trace_object_allocations_clear trace_object_allocations_start
       trace_object_allocations_stop].each do |name|
      define_method(name) { |*| raise NotImplementedError, "ObjectSpace.#{name} is not supported by Balas" }
    end
  end
end
