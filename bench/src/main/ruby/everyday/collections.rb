large = Array.new(100_000) { NUMBERS[it % 1000] * 31 % (it + 7) }
table = WORDS.each_with_index.to_h
options = { host: "example", port: 80, path: "/", secure: false, retries: 3 }
nested = NUMBERS.each_slice(5).each_slice(4).to_a
evens, thirds = NUMBERS.select(&:even?), NUMBERS.select { it % 3 == 0 }

operation("map-select") { NUMBERS.map { it * 2 }.select { it % 3 == 0 }.sum }
operation("sort") { NUMBERS.sort }
operation("sort-large") { large.sort.last }
operation("sort-words") { WORDS.sort }
operation("sort-by") { WORDS.sort_by { [it.size, it] } }
operation("group-by") { WORDS.group_by(&:size).transform_values(&:size) }
operation("tally") { WORDS.tally.size }
operation("uniq-large") { large.uniq.size }
operation("flatten") { nested.flatten }
operation("zip") { NUMBERS.zip(WORDS).each_slice(10).map(&:first) }
operation("array-sets") { [evens - thirds, evens & thirds, evens | thirds] }
operation("include") { WORDS.include?("absent") }
operation("join") { NUMBERS.join(",") }
operation("hash-lookup") { WORDS.sum { table[it] } }
operation("hash-build") { WORDS.each_with_object({}) { |word, sizes| sizes[word] = word.size }.size }
operation("hash-merge") { options.merge(port: 443, secure: true).slice(:host, :port).transform_keys(&:to_s) }
operation("set") { (evens.to_set & thirds.to_set).size }
operation("inspect") { RECORDS.inspect }
