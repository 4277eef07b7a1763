require "error_highlight"

def show
  yield
rescue => e
  puts e.detailed_message.gsub(/\S*#{Regexp.escape(File.basename(__FILE__))}/, "FILE")
end

def pair(left, right) = [left, right]
def second_name(rows) = rows[0][:name] + rows[1][:name]

show { 1.succ.frist.succ }
show { [1, nil].first.abs + [1, nil].last.abs }
show { 1 + "2" }
show { Comparable::Absent::Deeper }
show { absent }
show { total = nil; total += 1 }
show { nil.size = 1 }
show { {}[:a][:b] += 1 }
show { pair(1) }
show { [1].first(-1) }
show { raise ArgumentError, "told" }
show { "a#{[1].each { it.upcase }}" }
show { 1 if nil < 1 && true }
show do
  "text"
    .strip
    .shout
end
show { eval("nil.absent") }

# In compiled code too.
20_000.times { second_name([{ name: "a" }, { name: "b" }]) }
show { second_name([{ name: "a" }]) }

begin
  [nil].each { |item| item.upcase }
rescue => e
  p ErrorHighlight.spot(e).except(:script_lines)
  p ErrorHighlight.spot(e, backtrace_location: e.backtrace_locations.last).values_at(:first_column, :last_column)
end
p ErrorHighlight.spot(RuntimeError.new)
