# The parser and its cache, the interpreter, the common parts of core, and the JIT.

class Account
  include Comparable

  LIMIT = 100

  attr_accessor :balance

  def initialize(name, balance = 0, *tags, rate: 0.5, **)
    @name = name
    @balance = balance
    @tags = tags
    @rate = rate
  end

  def <=>(other) = balance <=> other.balance

  def grow(steps)
    steps.times { |step| @balance += step % 3 * @rate }
    self
  end

  def to_s = "#{@name}: #{format("%8.2f", @balance)}"
end

class Savings < Account
  def grow(steps) = super(steps + 1)
end

def fibonacci(n) = n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)

def crunch(size)
  numbers = Array.new(size) { |index| index * 7 % 11 }
  total = index = 0
  while index < size
    total += numbers[index] << 1 & 0xff
    index += 1
  end
  numbers.map { it * 1.5 }.select(&:positive?).each_with_index { |number, at| total += number / (at + 1) }
  Math.sqrt(total)
end

# Hot code, which then meets a type and a definition that it did not expect.
accounts = [Account.new("a"), Savings.new("b", 1, :tag, rate: 2)]
5_000.times { |turn| accounts[turn & 1].grow(3).balance + crunch(4) }
fibonacci(20) + fibonacci(3.0)
Account.define_method(:grow) { |_steps| self }

# The second of each is found in the cache.
2.times { eval("case {a: [1, 2.0]}; in {a: [Integer => x, *]} unless x.zero? then x end") }

words = "The quick brown fox, é".downcase.split(/\W+/)
counts = words.group_by(&:size).transform_values(&:count).sort_by { |size, count| [-count, size] }.to_h
puts accounts.max, counts.inspect, words.join(" ").gsub(/o(.)/) { $1.upcase }.center(40).strip.to_sym
p 2**70, 1.5.round, 3r, (1..4).step(2).to_a, words.each_slice(2).first, words.to_set, words.each.next
p Struct.new(:a).new(1), Data.define(:a).new(1), Time.now, rand(9), [1].pack("C"), Integer("12")
p Process.clock_gettime(Process::CLOCK_MONOTONIC), ENV["HOME"], Thread.new { Mutex.new.synchronize { 1 } }.value
p File.read(__FILE__).lines.size, File.exist?(__dir__), File.open(__FILE__, &:gets), require("rbconfig")

begin
  catch(:done) { loop { throw :done } }
  raise ArgumentError, "expected"
rescue => error
  print error.full_message
ensure
  $stdout.flush
end
