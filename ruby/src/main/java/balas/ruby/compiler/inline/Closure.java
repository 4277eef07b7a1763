package balas.ruby.compiler.inline;

import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Lessons;
import balas.ruby.runtime.call.Body;

/** A block made in the code being compiled. Unless it escapes, it is never allocated. */
public record Closure(Body body, Activation owner, boolean lambda, Lessons.Path path) {}
