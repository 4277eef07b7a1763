require "coverage"

Coverage.start(lines: true, eval: true)
eval(<<~RUBY, binding, "clauses.rb")
  def sort(x)
    case x
    when 1 then nil
    when 2
      nil
    when 3 then x += 1
    when 4 then nil
    else
      nil
    end
    x
  end
  [1, 1, 2, 3, 4, 5].each { sort(it) }
RUBY
p Coverage.result["clauses.rb"]
