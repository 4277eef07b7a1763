# frozen_string_literal: true

module OpenSSL
  module PKey
    class EC
      class Group
        include Wrapper

        class Error < OpenSSLError; end

        # A group, a curve's name or its encoding; or :GFp or :GF2m, and the curve's three numbers.
        def initialize(source, *numbers)
          raise "EC_GROUP is already initialized" if @__handle
          raise ArgumentError, "wrong number of arguments (given #{numbers.size + 1}, expected 1 or 4)" unless [0, 3].include?(numbers.size)

          @__handle =
            if numbers.empty? then Group === source ? duplicate(source) : read(Convert.encoded(source))
            elsif %i[GFp GF2m].include?(source) then Lib.__send__(:"EC_GROUP_new_curve_#{source}", *numbers)
            else raise ArgumentError, "unknown symbol, must be :GFp or :GF2m"
            end
        end

        def ==(other) = !Lib.EC_GROUP_cmp(self, other)
        alias eql? ==
        def generator = point(Lib.EC_GROUP_get0_generator(self))
        def set_generator(generator, order, cofactor) = Lib.EC_GROUP_set_generator(self, generator, order, cofactor) && self
        def order = Lib.EC_GROUP_get0_order(self)&.to_bn
        def cofactor = Lib.EC_GROUP_get0_cofactor(self)&.to_bn
        def curve_name = Lib.EC_GROUP_get_curve_name(self).nonzero?&.then { Lib.OBJ_nid2sn(it) }
        def degree = Lib.EC_GROUP_get_degree(self)
        def asn1_flag = Lib.EC_GROUP_get_asn1_flag(self)
        def point_conversion_form = FORMS.key(Lib.EC_GROUP_get_point_conversion_form(self))
        def seed = ASN1.decode(dup.tap { it.asn1_flag = EXPLICIT_CURVE }).value[2].value[2]&.value
        def to_der = Lib.i2d_ECPKParameters(self)
        def to_pem = Lib.PEM_write_bio_ECPKParameters(self)
        def to_text = Lib.ECPKParameters_print(self)

        def asn1_flag=(flag)
          Lib.EC_GROUP_set_asn1_flag(self, flag)
        end

        def point_conversion_form=(name)
          Lib.EC_GROUP_set_point_conversion_form(self, form(name))
        end

        def seed=(seed)
          Lib.EC_GROUP_set_seed(self, Primitive.to_str(seed))
        end

        private

        def duplicate(original) = Lib.EC_GROUP_dup(original)
        def point(inner) = inner && Point.new(self).__send__(:hold, Lib.INNER_POINT_dup(inner, self))
        def form(name) = FORMS.fetch(name) { raise ArgumentError, "unsupported point conversion form #{name.inspect} (expected :compressed, :uncompressed, or :hybrid)" }

        def read(text)
          found = Lib.PEM_read_bio_ECPKParameters(text) || Lib.d2i_ECPKParameters(text)
          found ||= Lib.EC_GROUP_new_by_curve_name(Lib.OBJ_txt2nid(text).nonzero? || Lib.EC_curve_nist2nid(text))
          found or raise Error, "unknown curve name (#{text})"
        end
      end

      class Point
        include Wrapper

        class Error < OpenSSLError; end

        attr_reader :group

        def initialize(source, encoded = nil)
          raise Error, "EC_POINT already initialized" if @__handle

          @group = Point === source ? source.group : source
          @__handle = Point === source ? duplicate(source) : Lib.EC_POINT_new(group)
          Lib.EC_POINT_oct2point(group, self, BN === encoded ? encoded.to_s(2).ljust(1, "\0") : encoded) if encoded
        end

        def ==(other) = !Lib.EC_POINT_cmp(group, self, other)
        alias eql? ==
        def infinity? = Lib.EC_POINT_is_at_infinity(group, self)
        def on_curve? = Lib.EC_POINT_is_on_curve(group, self)
        def set_to_infinity! = Lib.EC_POINT_set_to_infinity(group, self) && self
        def invert! = Lib.EC_POINT_invert(group, self) && self
        def add(other) = Point.new(group).tap { Lib.EC_POINT_add(group, it, self, other) }
        def to_octet_string(form) = Lib.EC_POINT_point2buf(group, self, group.__send__(:form, form))
        def to_bn(form = group.point_conversion_form) = BN.new(to_octet_string(form), 2)

        def mul(factor, generators = nil)
          raise NotImplementedError, "OpenSSL::PKey::EC::Point#mul with an array is not supported" if Array === factor

          Point.new(group).tap { Lib.EC_POINT_mul(group, it, generators, self, factor) }
        end

        # How the library holds a point cannot be seen.
        def make_affine! = self

        private def duplicate(original) = Lib.EC_POINT_dup(original, group)
      end
    end
  end
end
