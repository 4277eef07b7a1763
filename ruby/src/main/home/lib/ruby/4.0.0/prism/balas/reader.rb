# frozen_string_literal: true

require "balas/syntax"

module Prism
  # Makes Prism's objects of what Balas's parser says of a text. That parser is a later Prism than these classes, so
  # a node gets just the fields that its class asks for.
  class Reader
    # Each type's class, and the fields that follow the four that all nodes have.
    LAYOUTS = Hash.new do |known, type|
      node_class = Prism.const_get(type.name.gsub(/(?:\A|_)(.)/) { $1.upcase })
      known[type] = [node_class, node_class.instance_method(:initialize).parameters.drop(4).map(&:last)]
    end

    EARLIER_TOKENS = { KEYWORD_DO_BLOCK: :KEYWORD_DO }.freeze

    def initialize(text, options, tree: false)
      raise TypeError, "wrong argument type #{text.class} (expected String)" unless text.is_a?(String)

      @freeze = options[:freeze]
      @syntax = Balas::Syntax.read(text, tree:, **options)
      @text = text.dup.force_encoding(@syntax[:encoding])
      @source = Source.for(@text, options[:line] || 1, @syntax[:line_offsets])
      @source.deep_freeze if @freeze
    end

    def parse = result(ParseResult, node(@syntax[:tree]))
    def parse_lex = result(ParseLexResult, done([node(@syntax[:tree]), tokens]))
    def lex = result(LexResult, tokens)
    def success? = @syntax[:errors].empty?

    def comments
      document_start = nil
      found = @syntax[:tokens].filter_map do |type, span|
        start = span >> 32
        document_start = start if type == :EMBDOC_BEGIN
        case type
        when :COMMENT then InlineComment.new(between(start, start + slice(span).b.delete_suffix("\n").size))
        when :EMBDOC_END then EmbDocComment.new(between(document_start, Balas::Syntax.stop_of(span)))
        end
      end
      done(found.each { done(it) })
    end

    private

    def done(object) = @freeze ? object.freeze : object
    def slice(span) = @text.byteslice((span >> 32)...Balas::Syntax.stop_of(span))
    def between(start, stop) = done(Location.new(@source, start, stop - start))
    def location(span) = span && between(span >> 32, Balas::Syntax.stop_of(span))

    # A node makes a Location of a span when it is asked for one, unless it is frozen.
    def lazy_location(span) = @freeze ? location(span) : span

    def result(kind, value)
      magic_comments = @syntax[:magic_comments].map { |key, given| done(MagicComment.new(location(key), location(given))) }
      errors = diagnostics(ParseError, @syntax[:errors], %i[syntax argument load])
      warnings = diagnostics(ParseWarning, @syntax[:warnings], %i[default verbose])
      done(kind.new(value, comments, done(magic_comments), location(@syntax[:data]), errors, warnings, @source))
    end

    def diagnostics(kind, all, levels)
      done(all.map { |type, message, span, level| done(kind.new(type, done(message), location(span), levels[level])) })
    end

    def tokens
      all = @syntax[:tokens].map do |type, span, state|
        done([done(Token.new(@source, EARLIER_TOKENS.fetch(type, type), done(slice(span)), lazy_location(span))), state])
      end
      done(all)
    end

    def node(data)
      return node(data[:unexpected] || data.merge(type: :missing_node)) if data[:type] == :error_recovery_node

      node_class, names = LAYOUTS[data[:type]]
      fields = names.map { it.end_with?("_loc") ? lazy_location(data[it]) : field(data[it]) }
      done(node_class.new(@source, data[:node_id], lazy_location(data[:location]), data[:flags], *fields))
    end

    def field(value)
      case value
      when Hash then node(value)
      when Array then done(value.map { field(it) })
      else done(value)
      end
    end
  end
end
