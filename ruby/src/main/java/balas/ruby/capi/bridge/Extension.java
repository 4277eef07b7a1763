package balas.ruby.capi.bridge;

/**
 * A loaded file. Its methods get their caller's frame only if some code in it has a use for one.
 */
public record Extension(String path, boolean usesFrames) {
  /** For mark and free functions, whose file is not known. */
  static final Extension UNKNOWN = new Extension("a mark or free function", false);
}
