package balas.ruby.capi.bridge;

/** Serves C's requests. The processor writes the one implementation. */
public interface Server {
  /** The arguments follow the first word at {@code words}. */
  long serve(Caller c, int request, long words);
}
