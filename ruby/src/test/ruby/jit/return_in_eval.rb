def scope_of(&block) = block.binding
def finished = scope_of { }
def run(code, &block) = block.binding.eval(code)

def from_callee(code)
  run(code) { }
  :fell_through
end

def from_block(code)
  [1].each { eval(code) }
  :fell_through
end

6.times do |turn|
  code = turn < 4 ? "1" : "return :returned"
  p from_callee(code), from_block(code)
  p finished.eval(code)
rescue LocalJumpError => error
  p error.class
end
