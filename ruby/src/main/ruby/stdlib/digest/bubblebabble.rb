# frozen_string_literal: true

require "digest"

module Digest
  # Antti Huima's encoding: two bytes make five letters, whose vowels carry a checksum.
  module_function def bubblebabble(data)
    vowels = "aeiouy"
    consonants = "bcdfghklmnprstvzx"
    bytes = Primitive.to_str(data).bytes
    bytes << nil if bytes.size.even?
    text = "x".b
    seed = 1
    bytes.each_slice(2) do |first, second|
      high, middle, low = first ? [first >> 6, (first >> 2) & 15, first & 3] : [0, 16, 0]
      text << vowels[(high + seed) % 6] << consonants[middle] << vowels[(low + seed / 6) % 6]
      next unless second

      text << consonants[second >> 4] << "-" << consonants[second & 15]
      seed = (seed * 5 + first * 7 + second) % 36
    end
    text << "x"
  end

  def Class.bubblebabble(*arguments) = Digest.bubblebabble(digest(*arguments))

  module Instance
    def bubblebabble = Digest.bubblebabble(digest)
  end
end
