require_relative "fixtures/show"

def outcome(source)
  eval(source, TOPLEVEL_BINDING.dup)
rescue SyntaxError
  :refused
end

def yielding = eval("yield 1")

["1 +", "def a(b, b) end", "def a; B = 1; end", "self = 1", "$1 = 1", "break", "next", "redo", "retry",
 "yield", "1.times { yield }", "class Object; yield; end", "class Object; return; end", "proc { |a| _1 }",
 "def a = b(&)", "case 1; in a, a then end", "def a; class B; end; end", "/(/", "[][k: 1] = 2",
 "1.then do 2 end", "__END__"].each { |source| show { [source, outcome(source)] } }
show { yielding { it + 1 } }
