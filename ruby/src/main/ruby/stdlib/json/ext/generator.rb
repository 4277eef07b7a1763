# frozen_string_literal: true

require "json/ext/parser"

class JSON::Ext::Generator::State
  @@default_sort_keys_proc = nil

  def self.default_sort_keys_proc = @@default_sort_keys_proc

  def self.default_sort_keys_proc=(sorter)
    @@default_sort_keys_proc = sorter
  end

  def self.from_state(options)
    case options
    when self then options
    when Hash then new(options)
    else new
    end
  end

  values = %i[indent space space_before object_nl array_nl as_json sort_keys max_nesting depth
              buffer_initial_length script_safe escape_slash strict]
  flags = %i[allow_nan ascii_only script_safe escape_slash strict]
  values.each { |name| define_method(name) { Primitive.json_option(self, name) } }
  flags.each { |name| define_method(:"#{name}?") { Primitive.json_option(self, name) } }
  (values | flags).each do |name|
    define_method(:"#{name}=") { |value| Primitive.json_set_option(self, name, value) }
  end

  def check_circular? = max_nesting != 0

  private def allow_duplicate_key? = Primitive.json_option(self, :allow_duplicate_key)
end

require "json/ext/generator/state"
