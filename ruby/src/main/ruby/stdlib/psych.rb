# frozen_string_literal: true

require "psych/syntax_error"

module Psych
  # The release whose output the emitter matches.
  def self.libyaml_version = [0, 2, 5]

  class Parser
    ANY, UTF8, UTF16LE, UTF16BE = *0..3
  end

  class ClassLoader
    private def path2class(path)
      names = path.split("::")
      names.each_with_index.inject(Object) do |scope, (name, depth)|
        known = name.match?(/\A[[:upper:]][[:word:]]*\z/) && scope.const_defined?(name, depth == 0)
        raise ArgumentError, "undefined class/module #{names[..depth].join("::")}#{"::" if names[depth + 1]}" unless known

        scope.const_get(name).tap { raise TypeError, "#{path} does not refer to class/module" unless Module === it }
      end
    end
  end

  module Visitors
    class Visitor; end

    class ToRuby < Visitor
      private def build_exception(type, message) = Primitive.psych_build_exception(type, message)
    end
  end
end
