require "tempfile"

def outcome
  yield
rescue Exception => error
  error.class
end

file = Tempfile.new
Thread.define_singleton_method(:current) { raise "sent" }
%i[mtime exist?].each { |name| File.define_singleton_method(name) { |*| raise "sent" } }
Signal.define_singleton_method(:list) { {} }
Array.define_method(:values_at) { |*| raise "sent" }
String.define_method(:to_sym) { raise "sent" }
String.define_method(:encode) { |*| raise "sent" }
Integer.define_method(:to_r) { raise "sent" }

p outcome { Dir.chdir(".") { :inside } }, outcome { system("true") && $?.exitstatus }
p outcome { test(?e, file.path) }, outcome { test(?=, file.path, file.path) }, outcome { test(?<, file.path, file.path) }
p outcome { SignalException.new("INT").signo }, outcome { /(a)(b)/.match("ab").values_at(1..2) }
p outcome { :"a#{1}" }, outcome { nil.to_r }

$VERBOSE = nil
Enumerator.const_set(:Lazy, Class.new)
Process.const_set(:Status, Class.new)
p outcome { (1..3).lazy.map { it * 2 }.first(2) }, outcome { system("false") || $?.exitstatus }
