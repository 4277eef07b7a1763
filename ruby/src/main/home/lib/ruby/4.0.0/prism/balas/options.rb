# frozen_string_literal: true

module Prism
  # Turns the keywords of Prism's methods into those of Balas::Syntax.read.
  module Options
    PLAIN = %i[filepath line frozen_string_literal main_script partial_script freeze].freeze

    # With the parser's number for each. Ruby 4.0 was to be 3.5.
    VERSIONS = { /\A3\.3\b/ => 1, /\A3\.4\b/ => 2, /\A(3\.5|4\.0|latest|current)\b/ => 3 }.freeze

    class << self
      def check(given)
        given.to_h do |name, value|
          case name
          when *PLAIN then [name, value]
          when :encoding then value == false ? [:encoding_locked, true] : [name, value && Encoding.find(value).name]
          when :version then [name, value && version(value)]
          when :command_line then [name, value && letters(value)]
          when :scopes then [name, value && [*value.map { names_in(it) }, []]]
          else raise ArgumentError, "unknown keyword: #{name}"
          end
        end
      end

      private

      def version(text) = VERSIONS.find { |pattern, _| pattern.match?(text) }&.last || raise(ArgumentError, "invalid version: #{text}")

      def letters(text)
        unknown = text[/[^aelnpx]/]
        unknown ? raise(ArgumentError, "invalid command line flag: '#{unknown}'") : text
      end

      def names_in(scope)
        case scope
        when Array then scope
        when Scope then scope.locals + scope.forwarding
        else raise TypeError, "wrong argument type #{scope.class} (expected Array or Prism::Scope)"
        end
      end
    end
  end
end
