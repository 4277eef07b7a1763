module Before; end
module Earlier; end
module After; end
class Thing; end

thing = Thing.new
thing.singleton_class.prepend(Before).prepend(Earlier)
p dump = Marshal.dump(thing)
p Marshal.load(dump).singleton_class.ancestors.first(4).map(&:name)
p Marshal.load(Marshal.dump(Thing.new.extend(After))).singleton_class.ancestors.first(3).map(&:name)

# Data must not give a class variables, neither directly nor through a link.
["\4\bIc\nThing\6:\thideT", "\4\b[\am\nAfterI@\6\6:\a@xT"].each do |data|
  Marshal.load(data)
rescue TypeError => error
  p error.message
end
