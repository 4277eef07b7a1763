# The same text, evaluated again, belongs to its new place.

class First; NAME = :first; def scope(a = 1) = binding; end
class Second; NAME = :second; def scope(b = 2, a = 3) = binding; end

2.times do
  p [First, Second].map { it.new.scope.eval("[NAME, a, local_variables]") }
  p %w[one.rb two.rb].product([1, 5]).map { |file, line| eval("[__FILE__, __LINE__]", nil, file, line) }
  p [1, 2].map { |n| eval('/#{n}/o') }, Array.new(2) { eval("(+'text') << '!'") }
  p ["é", "é".b].map { eval("'#{it}'.encoding".force_encoding(it.encoding)) }
end
