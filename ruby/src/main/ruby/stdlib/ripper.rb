# frozen_string_literal: true

# Balas has no Ripper. Test frameworks load it unconditionally to quote a failing expression, and
# fall back on one line if the source cannot be parsed, so the refusal to parse is a SyntaxError.
class Ripper
  def self.sexp(*, **) = raise(SyntaxError, "Ripper is not supported by Balas")

  def initialize(*, **) = raise(NotImplementedError, "Ripper is not supported by Balas")
end
