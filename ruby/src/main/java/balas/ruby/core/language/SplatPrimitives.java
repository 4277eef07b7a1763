package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Splats, block arguments and multiple assignment. */
public final class SplatPrimitives {
  private SplatPrimitives() {}

  /** What {@code *value} spreads, which may be the value itself. */
  @Primitive(value = "splat", intrinsic = Intrinsic.AS_ARRAY)
  public static RubyArray splat(Context ctx, Object value) {
    if (value == NIL) {
      return RubyArray.create(ctx);
    }
    RubyArray array = Convert.tryConvert(ctx, value, RubyArray.class, "Array", Names.TO_A);
    return array != null ? array : RubyArray.of(ctx, value);
  }

  @Primitive(value = "splat_copy", intrinsic = Intrinsic.SPLAT_COPY)
  public static Object splatCopy(Context ctx, Object value) {
    return splat(ctx, value).copy(ctx);
  }

  @Primitive("array_concat")
  public static Object concat(Context ctx, RubyArray array, Object splatted) {
    array.addAll(splat(ctx, splatted));
    return array;
  }

  @Primitive("array_push_keywords")
  public static Object pushKeywords(RubyArray array, RubyHash keywords) {
    if (keywords.size() > 0) {
      array.add(keywords);
    }
    return array;
  }

  /** The array that a multiple assignment takes apart. */
  @Primitive(value = "destructure", intrinsic = Intrinsic.AS_ARRAY)
  public static Object destructure(Context ctx, Object value) {
    RubyArray array = Convert.tryAry(ctx, value);
    return array != null ? array : RubyArray.of(ctx, value);
  }

  @Primitive(value = "array_middle", effect = Effect.READS)
  public static Object middle(Context ctx, RubyArray array, int leading, int trailing) {
    int from = Math.min(leading, array.size);
    return array.slice(
        ctx.classes.array.bareShape, from, Math.max(0, array.size - trailing - from));
  }

  @Primitive(value = "array_trailing", effect = Effect.READS)
  public static Object trailing(RubyArray array, int leading, int trailing, int index) {
    return array.at((long) Math.max(leading, array.size - trailing) + index);
  }

  /** What a {@code for} with several variables takes apart, of the values yielded. */
  @Primitive(value = "sole_or_all", effect = Effect.READS)
  public static Object soleOrAll(RubyArray values) {
    return values.size == 1 ? values.get(0) : values;
  }

  @Primitive(value = "to_block", intrinsic = Intrinsic.TO_BLOCK)
  public static @Nullable Object toBlock(Context ctx, Object value) {
    RubyProc block = Convert.toBlock(ctx, value);
    if (block instanceof BlockProc written) {
      written.passedOn = true;
    }
    return block;
  }
}
