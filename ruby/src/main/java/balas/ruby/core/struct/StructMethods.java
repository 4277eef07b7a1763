package balas.ruby.core.struct;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.array.ArrayFiltering;
import balas.ruby.core.array.ArrayReading;
import balas.ruby.core.array.Digging;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Struct. */
@CoreModule("Struct")
public final class StructMethods {
  private StructMethods() {}

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static RubyClass define(
      Context ctx,
      RubyClass self,
      Object[] arguments,
      Keywords keywords,
      @Nullable RubyProc block) {
    Object option = Values.orNil(keywords.allowOnly(ctx, "keyword_init").get(ctx, "keyword_init"));
    boolean named = arguments.length > 0 && !(arguments[0] instanceof RubySymbol);
    List<RubySymbol> names = new ArrayList<>();
    for (int i = named ? 1 : 0; i < arguments.length; i++) {
      names.add(Convert.toSymbol(ctx, arguments[i]));
      if (names.getLast().name.endsWith("=")
          && Character.isJavaIdentifierStart(names.getLast().name.charAt(0))) {
        throw ctx.errors.argumentError("invalid struct member: " + names.getLast());
      }
    }
    Members members = new Members(ctx, names, option == NIL ? NIL : Values.isTruthy(option));
    RubyClass type = RubyClass.create(self);
    members.installIn(ctx, type, StructClassMethods.PATH, true);
    if (named && arguments[0] != NIL) {
      publish(ctx, self, Convert.toStr(ctx, arguments[0]), type);
    }
    return Records.finishClass(ctx, self, type, block);
  }

  private static void publish(Context ctx, RubyClass owner, RubyString text, RubyClass type) {
    RubySymbol name = text.toSymbol();
    if (text.length == 0
        || !Character.isUpperCase(name.name.codePointAt(0))
        || !Records.isIdentifier(ctx, name)) {
      throw ctx.errors.nameError("identifier " + name + " needs to be constant", owner, text);
    } else if (owner.constants.own(name) != null) {
      Warnings.warn(ctx, "redefining constant " + owner + "::" + name);
      owner.constants.remove(name);
    }
    Definitions.setConstant(ctx, owner, name, type, Backtrace.currentLocation(ctx));
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE, intrinsic = Intrinsic.FILL_RECORD)
  public static void initialize(Context ctx, RubyBasicObject self, Arguments arguments) {
    self.checkFrozen(ctx);
    Members members = Members.ofInstance(ctx, self);
    Object[] values = arguments.values;
    boolean byKeyword =
        members.keywordInit == NIL
            ? arguments.keywords && values.length == 1
            : values.length > 0 && Values.isTruthy(members.keywordInit);
    if (byKeyword) {
      if (values.length != 1 || !(values[0] instanceof RubyHash keywords)) {
        throw ctx.errors.wrongArgumentCount(values.length, 0, 0);
      }
      values = arrange(ctx, members, keywords);
    } else if (values.length > members.size()) {
      throw ctx.errors.argumentError("struct size differs");
    }
    members.setAll(self, values);
  }

  private static Object[] arrange(Context ctx, Members members, RubyHash keywords) {
    Object[] values = new Object[members.size()];
    Arrays.fill(values, NIL);
    StringJoiner unknown = new StringJoiner(", ");
    for (int entry = keywords.first(); entry >= 0; entry = keywords.next(entry)) {
      Object value = keywords.valueAt(entry);
      Object key = keywords.keyAt(entry);
      int position = Records.position(ctx, members, key);
      if (position >= 0) {
        values[position] = value;
      } else {
        unknown.add(Values.asString(ctx, key).toString());
      }
    }
    if (unknown.length() > 0) {
      throw ctx.errors.argumentError("unknown keywords: " + unknown);
    }
    return values;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyBasicObject self, Object other) {
    Records.copy(ctx, self, other);
    return self;
  }

  @Builtin("[]")
  public static Object read(Context ctx, RubyBasicObject self, Object key) {
    Members members = Members.ofInstance(ctx, self);
    return members.get(self, existing(ctx, self, members, key));
  }

  @Builtin("[]=")
  public static Object write(Context ctx, RubyBasicObject self, Object key, Object value) {
    Members members = Members.ofInstance(ctx, self);
    int position = existing(ctx, self, members, key);
    self.checkFrozen(ctx);
    members.set(self, position, value);
    return value;
  }

  private static int existing(Context ctx, Object struct, Members members, Object given) {
    Object key =
        given instanceof RubySymbol || given instanceof RubyString
            ? given
            : (Object) Convert.toLong(ctx, given);
    int position = Records.position(ctx, members, key);
    if (position >= 0) {
      return position;
    } else if (key instanceof Long index) {
      String side = index < 0 ? "small" : "large";
      throw ctx.errors.indexError(
          "offset " + index + " too " + side + " for struct(size:" + members.size() + ")");
    }
    throw ctx.errors.nameError("no member '" + key + "' in struct", struct, key);
  }

  @Builtin("dig")
  public static Object dig(Context ctx, RubyBasicObject self, Object key, Object[] keys) {
    Members members = Members.ofInstance(ctx, self);
    int position = Records.position(ctx, members, key);
    return position < 0 ? NIL : Digging.into(ctx, members.get(self, position), keys);
  }

  @Builtin("values_at")
  public static RubyArray valuesAt(Context ctx, RubyBasicObject self, Object[] selectors) {
    RubyArray values = RubyArray.create(ctx);
    for (Object selector : selectors) {
      if (selector instanceof RubyRange) {
        values.addAll(ArrayReading.valuesAt(ctx, toA(ctx, self), new Object[] {selector}));
      } else {
        values.add(read(ctx, self, Convert.toLong(ctx, selector)));
      }
    }
    return values;
  }

  @Builtin({"to_a", "values", "deconstruct"})
  public static RubyArray toA(Context ctx, RubyBasicObject self) {
    return RubyArray.of(ctx, Members.ofInstance(ctx, self).values(self));
  }

  @Builtin("to_h")
  public static RubyHash toH(Context ctx, RubyBasicObject self, @Nullable RubyProc block) {
    return Records.toHash(ctx, self, block);
  }

  @Builtin("deconstruct_keys")
  public static RubyHash deconstructKeys(Context ctx, RubyBasicObject self, Object keys) {
    return Records.deconstructKeys(ctx, self, keys, false);
  }

  @Builtin("members")
  public static RubyArray members(Context ctx, RubyBasicObject self) {
    return StructClassMethods.members(ctx, self.realClass());
  }

  @Builtin({"size", "length"})
  public static long size(Context ctx, RubyBasicObject self) {
    return Members.ofInstance(ctx, self).size();
  }

  @Builtin("each")
  public static Object each(Context ctx, RubyBasicObject self, @Nullable RubyProc block) {
    if (block == null) {
      return enumerator(ctx, self, "each");
    }
    Members members = Members.ofInstance(ctx, self);
    for (int i = 0; i < members.size(); i++) {
      block.call(ctx, members.get(self, i));
    }
    return self;
  }

  @Builtin("each_pair")
  public static Object eachPair(Context ctx, RubyBasicObject self, @Nullable RubyProc block) {
    if (block == null) {
      return enumerator(ctx, self, "each_pair");
    }
    Members members = Members.ofInstance(ctx, self);
    for (int i = 0; i < members.size(); i++) {
      block.call(ctx, RubyArray.of(ctx, members.names.get(i), members.get(self, i)));
    }
    return self;
  }

  @Builtin({"select", "filter"})
  public static Object select(Context ctx, RubyBasicObject self, @Nullable RubyProc block) {
    return block == null
        ? enumerator(ctx, self, "select")
        : ArrayFiltering.keepIf(ctx, toA(ctx, self), block);
  }

  private static Object enumerator(Context ctx, RubyBasicObject struct, String method) {
    return Enumerators.create(ctx, struct, method, Context.NO_ARGUMENTS, c -> size(c, struct));
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyBasicObject self, Object other) {
    return Records.areAlike(ctx, self, other, false);
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyBasicObject self, Object other) {
    return Records.areAlike(ctx, self, other, true);
  }

  @Builtin("hash")
  public static long hash(Context ctx, RubyBasicObject self) {
    return Records.hash(ctx, self);
  }

  @Builtin({"inspect", "to_s"})
  public static RubyString inspect(Context ctx, RubyBasicObject self) {
    return Records.inspect(ctx, self, "struct");
  }
}
