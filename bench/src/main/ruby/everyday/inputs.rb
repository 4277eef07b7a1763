# What several topics work on.
random = Random.new(1)
syllables = %w[ka lo mi ren tu sha vo el in the ar qu st on ing]
hangul = %w[가 나 다 라 마 바 사 아 한 글 선 씨 é ü 語]

NUMBERS = Array.new(1000) { random.rand(100_000) }
FLOATS = Array.new(1000) { random.rand * 1000 }
WORDS = Array.new(1000) { Array.new(1 + random.rand(4)) { syllables[random.rand(syllables.size)] }.join }
LINE = WORDS.first(12).join(" ")
TEXT = (WORDS * 15).each_slice(12).map { "#{it.join(" ")}.\n" }.join
WIDE_WORDS = Array.new(1000) { Array.new(1 + random.rand(4)) { hangul[random.rand(hangul.size)] }.join }
WIDE_LINE = WIDE_WORDS.first(12).join(" ")
WIDE_TEXT = (WIDE_WORDS * 10).each_slice(12).map { "#{it.join(" ")}.\n" }.join
RECORDS = Array.new(100) do |i|
  { "id" => i, "name" => WORDS[i, 2].join(" "), "score" => FLOATS[i].round(2), "tags" => WORDS[i + 100, 3].map(&:dup), "active" => i.even? }
end
