require_relative "fixtures/show"

class Probe
  @@known = 1

  def variables = [defined?(@@known), defined?(@@unknown), defined?(@set), (@set = nil; defined?(@set))]
  def kin(other) = [defined?(other.guarded), defined?(other.hidden), defined?(hidden)]
  def to_s = defined?(super)
  def failing = raise("swallowed")

  protected def guarded = 1
  private def hidden = 1
end

show { a = 1; [defined?(a), defined?(self), defined?(nil), defined?(true), defined?(1), defined?(()), defined?(b)] }
show { [defined?(a = 1), defined?(@a ||= 1), defined?((a, b = 1)), a, defined?([][0] = 1), defined?([][0] += 1)] }
show { [defined?(String), defined?(Nothing), defined?(::File::SEPARATOR), defined?(Nothing::A), defined?(File::String)] }
show { $~ = nil; [defined?($stdout), defined?($nothing), defined?($~), defined?($1), "a" =~ /(a)/, defined?($1), defined?($2)] }
show { [defined?(puts), defined?(puts(nothing)), defined?(1 + 1), defined?(1.nothing), defined?(!nothing)] }
show { [defined?(nothing && 1), defined?(if nothing then 1 end), defined?([nothing]), defined?(-> { }), defined?(tap { })] }
show { [Probe.new.variables, Probe.new.kin(Probe.new), defined?(Probe.new.guarded), Probe.new.to_s] }
show { [defined?(Probe.new.failing.size), $!, defined?(String).frozen?] }
show { steps { |log| log << defined?((log << 1).push(2)) } }
