require "coverage"
require "tmpdir"

SUBJECT = <<~'RUBY'
  class Subject
    LIMITS = {
      low: 1,
      high: Integer("9")
    }
    NAMES =
      [
        "a".upcase,
        "b"
      ]

    def sort(number)
      number
      kind = if number < LIMITS[:low] then :low
             elsif number > LIMITS[:high]
               :high
             else
             end
      kind = :odd unless number.even?
      case kind
      when :low, :high then kind&.to_s&.sub(/o/) { "0" }
      when nil
      end
    end

    def match(value)
      case value
      in [Integer => first, *] if (first > 0) then first
      in { name: } then "#{name ? name : "-"}"
      end
    rescue NoMatchingPatternError
      :none
    ensure
      @matched = true if value
    end

    def spin(turns)
      total = 0
      while turns > 0
        turns -= 1
        next if turns % 3 == 0

        total += 1
      end
      begin
        total -= 1
      end until total < 5
      total
    end

    def never = raise(
      "unused"
    )
    alias turn spin
    define_method(:made) { |text = "x"| text.each_char { it } }
    def self.on_class; end

    if false
      def absent = (1 if rand)
    end
  end
RUBY

def measure(*modes)
  Dir.mktmpdir do |folder|
    path = File.join(folder, "subject.rb")
    File.write(path, SUBJECT)
    Object.send(:remove_const, :Subject) if defined?(Subject)
    Coverage.start(*modes)
    load path
    yield Subject.new, path
  end
end

def exercise(subject)
  300.times { subject.sort(it % 14) }
  [[1], [-1], { name: "n" }, nil].each { subject.match(it) }
  subject.spin(20_000)
  subject.turn(3)
  subject.made
end

def failure
  yield
rescue RuntimeError, TypeError => error
  puts "#{error.class}: #{error.message}"
end

measure do |subject, path|
  exercise(subject)
  p Coverage.result[path]
  p Coverage.line_stub(path)
end

measure(branches: true) do |subject, path|
  exercise(subject)
  Coverage.result[path][:branches].each { p it }
end

measure(oneshot_lines: true) do |subject, path|
  p Coverage.result(stop: false, clear: true)[path]
  2.times do
    exercise(subject)
    p Coverage.result(stop: false, clear: true)[path]
  end
  Coverage.result
end

measure(:all) do |subject, path|
  Coverage.suspend
  exercise(subject)
  p Coverage.state, Coverage.peek_result[path][:lines].compact.max
  Coverage.resume
  exercise(subject)
  eval("x = 1\nif x > 1\n  x\nend", binding, "text", 3)
  result = Coverage.result
  p result.keys - [path], result["text"], result.frozen?
  result[path][:methods].select { |(owner), _| [Subject, Subject.singleton_class].include?(owner) }
                        .sort_by { |key, _| key.drop(2) }.each { p it }
  exercise(subject)
end

p Coverage.state, Coverage.running?, Coverage.supported?(:eval), Coverage.supported?(:all)
failure { Coverage.supported?("lines") }
failure { Coverage.result }
failure { Coverage.resume }
failure { Coverage.suspend }
failure { Coverage.setup(lines: true, oneshot_lines: true) }
failure { Coverage.setup(1) }
Coverage.start
failure { Coverage.setup }
failure { Coverage.resume }
p Coverage.result
