# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  class ConfigError < OpenSSLError; end

  class Config
    include Enumerable
    include Wrapper

    DEFAULT_CONFIG_FILE = Lib.CONF_get1_default_config_file.freeze

    class << self
      def load(...) = new(...)
      def parse(text) = allocate.__send__(:read, Convert.encoded(text))
      def parse_config(source) = parse(source).then { |config| config.sections.to_h { [it, config[it]] } }
    end

    def initialize(path = nil) = read(path && File.binread(path))

    def get_value(section, key)
      section = Primitive.to_str(section)
      Lib.NCONF_get_string(self, section.empty? ? nil : section, key)
    end

    def [](section) = (Lib.NCONF_get_section(self, section) || []).to_h
    def sections = @__sections.map(&:dup)
    def inspect = "#<#{self.class} sections=#{sections.inspect}>"
    def to_s = sections.map { |name| "[ #{name} ]\n#{self[name].map { |key, value| "#{key}=#{value}\n" }.join}\n" }.join

    def each
      return enum_for(__method__) unless block_given?

      sections.each { |name| self[name].each { |key, value| yield [name, key, value] } }
      self
    end

    private

    def initialize_copy(_original) = freeze

    def read(text)
      @__handle = Lib.NCONF_new
      @__sections = []
      return freeze unless text

      sound, line, reason = Lib.NCONF_load_bio(self, text)
      raise ConfigError, "#{"error in line #{line}: " if line > 0}#{reason}" unless sound

      names = Lib.NCONF_get_section_names(self)
      while (name = Lib.NAMES_value(names, @__sections.size))
        @__sections << name
      end
      freeze
    end
  end
end
