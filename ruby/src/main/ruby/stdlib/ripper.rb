# frozen_string_literal: true

# Balas has no Ripper, but test frameworks load it unconditionally, so it refuses only to parse.
class Ripper
  Unsupported = Class.new(NotImplementedError)

  def initialize(*, **) = raise(Unsupported, "Ripper is not supported by Balas")

  %i[lex parse sexp sexp_raw slice tokenize].each do |name|
    define_singleton_method(name) { |*, **| raise Unsupported, "Ripper.#{name} is not supported by Balas" }
  end
end

# Callers of Ripper are ready for source that it cannot parse, and fall back by rescuing SyntaxError.
def SyntaxError.===(error) = super || (equal?(SyntaxError) && Ripper::Unsupported === error)
