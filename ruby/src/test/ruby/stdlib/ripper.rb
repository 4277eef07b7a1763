require "ripper"
require "stringio"

SAMPLES = <<'RUBY'.split("\n---\n")
a = b = -1; @c, $d = 2.5, *e; F ||= ?g
---
a.b = 1; a[1] += 2; A::B = 3; ::C &&= 4; a&.b ||= 5
---
a, (b, *c), d = 1, 2 rescue 3
---
puts 1, *a, b: 2, "c": 3, **d, &e
---
a.b(1) { |c, (d, e), f = 1, *g, h:, i: 2, **j, &k; l| c }.m do it end
---
a?; a!(); a::b; a.(); a[]; a(b c); a(1,); -a ** 2; not a; !a and a != b or a..b
---
"a#{b}c#@d" 'e'; :a; :"a#{}"; `a`; /a#{b}/i; %w[a b]; %I[a#{b}c d]; []; {}; { a:, b => 1, }
---
text(<<~A, <<-B) # after
  one
    #{two}

A
  three
  B
---
if a then b elsif c; d else e end; a ? b : c; a unless b; until a do break 1 end; for a, b in c do next end
---
case a when 1, *b then c else d end
---
case a
in [B, *c] | C(1) if d then 1
in { a: 1.. => e, "f": ^g, **nil } then 2
in [*, ^(1), *h] then 3
end
---
begin a; rescue B, C => d then retry; rescue; else e; ensure f end
---
module A::B; class C < D; end; class << self; alias a :b; undef c, d; end; end
---
def self.a(b, ...) = c(...)
def d(*, **, &) yield(*, **); super; super(&); return 1, 2 end
->(a; b) { defined?(a) }; -> do end
---
a # one
  # two
  .b \
  .c
=begin
three
=end
__END__
four
RUBY

SAMPLES.each_with_index do |sample, index|
  sample = "g = 1\n#{sample}" if sample.include?("^g")
  p index, Ripper.sexp(sample)
  p Ripper.lex(sample).map { |place, event, text, state| event == :on_sp ? [place, text] : [place, event, text, state] }
end

puts "The order of events, and where the scanner stands at each"
tracer = Class.new(Ripper) do
  Ripper::EVENTS.each { |event| define_method(:"on_#{event}") { |*| print event, "@", lineno, " " } }
end
tracer.new("# coding: utf-8\nclass A\n  B = [1]\n  # c\n  def d(e) = f { g }\nend\n", "a.rb", 10).parse
puts

puts "Text that is not Ruby"
listener = Class.new(Ripper) do
  def on_parse_error(message) = p([:parse_error, message[/.*unexpected (end-of-input|'.')/], lineno])
  def compile_error(message) = p([:compile_error, message])
  def on_assign_error(message, _) = p([:assign_error, message])
end
["def a", "a\nb)", "'a", "def a; B = 1; end"].each do |text|
  p listener.new(text).tap(&:parse).error?, Ripper.sexp(text), Ripper.tokenize(text)
end
begin
  Ripper.sexp("1 +", raise_errors: true)
rescue SyntaxError => e
  p e.class
end

puts "The object"
stream = StringIO.new("# coding: euc-jp\n1\n__END__\nrest")
ripper = Ripper.new(stream)
p ripper.filename, ripper.lineno, ripper.end_seen?
ripper.parse
p ripper.encoding, ripper.end_seen?, ripper.error?, stream.read
p Ripper.lex_state_name(Ripper::EXPR_BEG | Ripper::EXPR_LABEL), Ripper.slice("a(1)\nb(2)", "ident lparen int")
p (+"\t  a").then { [Ripper.dedent_string(it, 9), it] }, Ripper::PARSER_EVENT_TABLE, Ripper::SCANNER_EVENTS
p SyntaxError.singleton_methods(false)
