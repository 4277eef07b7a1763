# The half of Ripper that CRuby has in C. Prism reads the whole text, and then its tokens and its tree are replayed as
# events, in the order in which CRuby's grammar would meet them.

require "balas/syntax"
require "balas/ripper/tokens"
require "balas/ripper/scanner"
require "balas/ripper/replay"

class Ripper
  Version = "0.1.0"

  states = %w[BEG END ENDARG ENDFN ARG CMDARG MID FNAME DOT CLASS LABEL LABELED FITEM].freeze
  states.each_with_index { |name, bit| const_set(:"EXPR_#{name}", 1 << bit) }
  EXPR_NONE = 0
  EXPR_VALUE = EXPR_BEG
  EXPR_BEG_ANY = EXPR_BEG | EXPR_MID | EXPR_CLASS
  EXPR_ARG_ANY = EXPR_ARG | EXPR_CMDARG
  EXPR_END_ANY = EXPR_END | EXPR_ENDARG | EXPR_ENDFN

  names = Hash.new do |known, state|
    known[state] = state.zero? ? "NONE" : states.select.with_index { |_, bit| state[bit] == 1 }.join("|")
  end
  define_singleton_method(:lex_state_name) { |state| names[Integer(state)].dup }

  PARSER_EVENT_TABLE = {
    0 => %i[
      args_forward args_new excessed_comma mlhs_new mrhs_new qsymbols_new qwords_new redo regexp_new retry return0
      stmts_new string_content symbols_new void_stmt word_new words_new xstring_new yield0 zsuper
    ],
    1 => %i[
      BEGIN END arg_ambiguous arg_paren array assoc_splat assoclist_from_args bare_assoc_hash begin blockarg break
      const_ref defined dyna_symbol else ensure fcall hash kwrest_param mlhs_paren mrhs_new_from_args next nokw_param
      paren parse_error program rest_param return string_dvar string_embexpr string_literal super symbol symbol_literal
      top_const_field top_const_ref undef var_field var_ref vcall xstring_literal yield
    ],
    2 => %i[
      alias alias_error aref aref_field args_add args_add_block args_add_star assign assign_error assoc_new block_var
      brace_block case class_name_error command const_path_field const_path_ref do_block dot2 dot3 heredoc_dedent if_mod
      lambda magic_comment massign method_add_arg method_add_block mlhs_add mlhs_add_post mlhs_add_star module mrhs_add
      mrhs_add_star operator_ambiguous param_error qsymbols_add qwords_add regexp_add regexp_literal rescue_mod sclass
      stmts_add string_add string_concat symbols_add unary unless_mod until until_mod var_alias while while_mod word_add
      words_add xstring_add
    ],
    3 => %i[binary call class def elsif field for hshptn if ifop in opassign unless when],
    4 => %i[aryptn bodystmt command_call fndptn rescue],
    5 => %i[defs],
    7 => %i[params]
  }.flat_map { |arity, events| events.product([arity]) }.sort.to_h

  SCANNER_EVENT_TABLE = [*Balas::Syntax::Tokens::EVENTS.values, :op, :kw, :sp].uniq.sort.to_h { [it, 1] }

  # Takes up to so many columns of indentation off the text, and answers how many bytes that was.
  def self.dedent_string(text, width)
    raise TypeError, "wrong argument type #{text.class} (expected String)" unless text.is_a?(String)

    removed = (0..text.b[/\A[ \t]*/].size).to_a.rfind { Balas::Syntax::Tokens.width_of(text.byteslice(0, it)) <= width } || 0
    text.replace(text.byteslice(removed..))
    removed
  end

  attr_accessor :debug_output

  def initialize(source, filename = nil, lineno = nil)
    unless source.respond_to?(:gets) || source.respond_to?(:to_str)
      raise TypeError, "wrong argument; expected String or IO, but got #{source.class}"
    end

    name = filename.nil? ? "(ripper)" : String.new(filename)
    raise ArgumentError, "string contains null byte" if name.b.include?("\0")

    @__scanner = Balas::Syntax::Scanner.new(self, source, name, lineno.nil? ? 1 : Integer(lineno))
  end

  def parse = __scanner.run { Balas::Syntax::Replay.new(self, __scanner).program(it) }
  def filename = __scanner.filename.dup
  def encoding = __scanner.encoding
  def end_seen? = __scanner.end_seen?
  def error? = __scanner.error?
  def yydebug = false

  def yydebug=(wanted)
    raise NotImplementedError, "Balas has no trace of a grammar's states" if wanted
  end

  # These have a value only during an event.
  def lineno = __scanner.running&.lineno
  def column = __scanner.running&.column
  def state = __scanner.running&.state
  def token = __scanner.running&.text

  private

  def dedent_string(text, width) = Ripper.dedent_string(text, width)
  def __scanner = @__scanner || raise(ArgumentError, "method called for uninitialized object")
end
