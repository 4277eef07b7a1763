module Balas
  module Syntax
    # A span is one Integer, with its start above the 32 bits of its length.
    def self.stop_of(span) = (span >> 32) + (span & 0xffff_ffff)

    # The program that a stream holds. What follows __END__ stays in the stream.
    def self.text_in(stream)
      lines = []
      while (line = stream.gets)
        raise TypeError, "gets returned #{line.class} (expected String or nil)" unless line.is_a?(String)

        lines << line
        break if line.b.chomp == "__END__" && read(lines.join)[:data]
      end
      lines.join
    end

    # Prism's node for where a line of a backtrace stands, given the text that its code was made from.
    def self.node_at(location, text, first_line = 1)
      name, span = place_of(location, text, first_line)
      return unless name

      require "prism"
      type = Prism.const_get(name)
      Prism.parse(text).value.breadth_first_search do |node|
        node.is_a?(type) && node.location.start_offset == span >> 32 && node.location.end_offset == stop_of(span)
      end
    end
  end
end
