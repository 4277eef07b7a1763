/** What a class answers to a name, which holds as long as the assumption does. */
public record MethodLookup(@Nullable RubyMethod method, Assumption assumption) {}
