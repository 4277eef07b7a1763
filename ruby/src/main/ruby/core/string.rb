# frozen_string_literal: true

class String
  def each_byte
    return Primitive.enumerator(self, :each_byte) { Primitive.string_bytesize(self) } unless block_given?

    offset = 0
    while offset < Primitive.string_bytesize(self)
      yield Primitive.string_byte(self, offset)
      offset += 1
    end
    self
  end

  def each_char
    return Primitive.enumerator(self, :each_char) { Primitive.string_length(self) } unless block_given?

    source = Primitive.string_copy(self)
    offset = 0
    while offset < Primitive.string_bytesize(source)
      character = Primitive.string_character(source, offset)
      offset += Primitive.string_bytesize(character)
      yield character
    end
    self
  end
end
