# A run of tests, which end the program.

require "test/unit"

class AccountTest < Test::Unit::TestCase
  40.times do |index|
    test("text #{index}") { assert_match(/a: +\d/, Account.new("a", index).to_s) }
    test("order #{index}") { assert_operator(Account.new("a", index), :<, Account.new("b", 50)) }
    test("error #{index}") { assert_raise(ArgumentError) { Account.new } }
  end
end
