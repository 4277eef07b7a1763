package balas.ruby.parse;

/** A warning about a line, without the "path:line: warning: " that precedes it when printed. */
public record ParseWarning(int line, String message, boolean verboseOnly) {}
