def failure
  yield
  :nothing_raised
rescue => e
  "#{e.class}: #{e.message}"
end

Point = Struct.new(:x, :y)
Length = Data.define(:amount)
module Tag; end
class List < Array; end

class Packed
  def _dump(_depth) = "state"
  def self._load(text) = text.upcase
end

class Summary
  def marshal_dump = [1]
  def marshal_load(state) = @state = state
  def inspect = "summary of #{@state}"
end

shared = "shared"
cyclic = []
cyclic << cyclic
[
  [nil, true, false, 0, 122, 123, -123, -124, -256, -257, 65_536, 2**30, -2**30, -2**70],
  [1.5, 1.5, 100.0, 1e-5, -0.0, Float::INFINITY, 2r, 3i],
  [:a, :a, :é, "é", "x".b, "é".encode("ISO-8859-1"), shared, shared, /a/i],
  [{a: 1}, Hash.new(0), {}.compare_by_identity, 1...3, Set[1], cyclic],
  [Point.new(1, 2), Length.new(3), List[1].extend(Tag), List, Tag, Packed.new, Summary.new],
  [RuntimeError.new("boom"), Time.utc(2020, 1, 2, 3, 4, 5)]
].each do |values|
  bytes = Marshal.dump(values)
  p bytes, Marshal.load(bytes)
end

p Marshal.load(Marshal.dump([shared, shared])).then { _1.equal?(_2) }
p Marshal.load(Marshal.dump([["a"]]), freeze: true).dig(0, 0).frozen?
p Marshal.load(Marshal.dump([1, 2]), ->(value) { value.is_a?(Integer) ? value * 2 : value })
p failure { Marshal.dump(proc {}) }, failure { Marshal.dump([[1]], 2) }, failure { Marshal.dump(Hash.new {}) }
p failure { Marshal.load("\x04\x08[\x07i") }, failure { Marshal.load("\x04\x08@\x06") }, failure { Marshal.load("\x04\x08c\x06Z") }
