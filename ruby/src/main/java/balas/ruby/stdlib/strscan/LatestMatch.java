package balas.ruby.stdlib.strscan;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of StringScanner that tell of its latest match. */
@CoreModule("StringScanner")
public final class LatestMatch {
  private LatestMatch() {}

  @Builtin("matched?")
  public static boolean hasMatched(Scanner self) {
    return self.groups != null;
  }

  @Builtin("matched")
  public static @Nullable RubyString matched(Context ctx, Scanner self) {
    return group(ctx, self, 0);
  }

  @Builtin("matched_size")
  public static Object matchedSize(Scanner self) {
    return self.groups == null ? NIL : (Object) ((long) self.groups[1] - self.groups[0]);
  }

  @Builtin("size")
  public static Object size(Scanner self) {
    return self.groups == null ? NIL : (Object) (self.groups.length / 2L);
  }

  @Builtin("pre_match")
  public static @Nullable RubyString before(Context ctx, Scanner self) {
    return self.groups == null ? null : self.between(ctx, 0, self.groups[0]);
  }

  @Builtin("post_match")
  public static @Nullable RubyString after(Context ctx, Scanner self) {
    return self.groups == null ? null : self.between(ctx, self.groups[1], Integer.MAX_VALUE);
  }

  @Builtin("[]")
  public static @Nullable RubyString at(Context ctx, Scanner self, Object key) {
    if (self.groups == null) {
      return null;
    } else if (!(key instanceof RubySymbol || key instanceof RubyString)) {
      return group(ctx, self, Convert.toLong(ctx, key));
    }
    int[] numbers = names(ctx, self).get(Convert.toSymbol(ctx, key));
    if (numbers == null) {
      throw ctx.errors.indexError("undefined group name reference: " + key);
    }
    return lastMatched(ctx, self, numbers);
  }

  @Builtin("captures")
  public static @Nullable RubyArray captures(Context ctx, Scanner self) {
    int[] groups = self.groups;
    if (groups == null) {
      return null;
    }
    RubyArray captures = RubyArray.create(ctx);
    for (int number = 1; number < groups.length / 2; number++) {
      captures.add(Values.orNil(group(ctx, self, number)));
    }
    return captures;
  }

  @Builtin("values_at")
  public static @Nullable RubyArray valuesAt(Context ctx, Scanner self, Object[] keys) {
    if (self.groups == null) {
      return null;
    }
    RubyArray values = RubyArray.create(ctx);
    for (Object key : keys) {
      values.add(Values.orNil(at(ctx, self, key)));
    }
    return values;
  }

  @Builtin("named_captures")
  public static RubyHash namedCaptures(Context ctx, Scanner self) {
    RubyHash captures = RubyHash.create(ctx);
    for (Map.Entry<RubySymbol, int[]> entry : names(ctx, self).entrySet()) {
      Object text = Values.orNil(lastMatched(ctx, self, entry.getValue()));
      captures.put(ctx, RubyString.of(ctx, entry.getKey()), text);
    }
    return captures;
  }

  private static Map<RubySymbol, int[]> names(Context ctx, Scanner self) {
    return self.regexp == null ? Map.of() : self.regexp.groupsByName(ctx);
  }

  private static @Nullable RubyString lastMatched(Context ctx, Scanner self, int[] numbers) {
    RubyString text = null;
    for (int i = numbers.length - 1; i >= 0 && text == null; i--) {
      text = group(ctx, self, numbers[i]);
    }
    return text;
  }

  private static @Nullable RubyString group(Context ctx, Scanner self, long index) {
    int[] groups = self.groups;
    if (groups == null) {
      return null;
    }
    long number = index < 0 ? index + groups.length / 2 : index;
    return number < 0 || number >= groups.length / 2
        ? null
        : self.between(ctx, groups[2 * (int) number], groups[2 * (int) number + 1]);
  }
}
