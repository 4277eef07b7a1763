begin
  p "a\nb\n".lines(chop: true)
rescue ArgumentError => error
  p error
end

require "stringio"
%i[gets readline readlines].each do |name|
  StringIO.new("a\n").public_send(name, chop: true)
rescue ArgumentError => error
  p error
end
