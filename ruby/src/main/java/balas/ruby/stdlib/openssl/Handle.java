package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import java.util.ArrayList;
import java.util.List;

/** An object of the library, which is freed once this is collected. */
final class Handle extends RubyBasicObject {
  final NativeType type;

  /** Zero once a callback that was lent the object has returned. */
  long address;

  /** What the object points to without owning it. */
  private List<Object> kept = List.of();

  Handle(Context ctx, NativeType type, long address) {
    super(ctx.classes.object.bareShape);
    this.type = type;
    this.address = address;
  }

  static Handle owning(Context ctx, NativeType type, long address) {
    Handle handle = new Handle(ctx, type, address);
    Ownership.grant(handle);
    return handle;
  }

  void keep(Object other) {
    kept = kept.isEmpty() ? new ArrayList<>() : kept;
    kept.add(other);
  }
}
