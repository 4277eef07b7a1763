# frozen_string_literal: true

module Digest
  module_function def hexencode(bytes)
    Primitive.to_str(bytes).unpack1("H*")
  end

  module Instance
    %i[update finish reset block_length].each do |name|
      define_method(name) { |*| raise "#{self.class} does not implement #{name}()" }
    end
    alias << update
    private :finish

    def new = dup.reset
    def digest_length = digest.bytesize
    def length = digest_length
    alias size length

    def digest(data = (current = true))
      return clone.__send__(:finish) if current

      reset
      update(data)
      digest!
    end

    def digest!
      value = finish
      reset
      value
    end

    def hexdigest(*data) = Digest.hexencode(digest(*data))
    def hexdigest! = Digest.hexencode(digest!)
    def to_s = hexdigest
    def inspect = "#<#{self.class}: #{hexdigest}>"

    def ==(other)
      Instance === other ? digest == other.digest : to_s == String.try_convert(other)
    end
  end

  class Class
    include Instance

    def self.digest(*arguments)
      raise ArgumentError, "no data given" if arguments.empty?

      data = Primitive.to_str(arguments.shift)
      new(*arguments).digest(data)
    end

    def self.hexdigest(*arguments) = Digest.hexencode(digest(*arguments))
  end
end
