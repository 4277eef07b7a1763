package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;

/** The methods of Symbol, most of which do to its name what String's would. */
@CoreModule("Symbol")
public final class SymbolBuiltins {
  private SymbolBuiltins() {}

  @Builtin(value = "all_symbols", kind = Builtin.Kind.SINGLETON)
  public static RubyArray allSymbols(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, RubySymbol.all());
  }

  @Builtin(
      value = {"==", "==="},
      effect = Effect.READS,
      intrinsic = Intrinsic.SAME)
  public static boolean isEqual(RubySymbol self, Object other) {
    return self == other;
  }

  @Builtin(value = "<=>", effect = Effect.READS)
  public static Object compare(Context ctx, RubySymbol self, Object other) {
    return other instanceof RubySymbol symbol
        ? (Object)
            (long) StringComparison.compare(RubyString.of(ctx, self), RubyString.of(ctx, symbol))
        : NIL;
  }

  @Builtin(value = "casecmp", effect = Effect.READS)
  public static Object compareIgnoringCase(Context ctx, RubySymbol self, Object other) {
    return other instanceof RubySymbol symbol
        ? StringComparison.compareIgnoringCase(
            ctx, RubyString.of(ctx, self), RubyString.of(ctx, symbol))
        : NIL;
  }

  @Builtin(value = "casecmp?", effect = Effect.READS)
  public static Object isEqualFolded(Context ctx, RubySymbol self, Object other) {
    return other instanceof RubySymbol symbol
        ? StringComparison.isEqualFolded(ctx, RubyString.of(ctx, self), RubyString.of(ctx, symbol))
        : NIL;
  }

  @Builtin(
      value = {"to_s", "id2name"},
      effect = Effect.READS)
  public static RubyString toRubyString(Context ctx, RubySymbol self) {
    return RubyString.chilled(ctx, self);
  }

  @Builtin(value = "name", effect = Effect.READS)
  public static RubyString name(Context ctx, RubySymbol self) {
    return FrozenStrings.intern(ctx, RubyString.of(ctx, self));
  }

  @Builtin(
      value = {"to_sym", "intern"},
      effect = Effect.READS)
  public static RubySymbol toSymbol(RubySymbol self) {
    return self;
  }

  @Builtin(value = "to_proc", effect = Effect.READS)
  public static RubyProc toProc(Context ctx, RubySymbol self) {
    return SymbolProc.of(ctx, self);
  }

  @Builtin(value = "inspect", effect = Effect.READS)
  public static RubyString inspect(Context ctx, RubySymbol self) {
    return StringInspection.inspect(ctx, self);
  }

  @Builtin(
      value = {"length", "size"},
      effect = Effect.READS)
  public static long length(Context ctx, RubySymbol self) {
    return Characters.length(RubyString.of(ctx, self));
  }

  @Builtin(value = "empty?", effect = Effect.READS)
  public static boolean isEmpty(RubySymbol self) {
    return self.text.bytes.length == 0;
  }

  @Builtin(value = "encoding", effect = Effect.READS)
  public static Object encoding(Context ctx, RubySymbol self) {
    return Encodings.toObject(ctx, self.text.encoding);
  }

  @Builtin("end_with?")
  public static boolean endsWithAny(Context ctx, RubySymbol self, Object[] suffixes) {
    return StringComparison.endsWithAny(ctx, RubyString.of(ctx, self), suffixes);
  }

  @Builtin(
      value = {"succ", "next"},
      effect = Effect.READS)
  public static RubySymbol successor(Context ctx, RubySymbol self) {
    return StringSuccession.successor(ctx, RubyString.of(ctx, self)).toSymbol();
  }

  @Builtin(value = "upcase", effect = Effect.READS)
  public static RubySymbol upcase(Context ctx, RubySymbol self, Object[] options) {
    return StringCase.upcase(ctx, RubyString.of(ctx, self), options).toSymbol();
  }

  @Builtin(value = "downcase", effect = Effect.READS)
  public static RubySymbol downcase(Context ctx, RubySymbol self, Object[] options) {
    return StringCase.downcase(ctx, RubyString.of(ctx, self), options).toSymbol();
  }

  @Builtin(value = "capitalize", effect = Effect.READS)
  public static RubySymbol capitalize(Context ctx, RubySymbol self, Object[] options) {
    return StringCase.capitalize(ctx, RubyString.of(ctx, self), options).toSymbol();
  }

  @Builtin(value = "swapcase", effect = Effect.READS)
  public static RubySymbol swapcase(Context ctx, RubySymbol self, Object[] options) {
    return StringCase.swapcase(ctx, RubyString.of(ctx, self), options).toSymbol();
  }
}
