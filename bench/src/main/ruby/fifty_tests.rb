# A test file of the size that people run after each edit. Its last line is its peak RSS in kB.
require "minitest/autorun"

class Basket
  def initialize = @prices = {}
  def add(name, price) = tap { @prices[name] = price }
  def total = @prices.values.sum
  def fetch(name) = @prices.fetch(name)
  def to_s = @prices.map { |name, price| "#{name}: #{price}" }.join(", ")
end

class BasketTest < Minitest::Test
  def setup = @basket = Basket.new.add("tea", 3)

  10.times do |price|
    define_method("test_total_#{price}") { assert_equal 3 + price, @basket.add("jam", price).total }
    define_method("test_text_#{price}") { assert_match(/jam: #{price}\z/, @basket.add("jam", price).to_s) }
    define_method("test_missing_#{price}") { assert_raises(KeyError) { @basket.fetch(price) } }
    define_method("test_replace_#{price}") { assert_in_delta price / 2.0, @basket.add("tea", price / 2.0).total }
    define_method("test_names_#{price}") { refute_includes @basket.to_s.split, price.to_s * 2 }
  end
end

Minitest.after_run { puts File.read("/proc/self/status")[/VmHWM:\s*(\d+)/, 1] }
