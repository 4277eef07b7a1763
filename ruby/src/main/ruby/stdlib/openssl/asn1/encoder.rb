# frozen_string_literal: true

module OpenSSL
  module ASN1
    module Encoder
      TAGS = TYPES.invert.compare_by_identity.freeze
      END_OF_CONTENT = "\0\0"

      module_function

      def own_tag(node) = TAGS[node.class] || node.class.ancestors.filter_map { TAGS[it] }.first

      def constructed(node)
        parts = Array.try_convert(node.value) || node.value.to_a
        if node.indefinite_length
          parts = parts[...-1] if EndOfContent === parts.last
          raise ASN1Error, "indefinite form value cannot contain EOC octets" if parts.any?(EndOfContent)
        end
        wrap(node, parts.each_with_object("".b) { |part, body| body.append_as_bytes(Convert.der(part)) }, true)
      end

      def wrap(node, body, constructed)
        tag_class = TAG_CLASSES.index(node.tag_class || :UNIVERSAL) or raise ASN1Error, "invalid tag class: #{node.tag_class}"
        tag = Primitive.to_long(node.tag || raise(ASN1Error, "tag number not specified"))
        open = node.indefinite_length
        return element(tag_class, tag, constructed, body, open) unless Tagged === node && node.tagging == :EXPLICIT

        own = own_tag(node) or raise ASN1Error, "explicit tagging of unknown tag"
        element(tag_class, tag, true, element(0, own, constructed, body, open), open)
      end

      def element(tag_class, tag, constructed, body, open)
        out = [tag_class << 6 | (constructed ? 0x20 : 0) | tag.clamp(..31)].pack("C")
        out << [tag].pack("w") if tag >= 31
        return out.append_as_bytes(0x80, body, END_OF_CONTENT) if open

        size = body.bytesize
        size < 0x80 ? out.append_as_bytes(size, body) : out.append_as_bytes(0x80 | size.digits(256).size, *size.digits(256).reverse, body)
      end

      def contents(node)
        value = node.value
        case own_tag(node)
        when BOOLEAN then value.nil? ? raise(TypeError, "Can't convert nil into Boolean") : [value ? 0xff : 0].pack("C")
        when INTEGER, ENUMERATED then integer(value)
        when BIT_STRING then bits(Primitive.to_str(value).b, Primitive.to_long(node.unused_bits || 0))
        when NULL then value.nil? ? "" : raise(ASN1Error, "nil expected")
        when OBJECT then Decoder.new(Lib.i2d_ASN1_OBJECT(value)).contents
        when UTCTIME then time(value, 1950..2049, "%y%m%d%H%M%SZ")
        when GENERALIZEDTIME then time(value, 0..9999, "%Y%m%d%H%M%SZ")
        else Primitive.to_str(value)
        end
      end

      def integer(value)
        raise TypeError, "Cannot convert into OpenSSL::BN" unless ::Integer === value || BN === value

        digits = 2 * (value.to_i.bit_length / 8 + 1)
        [(value.to_i % (1 << 4 * digits)).to_s(16).rjust(digits, "0")].pack("H*")
      end

      def bits(bytes, unused)
        raise ASN1Error, "unused_bits for a bitstring value must be in the range 0 to 7" unless unused.between?(0, 7)

        bytes.setbyte(-1, bytes.getbyte(-1) & 0xff << unused) unless bytes.empty?
        bytes.prepend(unused.chr)
      end

      def time(value, years, format)
        time = Convert.time(Convert.seconds(value))
        years.cover?(time.year) ? time.strftime(format) : raise(ASN1Error, "illegal time value")
      end
    end
  end
end
