# A case with many literal arms gives the first that matches, for any subject, whatever has been seen before.

def name_of(value)
  case value
  when 0 then :zero
  when 1, 2 then :few
  when 3 then :three
  when 4 then :four
  when 5 then :five
  when :a, :b then :letter
  when 1000 then :thousand
  when 6..9 then :several
  when 7 then :never
  when Symbol then :symbol
  else :other
  end
end

def kind_of(word)
  case word
  when :a then 1
  when :b then 2
  when :c then 3
  when :d then 4
  when :e then 5
  when :f then 6
  end
end

subjects = [5, 0, 7, 1000, :b, :z, 2, 3.0, 5r, nil, 10, 2**64, "a", 4]
4.times { p subjects.rotate(it).map { name_of(it) }, %i[f g a e z c].map { kind_of(it) } }

lines = []
TracePoint.new(:line) { lines << it.lineno }.enable { kind_of(:f) }
p lines.last

class Symbol
  def ===(other) = self == :b
end
p %i[f g a].map { kind_of(it) }
