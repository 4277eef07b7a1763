package balas.ruby.capi.bridge;

import balas.ruby.core.memory.Sizing;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An object that wraps a C structure, to which its slot points. */
final class RubyData extends RubyBasicObject implements Sizing.Outside {
  final Handle handle;

  /** What its mark function named in the {@link Sweeper}'s last round. */
  @Nullable Object marked;

  RubyData(Shape shape, Handle handle) {
    super(shape);
    this.handle = handle;
  }

  @Override
  public long bytesOutside(Context ctx) {
    Bridge bridge = Bridge.of(ctx);
    long[] size = {0};
    Call.enter(
        ctx,
        bridge,
        Extension.UNKNOWN,
        c -> size[0] = c.call(bridge.edge.entry(Shared.EDGE_SIZE_DATA), c.value(this)));
    return size[0];
  }
}
