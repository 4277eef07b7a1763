package balas.ruby.host;

/** A running WebAssembly module, for one thread at a time. After a {@link Trap} it is of no use. */
public interface Wasm {
  /** The module has met a limit or a fault, and its memory may be corrupt. */
  final class Trap extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Trap(String message) {
      super(message, null, false, false);
    }
  }

  /** Calls an exported function of up to four 32-bit integers. */
  int call(String function, long... arguments);

  void write(int address, byte[] bytes);

  byte[] read(int address, int length);

  /** Gives back what the collector would not. */
  default void close() {}
}
