# Prism's machine code gives up on a text that is too deep or too large, and serves the next one.
def parse(text)
  eval("#{text} # #{Process.pid} #{Process.clock_gettime(Process::CLOCK_REALTIME)}")
rescue SyntaxError, SystemStackError
  :refused
end

[1, 100, 300, 1000].each do |depth|
  p parse("#{"[" * depth}#{depth}#{"]" * depth}").flatten, parse("6 * 7")
end
p parse("'#{"x" * 2_000_000}'.size"), parse("6 * 7")
p parse("=begin\n#{"x" * 140_000_000}\n=end\n1"), parse("6 * 7")
p parse("1 +* 2"), parse("'é'.size")
p Array.new(4) { |n| Thread.new { 50.times.sum { |i| Fiber.new { parse("#{n} + #{i}") }.resume } } }.map(&:value)
