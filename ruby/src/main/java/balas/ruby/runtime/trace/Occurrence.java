package balas.ruby.runtime.trace;

import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.SourceLocation;
import org.jspecify.annotations.Nullable;

/**
 * One event as it happens.
 *
 * @param frame null for a builtin, and where no Ruby code is running
 * @param value what is returned, raised, rescued or evaluated, or else nil
 */
public record Occurrence(
    Event event,
    @Nullable Frame frame,
    Object self,
    @Nullable RubyMethod method,
    @Nullable SourceLocation location,
    Object value) {}
