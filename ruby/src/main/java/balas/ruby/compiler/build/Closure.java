package balas.ruby.compiler.build;

import balas.ruby.runtime.call.Body;

/** A block made in the code being compiled. Unless it escapes, it is never allocated. */
record Closure(Body body, Activation owner, boolean lambda, Lessons.Path path) {}
