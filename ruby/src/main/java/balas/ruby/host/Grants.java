package balas.ruby.host;

/** Which parts of the system are open to a runtime. */
public record Grants(
    boolean files, boolean processes, boolean network, boolean environment, boolean extensions) {
  static final Grants ALL = new Grants(true, true, true, true, true);
  static final Grants NONE = new Grants(false, false, false, false, false);

  /** Starting a program takes a search for its file. */
  boolean lookups() {
    return files || processes;
  }

  /** Whether anything is open that takes descriptors, and so the C library. */
  boolean descriptors() {
    return files || processes || network;
  }
}
