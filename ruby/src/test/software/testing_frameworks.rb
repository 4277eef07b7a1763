# Runs a small suite, with a failure in it, under each framework.
require "open3"
require "tmpdir"

SUITES = {
  "minitest" => [<<~RUBY, "--seed=1"],
    require "minitest/autorun"

    class StackTest < Minitest::Test
      def test_pop = assert_equal(2, [1, 2].pop)
      def test_raises = assert_raises(ZeroDivisionError) { 1 / 0 }
      def test_output = assert_output("hi\\n") { puts "hi" }
      def test_wrong = assert_equal({ a: 1 }, { a: 2 })
      def test_later = skip
    end

    describe Array do
      let(:list) { [1] }
      it("maps") { _(list.map(&:succ)).must_equal [2] }
    end
  RUBY
  "test-unit" => [<<~RUBY, "--no-use-color"],
    require "test/unit"

    class StackTest < Test::Unit::TestCase
      setup { @stack = [1, 2] }
      data(one: 1, two: 2)
      test("includes") { |number| assert_include @stack, number }
      test("raises") { assert_raise(KeyError) { {}.fetch(1) } }
      test("wrong") { assert_equal "one two", "one too" }
      sub_test_case("nested") { test("omitted") { omit } }
    end
  RUBY
  "rspec" => [<<~RUBY, "--format=documentation"],
    require "rspec/autorun"

    RSpec.shared_examples("a list") { it { is_expected.to respond_to(:each) } }
    RSpec.describe Array do
      subject(:list) { [1, 2] }
      it_behaves_like "a list"
      it("grows") { expect { list << 3 }.to change(list, :size).by(1).and output("").to_stdout }
      it("matches") { expect(a: list).to match(a: contain_exactly(2, be_odd)) }
      it("is wrong") { expect("a\\nb\\n").to eq("a\\nc\\n") }
      it "mocks" do
        file = instance_double(File, read: "text")
        allow(File).to receive(:open).and_yield(file)
        allow_any_instance_of(String).to receive(:upcase).and_return("loud")
        expect(File.open("x", &:read).upcase).to eq "loud"
        expect(file).to have_received(:read).once
      end
    end
  RUBY
}

Dir.mktmpdir do |folder|
  SUITES.each do |name, (source, option)|
    File.write("#{folder}/suite.rb", source)
    output, status = Open3.capture2e(RbConfig.ruby, "suite.rb", option, chdir: folder)
    puts "== #{name} exits with #{status.exitstatus}", output.lines.grep_v(/Finished in|\/s\b/).join.gsub(folder, ".")
  end
end
