# power_assert has CRuby's machine compile a line to see whether it is valid. It finds this one first.
# It also turns that machine's shortcuts off, so that every call is traced. Balas needs no telling.

require "balas/syntax"
require "power_assert/configuration"

module PowerAssert
  configuration._redefinition = false

  module RubyVM
    class InstructionSequence
      def self.compile(text) = Balas::Syntax.read(text)[:errors].empty? ? new : raise(SyntaxError, text)

      # Run only to clear CRuby's caches.
      def eval = nil
    end
  end
  private_constant :RubyVM
end
