require_relative "fixtures/show"

def Warning.warn(message, **) = $warnings << message[/warning: (.*?)( defined at| \(run|$)/, 1]

def warnings
  $warnings = []
  $VERBOSE = Warning[:deprecated] = true
  yield
  $warnings
ensure
  $VERBOSE = Warning[:deprecated] = false
end

def ignores_block = 1
def uses_block = yield

p warnings { 3.times { ignores_block { }; uses_block { } } }
p warnings { [$never_set, $set_lazily ||= 1] }
show { warnings { "a" << "b"; ("a" "b") << "c"; "a#{1}" << "b"; +"a" << "b" } }
show { warnings { eval("{ a: 1, a: 2 }") } }
show { warnings { Module.new.then { it::A = 1; it::A = 2 } }.size }
