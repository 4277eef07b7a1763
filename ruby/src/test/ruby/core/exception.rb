def raised
  yield
rescue Exception => e
  e
end

class Detailed < StandardError
  def initialize(details) = super("code #{details[:code]}")
end

p [raised { raise }, raised { raise "text" }, raised { raise Detailed, code: 4 }, raised { raise 1 }]
p RuntimeError.new("two\nlines"), RuntimeError.new(""), RuntimeError.new("a\nb").detailed_message
outer = raised do
  raise IOError, "inner", ["a.rb:1"]
rescue IOError
  p $@
  raise TypeError, "outer", ["b.rb:2", "b.rb:3"]
end
puts outer.full_message(highlight: false), outer.full_message(highlight: false, order: :bottom)
p outer.full_message(highlight: true)
p [raised { raise outer.cause, cause: outer }, raised { raise "alone", cause: nil }.cause, $!]
p [outer.dup == outer, outer.exception("other").message, outer.exception.equal?(outer)]
p raised { [1].each { Integer("x") } }.backtrace_locations.map { [it.lineno, it.label] }
p [KeyError.new("m", key: 1).key, raised { KeyError.new.receiver }, NameError.new("m", :n).name]
p [SystemExit.new(false, "bye").status, SignalException.new("TERM").signo, Interrupt.new.message]

def Warning.warn(message, category: nil) = p([message.delete_prefix(__FILE__), category])
warn "one", ["two"]
warn "here", uplevel: 0
warn "hidden", category: :deprecated
Warning[:deprecated] = true
warn "shown", category: :deprecated
