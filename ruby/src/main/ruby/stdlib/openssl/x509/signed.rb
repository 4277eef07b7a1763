# frozen_string_literal: true

module OpenSSL
  module X509
    # Defines what certificates, requests and revocation lists share, from the library's name for their type.
    module Structure
      private

      # Each field's kind, and its two functions without the prefix.
      def fields(prefix, **fields)
        fields.each do |name, (kind, reader, writer)|
          reader, writer = :"#{prefix}_#{reader}", :"#{prefix}_#{writer}"
          define_method(name) { Structure.outward(kind, Lib.__send__(reader, self)) }
          define_method(:"#{name}=") { |value| Lib.__send__(writer, self, kind == :time ? Convert.seconds(value) : value) }
        end
      end

      def self.outward(kind, value)
        case kind
        when :name then Wrapper.around(Name, value)
        when :time then Convert.time(value)
        when :number then value&.to_bn
        when :key then Convert.key(value)
        end
      end

      def encodable(prefix)
        type = self
        include Wrapper
        define_method(:to_der) { Lib.__send__(:"i2d_#{prefix}", self) }
        define_method(:==) { |other| type === other && to_der == other.to_der }
        private define_method(:duplicate) { |original| Lib.__send__(:"#{prefix}_dup", original) }
      end

      def extensible(prefix)
        define_method(:extensions) { Wrapper.each_around(Extension, Lib.__send__(:"#{prefix}_get0_extensions", self) || []) }
        define_method(:add_extension) { |extension| Lib.__send__(:"#{prefix}_add_ext", self, extension) && extension }
        define_method(:extensions=) do |extensions|
          Convert.list(extensions, Extension)
          nil while Lib.__send__(:"#{prefix}_delete_ext", self)
          extensions.each { add_extension(it) }
        end
      end

      def signed(prefix, error)
        encodable(prefix)
        include OpenSSL::Marshal
        define_method(:initialize) do |source = nil|
          text = source && Convert.encoded(source)
          @__handle = text ? Lib.__send__(:"d2i_#{prefix}", text) || Lib.__send__(:"PEM_read_bio_#{prefix}", text) : Lib.__send__(:"#{prefix}_new")
        end
        define_method(:to_pem) { Lib.__send__(:"PEM_write_bio_#{prefix}", self) }
        alias_method :to_s, :to_pem
        define_method(:to_text) { Lib.__send__(:"#{prefix}_print", self) }
        define_method(:version) { Lib.__send__(:"#{prefix}_get_version", self) }
        define_method(:version=) do |version|
          raise error, "version must be >= 0!" if Primitive.to_long(version) < 0

          Lib.__send__(:"#{prefix}_set_version", self, version)
        end
        define_method(:verify) { |key| Lib.__send__(:"#{prefix}_verify", self, key) }
        define_method(:sign) { |key, digest| Lib.__send__(:"#{prefix}_sign", self, Convert.private_key(key), Algorithms.optional_digest(digest)) && self }
      end
    end
    private_constant :Structure
  end
end
