def show(label)
  puts "#{label}: #{yield.inspect}"
rescue StandardError => e
  puts "#{label}: #{e.class}: #{e.message.gsub(/0x\h+/, "")}"
end

Span = Struct.new(:begin, :end) { def exclude_end? = false }
Point = Data.define(:x, :y)
Text = String.clone

show("padded numerals") { ["007".upto("11").to_a, ("08".."9").to_a] }
show("an object as a range") { ["abcd"[Span.new(1, 2)], [1, 2, 3][Span.new(1, -1)]] }
show("encode from nil") { "é".encode("ISO-8859-1", nil).bytes }
show("inspect's encoding") { [[nil, "a"].inspect.encoding, { 1 => "a" }.inspect.encoding] }
show("hexadecimal fraction") { Float("0x.8") }
show("bits below zero") { (2**70)[-(2**40), 8] }
show("missing before unknown") { Point.new(a: 1, b: 2) }
show("writer as a member") { Struct.new(:x=) }
show("frozen with a singleton class") { [].tap(&:singleton_class).freeze << 1 }
show("keys added by merge's block") { (hash = { a: 1 }).update({ a: 2 }) { hash[:b] = 3 } }
show("template changed") { template = +"CC"; [Class.new { define_method(:to_int) { template.clear.size } }.new, 1].pack(template) }
show("flag after width") { Time.utc(2001).strftime("%4^p|%^4p") }
show("queue not initialized") { Queue.allocate << 1 }
show("private call") { [(unknown(1) rescue $!.private_call?), (1.unknown rescue $!.private_call?)] }
show("no callers wanted") { caller(99, 0) }
show("chain") { ([1].each + [2]).respond_to?(:next) }
show("endless product") { Enumerator.product(1.., Enumerator.new {}).size }
show("second stop") { none = [].each; 2.times.map { none.next rescue $! }.then { _2.cause.equal?(_1) } }
show("lambda for zip") { rows = []; [1].each.zip([2], &->(a, b) { rows << (a + b) }); rows }
show("empty keywords to call") { proc { |a, b = 0| [a, b] }.call([1, 2], **{}) }
show("bare double splat") { Class.new { def deconstruct_keys(keys) = { $keys = keys => 1 } }.new in { ** }; $keys }
show("lambda's line") do
  ->(a,
     b) {}.source_location.last - __LINE__
end
show("class variable from an Integer") { Class.new { class_eval("@@v = 1; 2.instance_eval('@@v')") } && :found }
show("nested BEGIN") { eval("BEGIN { BEGIN { $order = [1] }; $order << 2 }; $order", TOPLEVEL_BINDING) }
show("copied core class") { Marshal.load(Marshal.dump(Text.new("a"))).class }
show("old Rational") { Marshal.load("\x04\bo:\rRational\a:\x0F@numeratori\b:\x11@denominatori\t") }
show("dump without end") { Marshal.dump(Time.utc(0).tap { it.instance_variable_set(:@me, it) }) }
show("128 bits") do
  Warning[:experimental] = false
  IO::Buffer.new(16).tap { it.set_value(:S128, 0, -2) }.then { [it.get_value(:S128, 0), it.get_value(:u128, 0)] }
end
show("hooks that the runtime calls") do
  names = []
  TracePoint.new(:c_call) { names << it.method_id }.enable { class Traced; def one = 1; end }
  names
end
show("value of a break") do
  values = []
  TracePoint.new(:b_return) { values << it.return_value }.enable { [1].each { break :out } }
  values
end
