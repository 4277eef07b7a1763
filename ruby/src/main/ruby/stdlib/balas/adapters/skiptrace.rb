# What the bindex gem has in C for CRuby. The console on Rails' error pages runs in these bindings.

module Skiptrace
  def self.current_bindings = Primitive.bindings_of_stack
end

class Exception
  def bindings = Primitive.bindings_at_raise(self)
end

Primitive.keep_frames_in_backtraces
