package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.value.RubyArray;

/** OpenSSL's list, which is an Array to Ruby. */
record StackOf(NativeType element) implements NativeType {
  private static long[] elements(long stack) {
    long[] elements = new long[Math.max((int) Libssl.call("OPENSSL_sk_num", stack), 0)];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = Libssl.call("OPENSSL_sk_value", stack, i);
    }
    return elements;
  }

  @Override
  public long lend(Call call, Object value) {
    if (!(value instanceof RubyArray array)) {
      throw call.ctx.errors.wrongType(value, "Array");
    }
    long stack = call.scratch.freeLater("OPENSSL_sk_free", Libssl.call("OPENSSL_sk_new_null"));
    for (Object each : array.toArray()) {
      Libssl.call("OPENSSL_sk_push", stack, element.lend(call, each));
    }
    return stack;
  }

  @Override
  public long duplicate(long address) {
    long stack = Libssl.call("OPENSSL_sk_new_null");
    for (long each : elements(address)) {
      long copy = element.duplicate(each);
      if (copy == 0) {
        free(stack);
        return 0;
      }
      Libssl.call("OPENSSL_sk_push", stack, copy);
    }
    return stack;
  }

  @Override
  public void free(long address) {
    for (long each : elements(address)) {
      element.free(each);
    }
    Libssl.call("OPENSSL_sk_free", address);
  }

  @Override
  public Object view(Call call, long address) {
    RubyArray array = RubyArray.create(call.ctx);
    for (long each : elements(address)) {
      array.add(element.view(call, each));
    }
    return array;
  }
}
