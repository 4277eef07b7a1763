package balas.ruby.core.hash;

import balas.ruby.core.array.ArrayNesting;
import balas.ruby.core.array.Inspector;
import balas.ruby.core.string.StringInspection;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** A hash as an array, a proc or text. */
@CoreModule("Hash")
public final class HashConversion {
  private HashConversion() {}

  @Builtin(value = "keys", effect = Effect.READS)
  public static RubyArray keys(Context ctx, RubyHash self) {
    Object[] keys = new Object[self.size()];
    for (int entry = self.first(), i = 0; entry >= 0; entry = self.next(entry)) {
      keys[i++] = self.keyAt(entry);
    }
    return RubyArray.of(ctx, keys);
  }

  @Builtin(value = "values", effect = Effect.READS)
  public static RubyArray values(Context ctx, RubyHash self) {
    Object[] values = new Object[self.size()];
    for (int entry = self.first(), i = 0; entry >= 0; entry = self.next(entry)) {
      values[i++] = self.valueAt(entry);
    }
    return RubyArray.of(ctx, values);
  }

  @Builtin(value = "to_a", effect = Effect.READS)
  public static RubyArray toA(Context ctx, RubyHash self) {
    Object[] pairs = new Object[self.size()];
    for (int entry = self.first(), i = 0; entry >= 0; entry = self.next(entry)) {
      pairs[i++] = RubyArray.of(ctx, self.keyAt(entry), self.valueAt(entry));
    }
    return RubyArray.of(ctx, pairs);
  }

  @Builtin("flatten")
  public static RubyArray flatten(Context ctx, RubyHash self, @Nullable Object depth) {
    long levels = depth == null ? 1 : Convert.toInt(ctx, depth);
    return ArrayNesting.flatten(ctx, toA(ctx, self), levels);
  }

  @Builtin(value = "to_hash", effect = Effect.READS)
  public static RubyHash toHash(RubyHash self) {
    return self;
  }

  @Builtin(value = "deconstruct_keys", effect = Effect.READS)
  public static RubyHash deconstructKeys(RubyHash self, Object keys) {
    return self;
  }

  @Builtin("to_h")
  public static RubyHash toH(Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return self.realClass() == ctx.classes.hash
          ? self
          : HashCreation.replace(ctx, RubyHash.create(ctx), self);
    }
    RubyHash result = RubyHash.create(ctx);
    HashIteration.each(
        self,
        (key, value) -> {
          Object element = block.call(ctx, key, value);
          RubyArray pair = Convert.tryAry(ctx, element);
          if (pair == null) {
            throw ctx.errors.typeError(
                "wrong element type " + Values.typeName(ctx, element) + " (expected array)");
          } else if (pair.size != 2) {
            throw ctx.errors.argumentError(
                "element has wrong array length (expected 2, was " + pair.size + ")");
          }
          result.put(ctx, pair.get(0), pair.get(1));
        });
    return result;
  }

  @Builtin("to_proc")
  public static RubyProc toProc(Context ctx, RubyHash self) {
    return new NativeProc(
        ctx.classes.proc.bareShape,
        1,
        true,
        (caller, arguments, block) -> {
          if (arguments.values.length != 1) {
            throw caller.errors.wrongArgumentCount(arguments.values.length, 1, 1);
          }
          return HashAccess.read(caller, self, arguments.values[0]);
        });
  }

  @Builtin({"inspect", "to_s"})
  public static RubyString inspect(Context ctx, RubyHash self) {
    return Inspector.describe(
        ctx,
        self,
        "{...}",
        out -> {
          out.text("{");
          boolean[] first = {true};
          HashIteration.each(
              self,
              (key, value) -> {
                out.text(first[0] ? "" : ", ");
                first[0] = false;
                if (key instanceof RubySymbol symbol) {
                  out.string(label(ctx, symbol)).text(": ").value(value);
                } else {
                  out.value(key).text(" => ").value(value);
                }
              });
          out.text("}");
        });
  }

  /** A symbol as it is written before a colon: in quotes, unless it reads as an identifier. */
  private static RubyString label(Context ctx, RubySymbol symbol) {
    RubyString name = RubyString.of(ctx, symbol);
    boolean plain =
        StringInspection.isBare(ctx, symbol)
            && "@$!".indexOf(name.byteAt(0)) < 0
            && (!symbol.text.ascii || "+-*/`%^&|]<=>~@".indexOf(name.byteAt(name.length - 1)) < 0)
            && name.byteAt(name.length - 1) != '=';
    return plain ? name : StringInspection.inspect(ctx, name);
  }
}
