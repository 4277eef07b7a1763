package balas.ruby.parse;

/** Ruby text, with the path and first line number under which it is reported. */
public record Source(String path, byte[] bytes, int firstLine) {}
