# frozen_string_literal: true

module OpenSSL
  module X509
    class Name
      include Wrapper
      include Comparable
      include OpenSSL::Marshal

      DEFAULT_OBJECT_TYPE = ASN1::UTF8STRING
      OBJECT_TYPE_TEMPLATE = Hash.new(DEFAULT_OBJECT_TYPE).merge!(
        %w[C countryName serialNumber dnQualifier].to_h { [it, ASN1::PRINTABLESTRING] },
        %w[DC domainComponent emailAddress].to_h { [it, ASN1::IA5STRING] }
      ).freeze
      COMPAT = 0
      RFC2253 = 0x1110317
      ONELINE = 0x82031f
      MULTILINE = 0x2a40006
      ESCAPES_HIGH_BYTES = 4
      private_constant :ESCAPES_HIGH_BYTES

      # The text form of RFC 2253.
      module RFC2253DN
        ESCAPE = /\\(?:\h\h|[,=+<>#;\\"])/
        PART = /\G(?<type>[a-zA-Z][a-zA-Z\d]*|\d+(?:\.\d+)*)=
                (?:\#(?<hex>(?:\h\h)+)|"(?<text>(?:[^\\"]|#{ESCAPE})*)"|(?<text>(?:[^\\",=+<>\#;]|#{ESCAPE})*))(?<end>[,+]|\z)/x
        private_constant :ESCAPE, :PART

        # Each entry's name, its value and perhaps its type, with the last one written first.
        module_function def scan(text)
          entries = []
          at = 0
          loop do
            part = PART.match(text, at) or raise NameError, "malformed RDN: #{text[...at]}=>#{text[at..]}"
            raise NameError, "multi-valued RDN is not supported: #{text}" if part[:end] == "+"

            typed = part[:hex] && ASN1.decode([part[:hex]].pack("H*"))
            value = part[:text]&.b&.gsub(ESCAPE) { it.size == 2 ? it[1] : it[1..].hex.chr }&.force_encoding(text.encoding)
            entries.unshift(typed ? [part[:type], typed.value, typed.tag] : [part[:type], value])
            return entries if part[:end].empty?

            at = part.end(0)
          end
        end
      end

      class << self
        def parse_rfc2253(text, template = OBJECT_TYPE_TEMPLATE) = new(RFC2253DN.scan(text), template)

        def parse_openssl(text, template = OBJECT_TYPE_TEMPLATE)
          parts = text.start_with?("/") ? text[1..].split("/") : text.split(",").map(&:strip)
          new(parts.map { it.split("=", 2) }, template)
        end
        alias parse parse_openssl
      end

      def initialize(source = (none = true), template = nil)
        entries = none ? [] : Array.try_convert(source)
        @__handle = entries ? Lib.X509_NAME_new : Lib.d2i_X509_NAME(Convert.der(source))
        entries&.each do |entry|
          raise TypeError, "wrong argument type #{entry.class} (expected Array)" unless Array === entry

          name, value, type = entry
          add_entry(name, value, type || (template || OBJECT_TYPE_TEMPLATE)[name] || DEFAULT_OBJECT_TYPE)
        end
      end

      def add_entry(name, value, type = nil, loc: -1, set: 0)
        Lib.X509_NAME_add_entry_by_txt(self, name, type || OBJECT_TYPE_TEMPLATE[name], Primitive.to_str(value), loc, set)
        self
      end

      def to_a
        Array.new(Lib.X509_NAME_entry_count(self)) do |index|
          entry = Lib.X509_NAME_get_entry(self, index)
          [Convert.short_name(Lib.X509_NAME_ENTRY_get_object(entry)), Lib.X509_NAME_ENTRY_get_data(entry),
           Lib.ASN1_STRING_type(Lib.X509_NAME_ENTRY_get_typed_data(entry))]
        end
      end

      def to_s(format = nil) = format ? Lib.X509_NAME_print_ex(self, format).last : Lib.X509_NAME_oneline(self)
      def to_utf8 = to_s(RFC2253 & ~ESCAPES_HIGH_BYTES).force_encoding(Encoding::UTF_8)
      def to_der = Lib.i2d_X509_NAME(self)
      def inspect = "#<#{self.class} #{to_utf8}>"
      def pretty_print(printer) = printer.object_group(self) { printer.text(" #{to_s(RFC2253)}") }
      def cmp(other) = (Lib.X509_NAME_cmp(self, other) <=> 0 if Name === other)
      alias <=> cmp
      def eql?(other) = cmp(other) == 0
      def hash = Lib.X509_NAME_hash_ex(self)
      def hash_old = Lib.X509_NAME_hash_old(self)

      private def duplicate(original) = Lib.X509_NAME_dup(original)
    end
  end
end
