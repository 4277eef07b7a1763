package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.core.module.Identifiers;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Symbols and IDs. An ID is never collected. */
@Forwards(
    """
    VALUE rb_sym2str(VALUE) = name
    VALUE rb_sym_to_s(VALUE) = to_s
    VALUE rb_sym_to_proc(VALUE) = to_proc
    VALUE rb_str_intern(VALUE) = to_sym
    """)
final class SymbolApi {
  private SymbolApi() {}

  @Api(
      value = {
        "ID rb_intern(const char *)",
        "ID rb_intern2(const char *, long)",
        "ID rb_intern3(const char *, long, rb_encoding *)"
      },
      effect = Api.Effect.QUIET)
  static RubySymbol intern(byte[] name, @Nullable Encoding encoding) {
    return RubySymbol.of(name, encoding == null ? UTF8Encoding.INSTANCE : encoding);
  }

  @Api({"ID rb_to_id(VALUE)", "ID rb_intern_str(VALUE)", "VALUE rb_to_symbol(VALUE)"})
  static RubySymbol toSymbol(Context ctx, Object name) {
    return Convert.toSymbol(ctx, name);
  }

  @Api(value = "ID rb_sym2id(VALUE)", effect = Api.Effect.QUIET)
  static RubySymbol idOf(Context ctx, Object object) {
    if (object instanceof RubySymbol symbol) {
      return symbol;
    }
    throw ctx.errors.wrongType(object, "symbol");
  }

  @Api(value = "VALUE balas_operator_symbol(ID)", effect = Api.Effect.QUIET)
  static long operator(Caller c, RubySymbol symbol) {
    return c.pin(c.value(symbol));
  }

  @Api(
      value = {
        "VALUE rb_check_symbol_cstr(const char *, long, rb_encoding *)",
        "ID rb_check_id_cstr(const char *, long, rb_encoding *)"
      },
      effect = Api.Effect.QUIET)
  static @Nullable RubySymbol existing(byte[] name, Encoding encoding) {
    return RubySymbol.existing(name, encoding);
  }

  @Api({"ID rb_check_id(volatile VALUE *)", "VALUE rb_check_symbol(volatile VALUE *)"})
  static @Nullable RubySymbol existingAt(Caller c, long place) {
    Object name = c.result(Memory.word(place));
    if (name instanceof RubySymbol symbol) {
      return symbol;
    }
    RubyString text = Convert.toStr(c.ctx, name);
    return existing(text.toBytes(), text.encoding());
  }

  @Api(value = "const char *rb_id2name(ID)", effect = Api.Effect.QUIET)
  static @Nullable String name(Caller c, long id) {
    return id == 0 ? null : c.symbol(id).name;
  }

  @Api("VALUE rb_id2str(ID)")
  static Object text(Caller c, long id) {
    return id == 0 ? false : c.callCore(c.symbol(id), "name");
  }

  @Api(value = "ID rb_id_attrset(ID)", effect = Api.Effect.QUIET)
  static RubySymbol writerOf(RubySymbol name) {
    return RubySymbol.of(name + "=");
  }

  @Api(value = "int rb_is_const_id(ID)", effect = Api.Effect.QUIET)
  static boolean isConstant(RubySymbol name) {
    return Identifiers.isConstant(name);
  }

  @Api(value = "int rb_is_local_id(ID)", effect = Api.Effect.QUIET)
  static boolean isLocal(RubySymbol name) {
    return Identifiers.isLocal(name);
  }

  @Api(value = "int rb_is_instance_id(ID)", effect = Api.Effect.QUIET)
  static boolean isInstanceVariable(RubySymbol name) {
    return Identifiers.isIdentifier(name, "@");
  }

  @Api(value = "int rb_is_class_id(ID)", effect = Api.Effect.QUIET)
  static boolean isClassVariable(RubySymbol name) {
    return Identifiers.isIdentifier(name, "@@");
  }
}
