package balas.ruby.embed;

/** What an embedded runtime lacks until {@link Ruby.Builder#grant} gives it. */
public enum Grant {
  /** Every file that the JVM can reach. Uses native access. */
  FILES,
  /** Starting and signalling processes, which can do all that the user can. Uses native access. */
  PROCESSES,
  /** Sockets and name lookup. Uses native access. */
  NETWORK,
  /** A copy of the JVM's environment variables. */
  ENVIRONMENT,
  /** Loading C extensions, which can do all that the process can. Uses native access. */
  EXTENSIONS,
  /** Public Java classes and their members, and through them all that the JVM can do. */
  JAVA
}
