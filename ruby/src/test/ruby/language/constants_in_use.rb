# A constant that has been read many times is still seen to change, at any step of its path.

$VERBOSE = nil
module Outer
  module Inner
    VALUE = 1
  end

  module Other
    VALUE = :other
  end

  class Reader
    def read = [Inner::VALUE, LIMIT]
  end
end
LIMIT = 10

def often = Array.new(200) { Outer::Reader.new.read }.uniq

p often
Outer::Inner.const_set(:VALUE, 2)
p often
Outer.const_set(:Inner, Outer::Other)
p often
Outer::Reader.include(Module.new { const_set(:LIMIT, 20) })
p often
Outer::Other.private_constant(:VALUE)
p((often rescue $!.message))

turn = 0
seen = []
while turn < 200
  seen << LIMIT
  Object.const_set(:LIMIT, turn) if (turn += 1) == 100
end
p seen.tally
