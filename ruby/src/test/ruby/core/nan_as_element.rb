# A collection finds the NaN that it holds, however the tier has boxed it.
def answers(nan)
  [[nan].include?(nan), [nan].index(nan), [nan] == [nan], [nan].eql?([nan]), [nan, nan].uniq.size, [nan] - [nan],
   {nan => 1}[nan], {a: nan} == {a: nan}, [nan, nan].tally.size, nan == nan, nan.eql?(nan)]
end

p Array.new(20) { answers(it * 0.0 / 0) }.uniq
