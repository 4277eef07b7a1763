package balas.ruby.core.hash;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Making and copying hashes, and their settings: defaults and the way of comparing keys. */
@CoreModule("Hash")
public final class HashCreation {
  private HashCreation() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static RubyHash initialize(
      Context ctx,
      RubyHash self,
      @Nullable Object defaultValue,
      Keywords keywords,
      @Nullable RubyProc block) {
    if (keywords.hash != null) {
      Object capacity = keywords.allowOnly(ctx, "capacity").get(ctx, "capacity");
      Convert.toLong(ctx, Values.orNil(capacity));
    }
    self.checkFrozen(ctx);
    if (block != null && defaultValue != null) {
      throw ctx.errors.wrongArgumentCount(1, 0, 0);
    }
    self.defaultProc = block == null ? null : checkDefaultProc(ctx, block);
    self.defaultValue = Values.orNil(defaultValue);
    return self;
  }

  @Builtin(value = "[]", kind = Builtin.Kind.SINGLETON)
  public static RubyHash literal(Context ctx, RubyClass self, Object[] arguments) {
    RubyHash hash = new RubyHash(self.bareShape);
    if (arguments.length == 1) {
      RubyHash source = Convert.tryHash(ctx, arguments[0]);
      if (source != null) {
        hash.copyEntriesFrom(source);
        if (hash.isByIdentity()) {
          hash.rehash(ctx, false);
        }
        return hash;
      }
      RubyArray pairs = Convert.tryAry(ctx, arguments[0]);
      if (pairs != null) {
        for (int i = 0; i < pairs.size; i++) {
          addPair(ctx, hash, pairs.get(i), i);
        }
        return hash;
      }
    }
    if (arguments.length % 2 != 0) {
      throw ctx.errors.argumentError("odd number of arguments for Hash");
    }
    for (int i = 0; i < arguments.length; i += 2) {
      hash.put(ctx, arguments[i], arguments[i + 1]);
    }
    return hash;
  }

  private static void addPair(Context ctx, RubyHash hash, Object element, int index) {
    RubyArray pair = Convert.tryAry(ctx, element);
    if (pair == null) {
      throw ctx.errors.argumentError(
          "wrong element type "
              + Values.typeName(ctx, element)
              + " at "
              + index
              + " (expected array)");
    } else if (pair.size < 1 || pair.size > 2) {
      throw ctx.errors.argumentError("invalid number of elements (" + pair.size + " for 1..2)");
    }
    hash.put(ctx, pair.at(0), pair.at(1));
  }

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable RubyHash tryConvert(Context ctx, Object self, Object value) {
    return Convert.tryHash(ctx, value);
  }

  @Builtin(value = "ruby2_keywords_hash?", kind = Builtin.Kind.SINGLETON)
  public static boolean isFlagged(Context ctx, Object self, Object value) {
    return checkHash(ctx, value).ruby2Keywords;
  }

  @Builtin(value = "ruby2_keywords_hash", kind = Builtin.Kind.SINGLETON)
  public static RubyHash flagged(Context ctx, Object self, Object value) {
    RubyHash source = checkHash(ctx, value);
    RubyHash copy = duplicate(ctx, source);
    Fields.copy(source, copy);
    copy.ruby2Keywords = true;
    return copy;
  }

  private static RubyHash checkHash(Context ctx, Object value) {
    if (value instanceof RubyHash hash) {
      return hash;
    }
    throw ctx.errors.wrongType(value, "Hash");
  }

  /** A copy of the same class, with the same defaults. */
  static RubyHash duplicate(Context ctx, RubyHash hash) {
    return replace(ctx, new RubyHash(hash.realClass().bareShape), hash);
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyHash initializeCopy(Context ctx, RubyHash self, Object other) {
    return replace(ctx, self, other);
  }

  @Builtin("replace")
  public static RubyHash replace(Context ctx, RubyHash self, Object other) {
    self.checkFrozen(ctx);
    RubyHash source = Convert.toHash(ctx, other);
    if (source != self) {
      checkNotIterating(ctx, self, "can't replace hash during iteration");
      self.copyEntriesFrom(source);
      self.defaultValue = source.defaultValue;
      self.defaultProc = source.defaultProc;
    }
    return self;
  }

  private static void checkNotIterating(Context ctx, RubyHash hash, String message) {
    if (hash.iterators > 0) {
      throw ctx.errors.runtimeError(message);
    }
  }

  @Builtin("freeze")
  public static RubyHash freeze(RubyHash self) {
    self.freeze();
    return self;
  }

  @Builtin("default")
  public static Object defaultFor(Context ctx, RubyHash self, @Nullable Object key) {
    RubyProc proc = self.defaultProc;
    return proc == null ? self.defaultValue : key == null ? NIL : proc.call(ctx, self, key);
  }

  @Builtin("default=")
  public static Object setDefault(Context ctx, RubyHash self, Object value) {
    self.checkFrozen(ctx);
    self.defaultValue = value;
    self.defaultProc = null;
    return value;
  }

  @Builtin(value = "default_proc", effect = Effect.READS)
  public static @Nullable RubyProc defaultProc(RubyHash self) {
    return self.defaultProc;
  }

  @Builtin("default_proc=")
  public static Object setDefaultProc(Context ctx, RubyHash self, Object value) {
    self.checkFrozen(ctx);
    RubyProc proc = Convert.tryConvert(ctx, value, RubyProc.class, "Proc", Names.TO_PROC);
    if (proc == null && value != NIL) {
      throw ctx.errors.typeError(
          "wrong default_proc type " + ctx.classOf(value) + " (expected Proc/nil)");
    }
    self.defaultProc = proc == null ? null : checkDefaultProc(ctx, proc);
    self.defaultValue = NIL;
    return value;
  }

  private static RubyProc checkDefaultProc(Context ctx, RubyProc proc) {
    int arity = proc.isLambda() ? proc.arity() : 2;
    if (arity != 2 && (arity >= 0 || arity < -3)) {
      throw ctx.errors.typeError(
          "default_proc takes two arguments (2 for " + (arity < 0 ? -arity - 1 : arity) + ")");
    }
    return proc;
  }

  @Builtin("compare_by_identity")
  public static RubyHash compareByIdentity(Context ctx, RubyHash self) {
    if (!self.isByIdentity()) {
      self.checkFrozen(ctx);
      checkNotIterating(ctx, self, "compare_by_identity during iteration");
      self.rehash(ctx, true);
    }
    return self;
  }

  @Builtin(value = "compare_by_identity?", effect = Effect.READS)
  public static boolean isByIdentity(RubyHash self) {
    return self.isByIdentity();
  }

  @Builtin("rehash")
  public static RubyHash rehash(Context ctx, RubyHash self) {
    checkNotIterating(ctx, self, "rehash during iteration");
    self.checkFrozen(ctx);
    self.rehash(ctx, self.isByIdentity());
    return self;
  }
}
