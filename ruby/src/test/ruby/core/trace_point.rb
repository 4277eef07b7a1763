class Traced
  attr_reader :value

  def initialize(value = 1)
    @value = value
  end

  def sum(limit)
    total = i = 0
    while i < limit
      total += i
      i += 1
    end
    total
  end

  def find
    [1, 2].each do |n|
      return n if n > 1
    end
  end

  def recover
    raise IOError
  rescue IOError
    :recovered
  ensure
    @value = 0
  end

  define_method(:made) do |n|
    n
  end
  alias total sum
end

def record(*events, detail: :lineno, **options, &block)
  seen = []
  point = TracePoint.new(*events) { |tp| seen << [tp.event, tp.send(detail)] if tp.path == __FILE__ }
  point.enable(**options, &block)
  seen
end

traced = Traced.new
5.times { [traced.sum(3), traced.find, traced.recover, traced.made(1)] }
p record(:line) { traced.sum(2) }
p record(:line, :raise, :rescue) { traced.recover }
p record(:call, :return, :b_call, :b_return) { Traced.new.made(1) }
p record(:return, :b_return, detail: :return_value) { traced.find }
p record(:call, detail: :callee_id) { traced.total(0) }
p record(:c_call, :c_return, detail: :method_id) { [traced.value + 1].each { it.to_s } }
p record(:class, :end, detail: :self) { class Traced; end }
p record(:script_compiled, detail: :eval_script) { eval("1 + 1") }
p record(:line, target: traced.method(:find)) { traced.sum(1) + traced.find }
p record(:line, target: traced.method(:sum), target_line: 11) { traced.sum(3) }

# A hook changes a local of a method that has been compiled.
change = TracePoint.new(:line) { it.binding.local_variable_set(:total, 0.5) if it.lineno == 14 }
p change.enable { traced.sum(3) }, traced.sum(3)

# What a hook raises comes out of the traced code, and runs its ensure clause.
failing = TracePoint.new(:line) { raise "from the hook" if it.lineno == 26 }
p((failing.enable { traced.recover } rescue $!.message), failing.enabled?)

seen = []
TracePoint.new(:thread_begin, :thread_end, :fiber_switch) { seen << it.event }.enable(target_thread: nil) do
  Thread.new { Fiber.new { Fiber.yield }.resume }.join
end
p seen.first(4)

seen = []
set_trace_func(proc { |event, _, line, name, _, owner| seen << [event, line, owner] if name == :initialize })
Traced.new
set_trace_func(nil)
p seen

# A frame that has nothing left to do after turning tracing on still reports its return.
def switch_on(point) = point.send(:enable)
seen = []
returns = TracePoint.new(:return) { seen << it.method_id if it.path == __FILE__ }
idle = TracePoint.new(:class) { }
[idle, idle, idle, returns].each { |point| switch_on(point) }
[returns, idle].each(&:disable)
p seen
