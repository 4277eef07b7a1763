package balas.ruby.core.struct;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.array.ArrayComparison;
import balas.ruby.core.array.Inspector;
import balas.ruby.core.array.Recursion;
import balas.ruby.core.hash.HashConversion;
import balas.ruby.core.string.StringInspection;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What instances of Struct and of Data do alike. */
final class Records {
  private Records() {}

  /** Runs the hook and the block that follow the making of a class. */
  static RubyClass finishClass(
      Context ctx, RubyClass parent, RubyClass type, @Nullable RubyProc block) {
    ctx.send(parent, Names.INHERITED, type);
    if (block != null) {
      Dispatch.find(ctx, ctx.classes.module, RubySymbol.of("module_exec"))
          .call1(ctx, type, block, type);
    }
    return type;
  }

  static void copy(Context ctx, RubyBasicObject target, Object source) {
    if (target != source) {
      target.checkFrozen(ctx);
      if (!(source instanceof RubyBasicObject that) || that.realClass() != target.realClass()) {
        throw ctx.errors.typeError("initialize_copy should take same class object");
      }
      Members members = Members.ofInstance(ctx, target);
      members.setAll(target, members.values(that));
    }
  }

  static boolean areAlike(Context ctx, RubyBasicObject record, Object other, boolean strict) {
    if (record == other) {
      return true;
    } else if (!(other instanceof RubyBasicObject that) || that.realClass() != record.realClass()) {
      return false;
    } else {
      Members members = Members.ofInstance(ctx, record);
      RubyArray mine = general(ctx, members.values(record));
      RubyArray theirs = general(ctx, members.values(that));
      BooleanSupplier comparison = () -> ArrayComparison.elementsMatch(ctx, mine, theirs, strict);
      return ArrayComparison.isFlat(mine)
          ? comparison.getAsBoolean()
          : Recursion.compare(ctx, strict ? "eql?" : "==", record, that, comparison);
    }
  }

  static long hash(Context ctx, RubyBasicObject record) {
    RubyArray values = general(ctx, Members.ofInstance(ctx, record).values(record));
    long contents =
        ArrayComparison.isFlat(values)
            ? ArrayComparison.hashElements(ctx, values)
            : Recursion.hash(ctx, () -> ArrayComparison.hashElements(ctx, values));
    return Recursion.mix(contents, Values.identityHash(record.realClass()));
  }

  private static RubyArray general(Context ctx, Object[] values) {
    return new RubyArray(ctx.classes.array.bareShape, values, values.length, null);
  }

  static RubyHash toHash(Context ctx, RubyBasicObject record, @Nullable RubyProc block) {
    Members members = Members.ofInstance(ctx, record);
    RubyHash hash = RubyHash.create(ctx);
    for (int i = 0; i < members.size(); i++) {
      hash.put(ctx, members.names.get(i), members.get(record, i));
    }
    return HashConversion.toH(ctx, hash, block);
  }

  /** The member that a name or a position selects, or -1. */
  static int position(Context ctx, Members members, Object key) {
    if (key instanceof RubySymbol || key instanceof RubyString) {
      return members.indexOf(key);
    }
    long index = Convert.toLong(ctx, key);
    long position = index < 0 ? index + members.size() : index;
    return position >= 0 && position < members.size() ? (int) position : -1;
  }

  /** A key that must be a name: a Symbol, or else a String. */
  static Object toName(Context ctx, Object key) {
    RubyString text = Convert.tryStr(ctx, key);
    return text != null ? text : Convert.toSymbol(ctx, key);
  }

  static RubyHash deconstructKeys(
      Context ctx, RubyBasicObject record, Object wanted, boolean onlyNames) {
    if (wanted == NIL) {
      return toHash(ctx, record, null);
    }
    if (!(wanted instanceof RubyArray keys)) {
      throw ctx.errors.typeError(
          "wrong argument type " + ctx.classOf(wanted) + " (expected Array or nil)");
    }
    Members members = Members.ofInstance(ctx, record);
    RubyHash found = RubyHash.create(ctx);
    for (int i = 0; i < keys.size && keys.size <= members.size(); i++) {
      Object key = onlyNames ? toName(ctx, keys.get(i)) : keys.get(i);
      int position = position(ctx, members, key);
      if (position < 0) {
        break;
      }
      found.put(ctx, key, members.get(record, position));
    }
    return found;
  }

  /** {@code kind} is "struct" or "data". */
  static RubyString inspect(Context ctx, RubyBasicObject record, String kind) {
    Members members = Members.ofInstance(ctx, record);
    String name = record.realClass().displayName();
    return Inspector.describe(
        ctx,
        record,
        "#<" + kind + " " + name + ":...>",
        out -> {
          boolean named = !name.startsWith("#");
          out.string(RubyString.of(ctx, "#<" + kind + " " + (named ? name : "")));
          for (int i = 0; i < members.size(); i++) {
            out.text(i > 0 ? ", " : named ? " " : "");
            out.string(label(ctx, members.names.get(i))).text("=").value(members.get(record, i));
          }
          out.text(">");
        });
  }

  private static RubyString label(Context ctx, RubySymbol member) {
    return isIdentifier(ctx, member)
        ? RubyString.of(ctx, member)
        : StringInspection.inspect(ctx, member);
  }

  static boolean isIdentifier(Context ctx, RubySymbol name) {
    return name.name.chars().allMatch(c -> c > 127 || c == '_' || Character.isLetterOrDigit(c))
        && StringInspection.isBare(ctx, name);
  }
}
