package balas.ruby.runtime.object;

import balas.jit.tiering.Assumption;
import balas.ruby.runtime.call.RubyMethod;
import org.jspecify.annotations.Nullable;

/** What a class answers to a name, which holds as long as the assumption does. */
public record MethodLookup(@Nullable RubyMethod method, Assumption assumption) {}
