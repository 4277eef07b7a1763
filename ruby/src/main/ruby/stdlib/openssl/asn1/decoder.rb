# frozen_string_literal: true

module OpenSSL
  module ASN1
    # Reads BER.
    class Decoder
      DEEPEST = 200

      # The visitor is told of each element, as ASN1.traverse has it.
      def initialize(source, visitor = nil)
        @bytes = Convert.der(source).b
        @visitor = visitor
        @at = 0
      end

      def whole
        node = element(@bytes.bytesize, 0)
        return node if @at == @bytes.bytesize

        raise ASN1Error, "Type mismatch. Total bytes read: #{@at} Bytes available: #{@bytes.bytesize} Offset: #{@at}"
      end

      def all = [].tap { it << element(@bytes.bytesize, 0) while @at < @bytes.bytesize }

      # Those of the first element, as they are.
      def contents = header(@bytes.bytesize).last.then { @bytes.byteslice(@at, it) }

      private

      def element(limit, depth)
        raise ASN1Error, "nesting depth #{depth} exceeds limit" if depth > DEEPEST

        start = @at
        tag_class, constructed, tag, size = header(limit)
        @visitor&.call([depth, start, @at - start, size || 0, constructed, tag_class, tag])
        return branch(tag_class, tag, size ? children(@at + size, depth) : open_children(limit, depth), size.nil?) if constructed

        body = @bytes.byteslice(@at, size)
        @at += size
        tag_class == :UNIVERSAL && TYPES[tag] ? leaf(tag, body, @bytes.byteslice(start, @at - start)) : ASN1Data.new(body, tag, tag_class)
      end

      def byte(limit) = @at < limit ? @bytes.getbyte((@at += 1) - 1) : raise(ASN1Error, "header too long")

      # The size is nil if it is indefinite.
      def header(limit)
        first = byte(limit)
        constructed = first.anybits?(0x20)
        tag = first & 31 == 31 ? long_tag(limit) : first & 31
        size = byte(limit)
        raise ASN1Error, "header too long" if size == 0x80 && !constructed

        size = size == 0x80 ? nil : (size & 0x7f).times.inject(0) { |sum, _| sum << 8 | byte(limit) } if size >= 0x80
        raise ASN1Error, "too long" if size && size > limit - @at

        [TAG_CLASSES[first >> 6], constructed, tag, size]
      end

      def long_tag(limit)
        tag = 0
        until tag >= 1 << 24
          digit = byte(limit)
          tag = tag << 7 | digit & 0x7f
          return tag if digit < 0x80
        end
        raise ASN1Error, "header too long"
      end

      def children(limit, depth) = [].tap { it << element(limit, depth + 1) while @at < limit }

      def open_children(limit, depth)
        found = []
        while @at < limit
          child = element(limit, depth + 1)
          return found if EndOfContent === child

          found << child
        end
        raise ASN1Error, "EOC missing in indefinite length value"
      end

      def branch(tag_class, tag, children, open)
        node =
          if tag_class != :UNIVERSAL then ASN1Data.new(children, tag, tag_class)
          elsif tag == SEQUENCE || tag == SET then TYPES[tag].new(children)
          else Constructive.new(children, tag, nil, tag_class)
          end
        node.indefinite_length = open
        node
      end

      def leaf(tag, body, der)
        case tag
        when EOC then body.empty? ? EndOfContent.new : raise(ASN1Error, "EOC not properly encoded")
        when BIT_STRING then bits(body)
        else TYPES[tag].new(value(tag, body, der))
        end
      end

      def value(tag, body, der)
        case tag
        when BOOLEAN then body.bytesize == 1 ? body != "\0" : raise(ASN1Error, "invalid length for boolean")
        when INTEGER, ENUMERATED then BN.new(integer(body))
        when NULL then body.empty? ? nil : raise(ASN1Error, "null is wrong length")
        when OBJECT then Convert.short_name(Lib.d2i_ASN1_OBJECT(der))
        when UTCTIME, GENERALIZEDTIME then Convert.time(Lib.d2i_ASN1_TIME(der)) || raise(ASN1Error, "bad time format: #{body.inspect}")
        else body
        end
      end

      def integer(body)
        raise ASN1Error, "illegal zero content" if body.empty?

        value = body.unpack1("H*").hex - (body.getbyte(0) < 0x80 ? 0 : 1 << 8 * body.bytesize)
        value.bit_length / 8 + 1 == body.bytesize ? value : raise(ASN1Error, "illegal padding")
      end

      def bits(body)
        unused = body.getbyte(0) or raise ASN1Error, "string too short"
        raise ASN1Error, "invalid bit string bits left" if unused > 7

        BitString.new(Encoder.bits(body.byteslice(1..), unused).byteslice(1..)).tap { it.unused_bits = unused }
      end
    end
  end
end
