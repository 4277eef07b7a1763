package balas.ruby.core.format;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/**
 * The {@code p} and {@code P} directives. Strings have no addresses here, so a pointer is a number
 * that only the packed string, which remembers the targets, can resolve.
 */
final class Pointers {
  private static final RubySymbol TARGETS = RubySymbol.of("pointer_targets");
  private static final int ALIGNMENT = 8;

  private Pointers() {}

  static long register(Context ctx, RubyString packed, RubyString target) {
    RubyArray targets =
        packed.getField(TARGETS) instanceof RubyArray known ? known : RubyArray.create(ctx);
    targets.add(target);
    packed.setField(TARGETS, targets);
    return (long) ALIGNMENT * targets.size;
  }

  static RubyString resolve(Context ctx, RubyString packed, long pointer) {
    if (!(packed.getField(TARGETS) instanceof RubyArray targets)) {
      throw ctx.errors.argumentError("no associated pointer");
    } else if (pointer > 0
        && pointer % ALIGNMENT == 0
        && targets.at(pointer / ALIGNMENT - 1) instanceof RubyString target) {
      return target;
    }
    throw ctx.errors.argumentError("non associated pointer");
  }
}
