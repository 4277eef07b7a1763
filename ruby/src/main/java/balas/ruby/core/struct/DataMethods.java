package balas.ruby.core.struct;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.hash.HashTransforms;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Data. */
@CoreModule("Data")
public final class DataMethods {
  private DataMethods() {}

  @Builtin(value = "define", kind = Builtin.Kind.SINGLETON)
  public static RubyClass define(
      Context ctx, RubyClass self, Object[] arguments, @Nullable RubyProc block) {
    List<RubySymbol> names = new ArrayList<>();
    for (Object argument : arguments) {
      RubySymbol name = Convert.toSymbol(ctx, argument);
      if (name.name.endsWith("=")) {
        throw ctx.errors.argumentError("invalid data member: " + name);
      }
      names.add(name);
    }
    RubyClass type = RubyClass.create(self);
    new Members(ctx, names, NIL).installIn(ctx, type, DataClassMethods.PATH, false);
    type.metaClass().methods.put(new UndefinedMethod(type.metaClass(), RubySymbol.of("define")));
    return Records.finishClass(ctx, self, type, block);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE, intrinsic = Intrinsic.FILL_RECORD)
  public static void initialize(Context ctx, RubyBasicObject self, Object[] arguments) {
    self.checkFrozen(ctx);
    Members members = Members.ofInstance(ctx, self);
    if (arguments.length > 1 || (arguments.length == 1 && !(arguments[0] instanceof RubyHash))) {
      throw ctx.errors.wrongArgumentCount(arguments.length, members.size(), members.size());
    }
    Object[] values = new Object[members.size()];
    List<Object> unknown = new ArrayList<>();
    if (arguments.length == 1 && arguments[0] instanceof RubyHash keywords) {
      for (int entry = keywords.first(); entry >= 0; entry = keywords.next(entry)) {
        Object value = keywords.valueAt(entry);
        Object key = Records.toName(ctx, keywords.keyAt(entry));
        int position = Records.position(ctx, members, key);
        if (position < 0) {
          unknown.add(key);
        } else {
          values[position] = value;
        }
      }
    }
    List<Object> missing = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      if (values[i] == null) {
        missing.add(members.names.get(i));
      }
    }
    if (!missing.isEmpty()) {
      throw ctx.errors.keywordError("missing", missing);
    } else if (!unknown.isEmpty()) {
      throw ctx.errors.keywordError("unknown", unknown);
    }
    members.setAll(self, values);
    self.freeze();
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, RubyBasicObject self, Object other) {
    Records.copy(ctx, self, other);
    self.freeze();
    return self;
  }

  @Builtin("with")
  public static Object with(Context ctx, RubyBasicObject self, Keywords changes) {
    if (changes.hash == null) {
      return self;
    }
    RubyHash keywords = toH(ctx, self, null);
    HashTransforms.update(ctx, keywords, new Object[] {changes.hash}, null);
    return DataClassMethods.create(
        ctx, self.realClass(), new Arguments(new Object[] {keywords}, true), null);
  }

  @Builtin("deconstruct")
  public static RubyArray deconstruct(Context ctx, RubyBasicObject self) {
    return StructMethods.toA(ctx, self);
  }

  @Builtin("to_h")
  public static RubyHash toH(Context ctx, RubyBasicObject self, @Nullable RubyProc block) {
    return Records.toHash(ctx, self, block);
  }

  @Builtin("deconstruct_keys")
  public static RubyHash deconstructKeys(Context ctx, RubyBasicObject self, Object keys) {
    return Records.deconstructKeys(ctx, self, keys, true);
  }

  @Builtin("members")
  public static RubyArray members(Context ctx, RubyBasicObject self) {
    return StructMethods.members(ctx, self);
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
    return Records.inspect(ctx, self, "data");
  }
}
