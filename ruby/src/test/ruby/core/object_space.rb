base = Class.new
derived = Class.new(base)
mixin = Module.new
p ObjectSpace.each_object(base.singleton_class).sort == [derived, base], ObjectSpace.each_object(Module).include?(mixin)

key = +"key"
by_identity = ObjectSpace::WeakMap.new
by_identity[key] = 1
p by_identity[key], by_identity["key"], by_identity.keys, by_identity.delete(key), by_identity.size

by_equality = ObjectSpace::WeakKeyMap.new
by_equality[key] = 1
p by_equality["key"], by_equality.getkey("key").equal?(key)

def fill(map, finalizer) = 100.times { map[object = Object.new] = 1; ObjectSpace.define_finalizer(object, finalizer) }
finalized = []
fill(by_identity, finalized.method(:<<))
before = GC.count
GC.start
p GC.count > before, finalized.size > 50

ObjectSpace.define_finalizer(key, proc { puts "finalized at exit" })
at_exit { puts "at_exit" }

p Signal.list["TERM"], Signal.signame(2), trap("EXIT") { puts "trapped exit" }
p trap(:USR1) { |number| p Signal.signame(number) }
Process.kill(:USR1, Process.pid)
begin
  Process.kill(:TERM, Process.pid)
  sleep 5
rescue SignalException => e
  p e.message
end
