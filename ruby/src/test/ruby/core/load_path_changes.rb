# A search of the load path sees files and entries that have come since the last.

require "tmpdir"

Dir.mktmpdir do |root|
  first, second, third = %w[first second third].map { |name| File.join(root, name).tap { Dir.mkdir(it) } }
  write = ->(folder, name) { File.write("#{folder}/#{name}.rb", "$from = #{File.basename(folder).inspect}") }
  age = -> { [first, second, third].each { File.utime(Time.at(0), Time.at(rand(1..10**9)), it) } }
  from = ->(name) { begin require(name) && $from; rescue LoadError; :missing end }
  %w[a b c d].each { write.call(second, it) }
  %w[c d e].each { write.call(third, it) }
  age.call

  $LOAD_PATH.unshift(first, second)
  p from.call("a"), from.call("a"), from.call("late")

  write.call(first, "b")
  write.call(first, "late")
  p from.call("b"), from.call("late")

  age.call
  p from.call("other")
  system("touch", "#{first}/other.rb")
  p require("other")

  $LOAD_PATH[0] = third
  p from.call("c"), from.call("../second/d"), from.call("e")
  $LOAD_PATH.delete(third)
  p from.call("e"), from.call("a")
end
