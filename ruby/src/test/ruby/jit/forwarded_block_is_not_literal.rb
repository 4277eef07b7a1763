def make(&block) = lambda(&block)

4.times do
  p make { 1 }.lambda?
rescue ArgumentError => error
  p error.class
end
