# Random edits of arrays that hold integers, floats or anything, so that each edit meets each kind of storage.
random = Random.new(7)
kinds = [-> { random.rand(9) }, -> { random.rand(9) / 2.0 }, -> { [nil, :a, 1, 0.5].sample(random:) }]
60.times do |round|
  usual = kinds[round % 3]
  value = -> { (random.rand(25) == 0 ? kinds.sample(random:) : usual).call }
  some = -> { Array.new(random.rand(4)) { value.call } }
  a = some.call
  results = Array.new(30) do
    i = random.rand(a.size + 1)
    n = random.rand(3)
    case random.rand(15)
    when 0 then a.push(*some.call)
    when 1 then a.unshift(*some.call)
    when 2 then a.shift(n)
    when 3 then a.pop
    when 4 then a.insert(i, *some.call)
    when 5 then a.delete_at(i)
    when 6 then a[i, n] = some.call
    when 7 then a[i..i + n] = a.first(3)
    when 8 then a.fill(value.call, i, n)
    when 9 then a.rotate!(i - n)
    when 10 then a.reverse!
    when 11 then a.concat(some.call)
    when 12 then a.slice!(i, n)
    when 13 then a.replace(a.rotate(i) + some.call)
    else a[i] = value.call
    end.inspect
  end
  puts "#{results.join.sum} #{a}"
end
