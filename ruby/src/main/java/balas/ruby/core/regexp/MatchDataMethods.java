package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.array.ArrayReading;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.StringInspection;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of MatchData. */
@CoreModule("MatchData")
public final class MatchDataMethods {
  private MatchDataMethods() {}

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyMatchData initializeCopy(Context ctx, RubyMatchData self, Object original) {
    self.checkFrozen(ctx);
    if (!(original instanceof RubyMatchData other)) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    self.copyFrom(other);
    return self;
  }

  @Builtin("[]")
  public static Object at(
      Context ctx, RubyMatchData self, Object reference, @Nullable Object length) {
    if ((length != null && length != NIL) || reference instanceof RubyRange) {
      return ArrayReading.read(ctx, toA(ctx, self), reference, length == NIL ? null : length);
    }
    return self.group(ctx, self.numberOf(ctx, reference));
  }

  @Builtin("values_at")
  public static RubyArray valuesAt(Context ctx, RubyMatchData self, Object[] references) {
    RubyArray values = RubyArray.create(ctx);
    for (Object reference : references) {
      if (reference instanceof RubyRange) {
        values.addAll(ArrayReading.valuesAt(ctx, toA(ctx, self), new Object[] {reference}));
      } else {
        values.add(self.group(ctx, self.numberOf(ctx, reference)));
      }
    }
    return values;
  }

  @Builtin("to_a")
  public static RubyArray toA(Context ctx, RubyMatchData self) {
    return self.groupsFrom(ctx, 0);
  }

  @Builtin({"captures", "deconstruct"})
  public static RubyArray captures(Context ctx, RubyMatchData self) {
    return self.groupsFrom(ctx, 1);
  }

  @Builtin("named_captures")
  public static RubyHash namedCaptures(Context ctx, RubyMatchData self, Keywords keywords) {
    return byName(
        ctx, self, keywords.allowOnly(ctx, "symbolize_names").flag(ctx, "symbolize_names", false));
  }

  private static RubyHash byName(Context ctx, RubyMatchData match, boolean symbols) {
    RubyHash captures = RubyHash.create(ctx);
    for (Map.Entry<RubySymbol, int[]> entry : match.groupsByName(ctx).entrySet()) {
      Object key =
          symbols
              ? entry.getKey()
              : match.regexp(ctx).pattern(ctx).nameAsString(ctx, entry.getKey());
      captures.put(ctx, key, match.group(ctx, match.choose(entry.getValue())));
    }
    return captures;
  }

  @Builtin("deconstruct_keys")
  public static RubyHash deconstructKeys(Context ctx, RubyMatchData self, Object keys) {
    if (keys == NIL) {
      return byName(ctx, self, true);
    }
    if (!(keys instanceof RubyArray wanted)) {
      throw ctx.errors.wrongType(keys, "Array");
    }
    Map<RubySymbol, int[]> named = self.groupsByName(ctx);
    RubyHash captures = RubyHash.create(ctx);
    for (int i = 0; i < wanted.size && wanted.size <= named.size(); i++) {
      if (!(wanted.get(i) instanceof RubySymbol name)) {
        throw ctx.errors.wrongType(wanted.get(i), "Symbol");
      }
      int[] groups = named.get(name);
      if (groups == null) {
        break;
      }
      captures.put(ctx, name, self.group(ctx, self.choose(groups)));
    }
    return captures;
  }

  @Builtin("names")
  public static RubyArray names(Context ctx, RubyMatchData self) {
    return RegexpMethods.names(ctx, self.regexp(ctx));
  }

  @Builtin("regexp")
  public static RubyRegexp regexp(Context ctx, RubyMatchData self) {
    return self.regexp(ctx);
  }

  @Builtin("string")
  public static RubyString string(RubyMatchData self) {
    return self.subject;
  }

  @Builtin({"size", "length"})
  public static int size(RubyMatchData self) {
    return self.size();
  }

  @Builtin("to_s")
  public static Object toS(Context ctx, RubyMatchData self) {
    return self.group(ctx, 0);
  }

  @Builtin("pre_match")
  public static RubyString preMatch(Context ctx, RubyMatchData self) {
    return self.before(ctx);
  }

  @Builtin("post_match")
  public static RubyString postMatch(Context ctx, RubyMatchData self) {
    return self.after(ctx);
  }

  @Builtin("match")
  public static Object match(Context ctx, RubyMatchData self, Object reference) {
    return self.group(ctx, existing(ctx, self, reference));
  }

  @Builtin("match_length")
  public static Object matchLength(Context ctx, RubyMatchData self, Object reference) {
    return match(ctx, self, reference) instanceof RubyString text
        ? (long) Characters.length(text)
        : NIL;
  }

  @Builtin("begin")
  public static Object begin(Context ctx, RubyMatchData self, Object reference) {
    return index(self, self.begin(existing(ctx, self, reference)));
  }

  @Builtin("end")
  public static Object end(Context ctx, RubyMatchData self, Object reference) {
    return index(self, self.end(existing(ctx, self, reference)));
  }

  @Builtin("offset")
  public static RubyArray offset(Context ctx, RubyMatchData self, Object reference) {
    int group = existing(ctx, self, reference);
    return RubyArray.of(ctx, index(self, self.begin(group)), index(self, self.end(group)));
  }

  @Builtin("bytebegin")
  public static Object byteBegin(Context ctx, RubyMatchData self, Object reference) {
    return orNil(self.begin(existing(ctx, self, reference)));
  }

  @Builtin("byteend")
  public static Object byteEnd(Context ctx, RubyMatchData self, Object reference) {
    return orNil(self.end(existing(ctx, self, reference)));
  }

  @Builtin("byteoffset")
  public static RubyArray byteOffset(Context ctx, RubyMatchData self, Object reference) {
    int group = existing(ctx, self, reference);
    return RubyArray.of(ctx, orNil(self.begin(group)), orNil(self.end(group)));
  }

  @Builtin({"==", "eql?"})
  public static boolean isEqual(Context ctx, RubyMatchData self, Object other) {
    return other instanceof RubyMatchData that
        && Arrays.equals(self.offsets, that.offsets)
        && self.subject.contentEquals(that.subject)
        && RegexpMethods.isEqual(ctx, self.regexp(ctx), that.regexp(ctx));
  }

  @Builtin("hash")
  public static int hash(Context ctx, RubyMatchData self) {
    return 31 * (31 * self.subject.contentHash() + RegexpMethods.hash(ctx, self.regexp(ctx)))
        + Arrays.hashCode(self.offsets);
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyMatchData self) {
    RubySymbol[] names = new RubySymbol[self.size()];
    for (Map.Entry<RubySymbol, int[]> entry : self.groupsByName(ctx).entrySet()) {
      for (int group : entry.getValue()) {
        names[group] = entry.getKey();
      }
    }
    RubyString text = RubyString.of(ctx, "#<" + self.realClass().displayName());
    for (int group = 0; group < self.size(); group++) {
      text.append(
          ctx,
          RubyString.of(
              ctx, group == 0 ? " " : " " + (names[group] != null ? names[group] : group) + ":"));
      text.append(
          ctx,
          self.group(ctx, group) instanceof RubyString captured
              ? StringInspection.inspect(ctx, captured)
              : RubyString.of(ctx, "nil"));
    }
    text.appendAscii(">");
    return text;
  }

  private static int existing(Context ctx, RubyMatchData match, Object reference) {
    int group = match.numberOf(ctx, reference);
    if (group < 0 || group >= match.size()) {
      throw ctx.errors.indexError("index " + group + " out of matches");
    }
    return group;
  }

  private static Object index(RubyMatchData match, int offset) {
    return offset < 0 ? NIL : (long) Characters.indexAt(match.subject, offset);
  }

  static Object orNil(int position) {
    return position < 0 ? NIL : (long) position;
  }
}
