def fail_with(message) = raise(message)

["a", "a\n", "a\nb", "a\nb\n", "a\n\n", "a\nb\n\n"].each do |message|
  fail_with(message)
rescue => e
  p e.full_message(highlight: false).gsub(__FILE__, "file")
end

# A builtin is on the stack while it counts and converts its arguments.
3.times do
  [-> { [1].first(1, 2) }, -> { [1].first("a") }, -> { "a".center("b") }, -> { [1].rotate(1, 2) }].each do |call|
    call.call
  rescue ArgumentError, TypeError => e
    puts e.backtrace_locations.first.label
  end
end

class Filtered < StandardError
  def set_backtrace(lines) = super(["filtered"])
end
p((raise Filtered rescue $!.backtrace))
