# The method that an eval returns from shows no sign of it: its block was kept by an earlier call.
def keep(&block) = $kept = block
def later(code) = $kept.binding.eval(code)

def plain(code)
  keep { }
  later(code)
  1
end

class Made
  def initialize(code) = (keep { }; later(code); @whole = true)
  def ==(code) = (keep { }; later(code); false)
  def whole = @whole
end

def inlining(code, sum = 0)
  2.times { sum += plain(code) }
  [sum, Made.new(code).whole, Made.allocate != code]
end

def outer(code)
  keep { }
  inner(code)
  :fell_through
end

def inner(code)
  $other = proc { }
  later(code)
end

def abandoned
  keep { }
  Integer("no number")
end

8.times do |turn|
  code = turn < 6 ? "1" : "return 20"
  p plain(code), inlining(code), outer(code)
  abandoned rescue nil
  later(code)
rescue LocalJumpError => error
  p error.class
end
