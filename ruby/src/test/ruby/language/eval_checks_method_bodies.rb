# An eval refuses a bad method body at once, however many evals came before.
def refused?(source)
  eval(source)
  false
rescue SyntaxError
  true
end

p 300.times.count { refused?("def m#{it}; class << self; yield; end; end") }
p respond_to?(:m0, true), respond_to?(:m299, true)
p refused?("def good; yield; end"), good { 7 }
