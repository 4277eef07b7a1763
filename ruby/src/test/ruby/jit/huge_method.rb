steps = Array.new(400) do |i|
  case i % 5
  when 0 then "n = (n * 3 + list[n & 1]) % 1001"
  when 1 then "v#{i % 4} = n.odd? ? n : v0"
  when 2 then "list.each { |x| n += x; break if n % 7 == 0 }"
  when 3 then "begin; n = 1000 / (n % 9); rescue ZeroDivisionError; n = #{i}; end"
  else "redo_count += 1 and next if n == #{i} && redo_count < 3"
  end
end
eval <<~RUBY
  def huge(list, rounds = 2)
    n = v0 = redo_count = 0
    while (rounds -= 1) >= 0
      #{steps.join("\n")}
    end
    yield n, v0, v1, v2, v3
  ensure
    $ended += 1
  end
RUBY

$ended = 0
p(40.times.sum { |i| huge([i, 2]) { |*values| values.compact.sum } })
p((huge([1, nil]) { 1 } rescue $!.class), huge([2**70, 3], 1) { |*values| values }, $ended)
