package balas.ruby.stdlib.openssl;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;

/**
 * A type whose objects stay in the library, each behind a {@link Handle}.
 *
 * @param destructor zero if its objects last for ever
 * @param copier a function that copies one or, if it {@code counts}, adds a reference; or zero
 */
record Opaque(String name, long destructor, long copier, boolean counts) implements NativeType {
  /** Where an object of a class of OpenSSL has its handle. */
  private static final RubySymbol FIELD = RubySymbol.of("__handle");

  Handle handleOf(Context ctx, Object value) {
    Object held =
        value instanceof RubyBasicObject object && !(value instanceof Handle)
            ? object.getField(FIELD)
            : value;
    if (!(held instanceof Handle handle) || handle.type != this) {
      throw ctx.errors.wrongType(value, "OpenSSL/" + name);
    } else if (handle.address == 0) {
      throw ctx.errors.runtimeError(name + " is out of scope");
    }
    return handle;
  }

  @Override
  public long lend(Call call, Object value) {
    return call.hold(handleOf(call.ctx, value)).address;
  }

  @Override
  public long duplicate(long address) {
    if (copier == 0) {
      return destructor == 0 ? address : 0;
    }
    long copy = Libssl.call(copier, address);
    return counts ? address : copy;
  }

  @Override
  public void free(long address) {
    if (destructor != 0) {
      Libssl.call(destructor, address);
    }
  }

  @Override
  public Object view(Call call, long address) {
    return adopt(call, call.check(duplicate(address)));
  }

  Handle share(Call call, long address) {
    Libssl.call(name.concat("_up_ref"), address);
    return adopt(call, address);
  }

  @Override
  public Handle adopt(Call call, long address) {
    return destructor == 0
        ? call.tieToArguments(new Handle(call.ctx, this, address))
        : Handle.owning(call.ctx, this, address);
  }
}
