p %w[a a? a= a?b A @a @@a @1 $a $1 $-w $~ $ + +@ []= <=> && = 9a é].map(&:to_sym), :"", :"a b", "\xFF".b.to_sym
p :a <=> :b, :a <=> "a", :a.casecmp(:B), :é.casecmp?(:É), :a == "a".to_sym
p :é.length, :"".empty?, :abc.end_with?("bc"), :az.succ, :a.upcase, :A.downcase, :ab.capitalize, :aB.swapcase
p :a.encoding, :é.encoding, :a.name.equal?(:a.name), :a.name.frozen?, :a.to_s.frozen?
p :+.to_proc.call(1, 2), :a.to_proc.lambda?, Symbol.all_symbols.include?(:upcase), Symbol.respond_to?(:new)
begin
  "\xFF".to_sym
rescue EncodingError => e
  puts e.message
end
