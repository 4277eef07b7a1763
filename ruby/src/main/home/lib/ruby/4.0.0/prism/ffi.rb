# frozen_string_literal: true

# On any engine but CRuby, Prism's Ruby half loads this file for its parser. Balas offers its own, and needs no FFI.

require_relative "balas/options"
require_relative "balas/reader"

module Prism
  VERSION = "1.4.0"

  private_constant :Options, :Reader

  class << self
    def parse(text, **options) = Reader.new(text, Options.check(options), tree: true).parse
    def parse_lex(text, **options) = Reader.new(text, Options.check(options), tree: true).parse_lex
    def lex(text, **options) = Reader.new(text, Options.check(options)).lex
    def parse_comments(text, **options) = Reader.new(text, Options.check(options)).comments
    def parse_success?(text, **options) = Reader.new(text, Options.check(options)).success?
    def parse_failure?(...) = !parse_success?(...)
    def parse_stream(stream, **) = parse(Balas::Syntax.text_in(stream), **)

    def profile(...)
      parse_success?(...)
      nil
    end

    def dump(*, **) = raise(NotImplementedError, "the prism that comes with Balas cannot serialize: install the gem")

    {
      parse_file: :parse, parse_lex_file: :parse_lex, lex_file: :lex, parse_file_comments: :parse_comments,
      parse_file_success?: :parse_success?, parse_file_failure?: :parse_failure?, profile_file: :profile, dump_file: :dump
    }.each do |for_file, for_text|
      define_method(for_file) do |path, **options|
        raise TypeError, "wrong argument type #{path.class} (expected String)" unless path.is_a?(String)

        public_send(for_text, File.binread(path).force_encoding(Encoding::UTF_8), **options, filepath: path)
      end
    end
  end

  class StringQuery
    OPERATORS = %w[& ` ! != !~ ^ = == === =~ > >= >> < <= <=> << - -@ % | + +@ / * ** ~ [] []=].freeze
    private_constant :OPERATORS

    class << self
      def local?(text) = word?(text) && !capital?(text)
      def constant?(text) = word?(text) && capital?(text)

      def method_name?(text)
        return !text.match?(/\A_[1-9]\z/) if word?(text)

        (text.end_with?("=", "!", "?") && word?(text.chop)) || OPERATORS.include?(text)
      end

      private

      def capital?(text) = text.match?(/\A[[:upper:]]/)

      def word?(text)
        raise ArgumentError, "Invalid or non ascii-compatible encoding" unless text.encoding.ascii_compatible?

        text.valid_encoding? && text.match?(/\A(?!\d)(?:\w|[^[:ascii:]])+\z/)
      end
    end
  end
end
