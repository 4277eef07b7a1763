# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # Values of ASN.1. Within this module, Integer and Set are its own.
  module ASN1
    class ASN1Error < OpenSSLError; end

    UNIVERSAL_TAG_NAME = %w[
      EOC BOOLEAN INTEGER BIT_STRING OCTET_STRING NULL OBJECT OBJECT_DESCRIPTOR EXTERNAL REAL ENUMERATED EMBEDDED_PDV
      UTF8STRING RELATIVE_OID - - SEQUENCE SET NUMERICSTRING PRINTABLESTRING T61STRING VIDEOTEXSTRING IA5STRING UTCTIME
      GENERALIZEDTIME GRAPHICSTRING ISO64STRING GENERALSTRING UNIVERSALSTRING CHARACTER_STRING BMPSTRING
    ].map { it unless it == "-" }.freeze
    UNIVERSAL_TAG_NAME.each_with_index { |name, tag| const_set(name, tag) if name }
    TAG_CLASSES = %i[UNIVERSAL APPLICATION CONTEXT_SPECIFIC PRIVATE].freeze

    class ASN1Data
      attr_accessor :value, :tag, :tag_class, :indefinite_length
      alias infinite_length indefinite_length
      alias infinite_length= indefinite_length=

      def initialize(value, tag, tag_class)
        raise ASN1Error, "invalid tag class" unless Symbol === tag_class
        raise ASN1Error, "tag number for :UNIVERSAL too large" if tag_class == :UNIVERSAL && tag > 31 && !instance_of?(ASN1Data)

        @tag = tag
        @value = value
        @tag_class = tag_class
        @indefinite_length = false
      end

      def to_der
        return Encoder.constructed(self) if Array === value
        raise ASN1Error, "indefinite length form cannot be used with the primitive encoding" if indefinite_length

        Encoder.wrap(self, Primitive.to_str(value), false)
      end
    end

    # What has a universal tag of its own, or is tagged in place of that or around it.
    module Tagged
      attr_accessor :tagging

      def initialize(value, tag = nil, tagging = nil, tag_class = nil)
        tag ||= Encoder.own_tag(self) or raise ASN1Error, "must specify tag number"
        raise ASN1Error, "invalid tagging method" unless tagging.nil? || Symbol === tagging

        @tagging = tagging
        super(value, tag, tag_class || (tagging ? :CONTEXT_SPECIFIC : :UNIVERSAL))
      end
    end

    class Primitive < ASN1Data
      include Tagged
      undef_method :indefinite_length=, :infinite_length=

      def to_der = Encoder.wrap(self, Encoder.contents(self), false)
    end

    class Constructive < ASN1Data
      include Tagged
      include Enumerable

      def to_der = Encoder.constructed(self)

      def each(&)
        value.each(&)
        self
      end
    end

    class EndOfContent < ASN1Data
      def initialize = super("", EOC, :UNIVERSAL)
      def to_der = "\0\0".b
    end

    TYPES = {
      BOOLEAN => :Boolean, INTEGER => :Integer, BIT_STRING => :BitString, OCTET_STRING => :OctetString, NULL => :Null,
      OBJECT => :ObjectId, ENUMERATED => :Enumerated, UTF8STRING => :UTF8String, SEQUENCE => :Sequence, SET => :Set,
      NUMERICSTRING => :NumericString, PRINTABLESTRING => :PrintableString, T61STRING => :T61String,
      VIDEOTEXSTRING => :VideotexString, IA5STRING => :IA5String, UTCTIME => :UTCTime, GENERALIZEDTIME => :GeneralizedTime,
      GRAPHICSTRING => :GraphicString, ISO64STRING => :ISO64String, GENERALSTRING => :GeneralString,
      UNIVERSALSTRING => :UniversalString, BMPSTRING => :BMPString
    }.to_h { |tag, name| [tag, const_set(name, Class.new(tag == SEQUENCE || tag == SET ? Constructive : Primitive))] }
      .merge(EOC => EndOfContent).freeze

    TYPES.each_value do |type|
      module_function define_method(type.name[/\w+\z/]) { |*arguments| type.new(*arguments) }
    end

    class BitString
      attr_accessor :unused_bits

      def initialize(*)
        super
        @unused_bits = 0
      end
    end

    class ObjectId
      def self.register(oid, short_name, long_name) = Lib.OBJ_create(oid, short_name, long_name)

      def sn = (nid = Lib.OBJ_txt2nid(value)) == 0 ? nil : Lib.OBJ_nid2sn(nid)
      def ln = (nid = Lib.OBJ_txt2nid(value)) == 0 ? nil : Lib.OBJ_nid2ln(nid)
      alias short_name sn
      alias long_name ln
      def oid = Lib.OBJ_txt2obj(value)
      def ==(other) = ObjectId === other && oid == other.oid
    end

    module_function

    def decode(source) = Decoder.new(source).whole
    def decode_all(source) = Decoder.new(source).all

    def traverse(source, &visitor)
      Decoder.new(source, visitor).whole
      nil
    end
  end
end

require "openssl/asn1/encoder"
require "openssl/asn1/decoder"

OpenSSL::ASN1.private_constant :TAG_CLASSES, :TYPES, :Tagged, :Encoder, :Decoder
