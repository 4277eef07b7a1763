package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import balas.ruby.host.Wasm;

/** Prism's C API. After any exception its memory may be corrupt, and it must be dropped. */
final class PrismInstance {
  /** Work that any instance can do, and that may be begun again on another. */
  interface Job<T> {
    T runOn(PrismInstance prism);
  }

  private static final int LARGE_RESULT = 1 << 20;

  private final Wasm prism;
  private boolean grown;

  PrismInstance(Wasm prism) {
    this.prism = prism;
  }

  /** Whether a large result has made its memory grow. */
  boolean hasGrown() {
    return grown;
  }

  /** The serialized tree, which includes any errors. */
  byte[] parse(byte[] source, byte[] options) {
    return serialize("pm_serialize_parse", source, options);
  }

  /** The serialized tokens, and what else is no part of the tree. */
  byte[] lex(byte[] source, byte[] options) {
    return serialize("pm_serialize_lex", source, options);
  }

  String tokenName(int type) {
    int name = call("pm_token_type", type);
    return new String(prism.read(name, call("strlen", name)), US_ASCII);
  }

  /** The tree with all its fields, as {@link FullTreeReader} gives it. */
  Object parseFully(byte[] source, byte[] packedOptions) {
    int sourcePointer = copyIn(source);
    int packed = copyIn(packedOptions);
    int options = call("pm_options_new");
    call("pm_options_read", options, packed);
    int arena = call("pm_arena_new");
    int parser = call("pm_parser_new", arena, sourcePointer, source.length, options);
    int root = call("pm_parse", parser);
    int buffer = call("pm_buffer_new");
    call("pm_dump_json", buffer, parser, root);
    Object tree = new FullTreeReader(take(buffer), prism).node(root);
    call("pm_parser_free", parser);
    call("pm_arena_free", arena);
    call("pm_options_free", options);
    call("free", packed);
    call("free", sourcePointer);
    return tree;
  }

  private byte[] serialize(String function, byte[] source, byte[] options) {
    int sourcePointer = copyIn(source);
    int optionsPointer = copyIn(options);
    int buffer = call("pm_buffer_new");
    call(function, buffer, sourcePointer, source.length, optionsPointer);
    call("free", optionsPointer);
    call("free", sourcePointer);
    return take(buffer);
  }

  private byte[] take(int buffer) {
    byte[] bytes = prism.read(call("pm_buffer_value", buffer), call("pm_buffer_length", buffer));
    call("pm_buffer_free", buffer);
    grown |= bytes.length >= LARGE_RESULT;
    return bytes;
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
