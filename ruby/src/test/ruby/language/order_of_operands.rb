# Operands are made from left to right, and each is read once, however the expression nests.

def note(value) = (($notes ||= []) << value; value)
def three(a, b = :none, c = :none, key: :none) = [a, b, c, key]

def reassigned
  a = 1
  change = -> { a += 10 }
  [a + change.call, [a, change.call, a], three(a, change.call, a), (a = 0) + a, a.then { it + change.call }]
end

def shared_operands(table)
  table[note(:a)] ||= note(1) + note(2)
  table[note(:a)] += table[note(:a)] * note(2)
  table.fetch(note(:b)) { note(4) }&.then { it + table[note(:a)] }
end

def raising_midway(list)
  total = note(1) + list.fetch(note(5)) + note(2)
rescue IndexError
  [total, note(:rescued)]
ensure
  note(:ensured)
end

def deep(x) = ((((((((x + 1) * 2 + 1) * 2 + 1) * 2 + 1) * 2 + 1) * 2 + 1) * 2 + 1) * 2).abs.to_s.size.succ.pred.to_s.to_i
def wide(x) = [x + 1, x + 2, x + 3, x + 4, x + 5, x + 6, x + 7, x + 8, x + 9, x + 10, x + 11, x + 12, x + 13, x + 14, note(x)]
def literals(text) = [text =~ /b/, text =~ /#{note("c")}/o, (1..2).cover?(text.size), text == "abc" ? 1r : 2i]

3.times do |turn|
  $notes = []
  p reassigned, shared_operands({}), raising_midway([1]), deep(turn), wide(turn), literals("abc"[0..turn]), $notes
  p three(note(1), note(2), &note(nil)), [[1, 2], [3], 4, nil].map { |a, b| [a, b] }, [[1, 2, 3, 4]].map { |a, b, c| [a, b, c] }
end
