# Large slices and copies share storage. No write to one array may show in another.
EDITS = [
  ->(a) { a[3] = -1 }, ->(a) { a << -2 }, ->(a) { a.unshift(-3) }, ->(a) { a.shift }, ->(a) { a.pop; a << -4 },
  ->(a) { a.shift(2); a.unshift(-5) }, ->(a) { a.insert(5, -6) }, ->(a) { a.delete_at(7) }, ->(a) { a.reverse! },
  ->(a) { a.rotate!(3) }, ->(a) { a.reverse!; a.dup; a.sort_by!(&:to_s) }, ->(a) { a.fill(-7, 2, 9) }, ->(a) { a[2, 3] = [-8] },
  ->(a) { a.map! { |x| a.dup; x.to_s } }, ->(a) { a.reject! { |x| a.drop(1); x == 9 } }, ->(a) { a.clear << 1 },
  ->(a) { a.concat(a) }, ->(a) { a[a.size + 2] = 0.5 }, ->(a) { a.replace([1, 2]) }, ->(a) { a.compact!; a.uniq! },
  ->(a) { a.shuffle!(random: Random.new(1)) }, ->(a) { a.slice!(1, 4) }, ->(a) { a.select! { |x| x != 4 } },
  ->(a) { a.sort! { |x, y| y.to_s <=> x.to_s } }, ->(a) { a.sort! }
].freeze
PARTS = [:dup.to_proc, ->(a) { a.drop(1) }, ->(a) { a[2..] }, ->(a) { a.first(90) }, ->(a) { a.last(80) }].freeze

def sample(kind) = Array.new(100) { |i| kind.call((i * 37) % 100) }
def checksum(array) = array.each_with_index.sum { |x, i| x.to_s.sum * (i + 1) }

[:itself.to_proc, :to_f.to_proc, :to_s.to_proc].each do |kind|
  p(EDITS.map do |edit|
    PARTS.sum do |take|
      whole = sample(kind)
      edited = take.call(whole)
      edit.call(edited)
      kept = take.call(whole)
      before = checksum(whole)
      edit.call(whole)
      [edited, kept, whole].sum { checksum(it) } + before
    end
  end)
end
