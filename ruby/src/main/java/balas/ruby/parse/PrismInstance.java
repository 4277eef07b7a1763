package balas.ruby.parse;

import balas.ruby.host.Wasm;

/** Prism's C API. After any exception its memory may be corrupt, and it must be dropped. */
final class PrismInstance {
  private final Wasm prism;

  PrismInstance(Wasm prism) {
    this.prism = prism;
  }

  /** The serialized tree, which includes any errors. */
  byte[] parse(byte[] source, byte[] options) {
    int sourcePointer = copyIn(source);
    int optionsPointer = copyIn(options);
    int buffer = call("pm_buffer_new");
    call("pm_serialize_parse", buffer, sourcePointer, source.length, optionsPointer);
    byte[] tree = prism.read(call("pm_buffer_value", buffer), call("pm_buffer_length", buffer));
    call("pm_buffer_free", buffer);
    call("free", optionsPointer);
    call("free", sourcePointer);
    return tree;
  }

  private int copyIn(byte[] bytes) {
    int pointer = call("calloc", 1, bytes.length + 1L);
    prism.write(pointer, bytes);
    return pointer;
  }

  private int call(String function, long... arguments) {
    return prism.call(function, arguments);
  }
}
