# Code with no guard refers to nothing of the compiler's, and must be discarded all the same.
LIMIT = 1

def limit = LIMIT

40_000.times { method(:limit).unbind.bind_call(self) }
sleep 0.1
GC.start
Object.send(:remove_const, :LIMIT)
LIMIT = 2
p limit
