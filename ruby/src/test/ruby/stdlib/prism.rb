require "prism"
require "stringio"

result = Prism.parse("# frozen_string_literal: true\nsum = add(1.1, 2**70, 'é\\n') { |x| x } # note\n=begin\n=end\n__END__\n", line: 5)
call = result.value.statements.body.first.value
p result.success?, call.name, call.message_loc.start_line, call.opening_loc.slice, call.block.locals, call.variable_call?
p call.arguments.arguments.map(&:type), call.arguments.arguments.first.value, call.arguments.arguments.last.unescaped
p call.arguments.arguments.last.then { [it.frozen?, it.location.end_column, it.location.end_character_column] }
p result.comments.map { [it.class, it.slice] }, result.magic_comments.map { [it.key, it.value] }, result.data_loc.slice
p result.warnings.map { [it.type, it.level, it.message] }

names = []
Class.new(Prism::Visitor) do
  define_method(:visit_def_node) { |node| names << [node.name, node.location.end_line]; super(node) }
end.new.visit(Prism.parse("class A\n def b\n  def c = 1\n end\nend").value)
p names

broken = Prism.parse("a = (1 +")
p broken.failure?, broken.errors.first.then { [it.message, it.level, it.location.start_offset] }
p Prism.parse_success?("yield"), Prism.parse_success?("yield", partial_script: true)
p Prism.lex("a.b 1 do end").value.map { |token, state| [token.type, token.value, state] }
p Prism.parse("a", scopes: [[:a]]).value.statements.body.first.type
p Prism.parse("it", version: "3.3.0").value.statements.body.first.type
p Prism.parse_file(__FILE__).value.statements.body.first.slice
p Prism.parse("[1]", freeze: true).value.then { [it.frozen?, it.statements.body.first.opening] }
p StringIO.new("1\n__END__\nrest").then { [Prism.parse_stream(it).value.slice, it.read] }
p %w[a A a= + 1].map { Prism::StringQuery.new(it) }.map { [it.local?, it.constant?, it.method_name?] }

[-> { Prism.parse("", version: "2.7.0") }, -> { Prism.parse("", colour: 1) }, -> { Prism.parse(1) }, -> { Prism.parse_file("absent") }].each do
  it.call
rescue => e
  p e.class
end
