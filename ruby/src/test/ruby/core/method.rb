class Base
  def greet(name, mark = "!", *rest, loud: false, &block) = "hi #{name}#{mark}"
end

class Derived < Base
  def greet(...) = "<#{super}>"
  alias hello greet
end

object = Derived.new
hello = object.method(:hello)
p [hello.name, hello.original_name, hello.owner, hello.arity, hello.call("a")]
p hello == object.method(:greet), hello.hash == object.method(:greet).hash, hello == Derived.new.method(:hello)
above = hello.super_method
p above.parameters, above.super_method, %w[x y].map(&above), (above >> :size.to_proc).call("abc")
[hello, Base.new.method(:greet), above.unbind].each { puts it.inspect.sub(/ #{Regexp.escape(__FILE__)}:\d+>/, ">") }

unbound = Base.instance_method(:greet)
p unbound.bind(object).call("b"), unbound.bind_call(object, "c", "?"), unbound == above.unbind
Derived.define_method(:plain, unbound)
p object.plain("d"), Kernel.instance_method(:class).bind_call(BasicObject.new)

[-> { unbound.bind(1) }, -> { Base.instance_method(:none) }, -> { String.define_method(:x, unbound) }].each do |bad|
  bad.call
rescue NameError, TypeError => e
  puts e.message
end
