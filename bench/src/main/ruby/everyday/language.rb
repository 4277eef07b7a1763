require "delegate"
require "erb"
require "ostruct"

Point = Data.define(:x, :y)
Pair = Struct.new(:left, :right)

class Ghost
  def method_missing(name, *arguments) = name.size + arguments.size
  def respond_to_missing?(*) = true
end

def configure(host:, port: 80, **rest) = host.size + port + rest.size

serial = 0
operation("eval-new") { eval("#{serial += 1} * 0 + [1, 2].sum") }
operation("eval-same") { eval("3 * 4 + [1, 2].sum") }
operation("class-eval") do
  made = Class.new
  made.class_eval("def size(list) = list.map { |item| item.to_s }.size + 0 * #{serial += 1}", __FILE__, __LINE__)
  made.new.size([1, 2])
end
page = "<h1><%= title %></h1>\n<ul>\n<% items.each do |item| %>\n  <li><%= ERB::Util.h(item) %></li>\n<% end %>\n</ul>\n"
template = ERB.new(page)
operation("erb-result") { template.result_with_hash(title: "List", items: WORDS.first(10)) }
operation("erb-new") { ERB.new("#{page}<% #{serial += 1}.abs %>").result_with_hash(title: "List", items: WORDS.first(10)) }
operation("define-method") { Class.new { 5.times { |i| define_method(:"m#{i}") { i } } }.new.m3 }
operation("extend") { Object.new.extend(Comparable).respond_to?(:clamp) }
operation("send") { WORDS.first(100).sum { |word| word.respond_to?(:size) ? word.public_send(:size) : 0 } }
ghost = Ghost.new
operation("method-missing") { NUMBERS.first(100).sum { |number| ghost.anything(number) } }
options = { host: "example", port: 8080, secure: true }
operation("keywords") { 100.times.sum { configure(**options, retries: it) } }
operation("patterns") { RECORDS.count { |record| record.values in [Integer, String, 100.0.., [_, *], true] } }
operation("data") { NUMBERS.first(100).inject(Point.new(x: 0, y: 0)) { |point, number| point.with(x: point.x + number) }.to_h }
operation("struct") { NUMBERS.first(100).map { Pair.new(it, 1) }.uniq.size }
operation("ostruct") { OpenStruct.new(name: "a", size: 3).then { it.size + it.name.size } }
delegator = SimpleDelegator.new(WORDS)
operation("delegate") { 20.times.sum { delegator.fetch(it).size } }
operation("raise") { Integer(LINE) rescue $!.class }
operation("throw") { catch(:found) { NUMBERS.each { throw :found, it if it % 50 == 0 } } }
operation("enumerator-next") { WORDS.each.then { |words| Array.new(50) { words.next } } }
operation("lazy") { (1..).lazy.map { it * 3 }.select(&:even?).first(50) }
