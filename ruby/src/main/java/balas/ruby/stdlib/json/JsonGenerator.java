package balas.ruby.stdlib.json;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** Walks Ruby values and writes them as JSON. */
final class JsonGenerator {
  private static final RubySymbol TO_JSON = RubySymbol.of("to_json");

  private final Context ctx;
  private final GeneratorState state;
  private final JsonWriter out = new JsonWriter();

  JsonGenerator(Context ctx, GeneratorState state) {
    this.ctx = ctx;
    this.state = state;
  }

  /** Unless {@code dispatch}, the value's own {@code to_json} is the caller. */
  Object run(Object value, Object io, boolean dispatch) {
    long depth = state.depth;
    try {
      if (dispatch || !(value instanceof RubyBasicObject) || !container(value)) {
        value(value, false);
      }
    } finally {
      state.depth = depth;
    }
    if (!Values.isTruthy(io)) {
      return out.toText(ctx);
    }
    ctx.send(io, "write", out.toText(ctx));
    return io;
  }

  private void value(Object value, boolean converted) {
    if (value instanceof RubyBasicObject object) {
      RubyClass type = object.metaClass();
      CoreClasses core = ctx.classes;
      if (state.strict
          && type == core.string
          && !converted
          && canConvert()
          && !isUtf8((RubyString) object)) {
        value(ctx.send(state.asJson, "call", value, false), true);
      } else if (type == core.string || type == core.hash || type == core.array) {
        container(value);
      } else {
        other(value, converted);
      }
    } else if (value instanceof Double number) {
      floating(number, converted);
    } else if (value instanceof RubySymbol symbol) {
      if (state.strict) {
        string(RubyString.of(ctx, symbol));
      } else {
        other(value, converted);
      }
    } else {
      out.put(value == NIL ? "null" : value.toString());
    }
  }

  private boolean container(Object value) {
    ctx.checkStop();
    if (value instanceof RubyString text) {
      string(text);
    } else if (value instanceof RubyHash hash) {
      object(hash);
    } else if (value instanceof RubyArray array) {
      array(array);
    } else {
      return false;
    }
    return true;
  }

  private void floating(double number, boolean converted) {
    if (Double.isFinite(number)) {
      out.putFloat(number);
    } else if (state.allowNan) {
      out.put(Double.toString(number));
    } else {
      refuse(number, converted);
    }
  }

  private void other(Object value, boolean converted) {
    Object json;
    if (state.strict) {
      if (ctx.classOf(value) != ctx.constant("JSON::Fragment")) {
        refuse(value, converted);
        return;
      }
      json = ctx.send(value, "json");
    } else {
      long depth = state.depth;
      json = Dispatch.callIfDefined(ctx, value, TO_JSON, state);
      state.depth = depth;
    }
    if (json == null) {
      string(Values.asString(ctx, value));
    } else if (json instanceof RubyString text) {
      out.put(text.bytes(), text.start, text.length);
    } else {
      throw ctx.errors.wrongType(json, "String");
    }
  }

  private boolean canConvert() {
    return state.strict && Values.isTruthy(state.asJson);
  }

  /** JSON has no such value, though {@code as_json} gets one chance to supply another. */
  private void refuse(Object value, boolean converted) {
    if (converted || !canConvert()) {
      Object culprit = value instanceof Double ? Values.asString(ctx, value) : ctx.classOf(value);
      throw error(culprit + " not allowed in JSON", value);
    }
    value(ctx.send(state.asJson, "call", value, false), true);
  }

  private void string(RubyString text) {
    out.putString(toUtf8(text), state);
  }

  private static boolean isUtf8(RubyString text) {
    return text.isAscii() || (text.encoding() == UTF8Encoding.INSTANCE && !text.isBroken());
  }

  private RubyString toUtf8(RubyString text) {
    Encoding encoding = text.encoding();
    if (isUtf8(text)) {
      return text;
    } else if (encoding == UTF8Encoding.INSTANCE || encoding == USASCIIEncoding.INSTANCE) {
      throw error("source sequence is illegal/malformed utf-8", text);
    } else if (encoding == ASCIIEncoding.INSTANCE) {
      RubyString relabelled = text.copy(ctx);
      relabelled.setEncoding(UTF8Encoding.INSTANCE);
      if (!relabelled.isBroken()) {
        Warnings.warn(
            ctx,
            "JSON.generate: UTF-8 string passed as BINARY, this will raise an encoding error in"
                + " json 3.0");
        return relabelled;
      }
    }
    try {
      return Transcoding.convert(ctx, text, UTF8Encoding.INSTANCE);
    } catch (RaiseException e) {
      if (!e.isA(ctx, ErrorClass.ENCODING_ERROR)) {
        throw e;
      }
      RaiseException error = error(ctx.send(e.exception, "message").toString(), text);
      error.exception.cause = e.exception;
      throw error;
    }
  }

  private void open(char opener) {
    if (state.maxNesting != 0 && state.depth >= state.maxNesting) {
      throw ctx.errors.raise(
          "JSON::NestingError",
          "nesting of "
              + state.depth
              + " is too deep. Did you try to serialize objects with circular references?");
    }
    state.depth++;
    out.put(opener);
  }

  private void newLine(byte[] newline) {
    out.put(newline);
    for (long i = state.indent.length == 0 ? 0 : state.depth; i > 0; i--) {
      out.put(state.indent);
    }
  }

  private void close(char closer, byte[] newline, boolean empty) {
    state.depth--;
    if (!empty && newline.length > 0) {
      newLine(newline);
    }
    out.put(closer);
  }

  private void array(RubyArray array) {
    open('[');
    for (int i = 0; i < array.size; i++) {
      if (i > 0) {
        out.put(',');
      }
      newLine(state.arrayNewline);
      value(array.get(i), false);
    }
    close(']', state.arrayNewline, array.size == 0);
  }

  private void object(RubyHash given) {
    RubyHash hash =
        Values.isTruthy(state.sortKeys)
            ? Convert.toHash(ctx, ctx.send(state.sortKeys, "call", given))
            : given;
    open('{');
    Class<?> firstKind = null;
    boolean checked = Values.isTruthy(state.allowDuplicateKey);
    hash.iterators++;
    try {
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        Object key = hash.keyAt(entry);
        Object member = hash.valueAt(entry);
        if (firstKind == null) {
          firstKind = key.getClass();
        } else {
          out.put(',');
        }
        if (!checked && key.getClass() != firstKind) {
          checked = true;
          ctx.send(
              ctx.constant("JSON"), "on_mixed_keys_hash", hash, state.allowDuplicateKey != NIL);
        }
        newLine(state.objectNewline);
        RubyString name = keyText(key, false);
        if (name.metaClass() == ctx.classes.string || state.strict) {
          string(name);
        } else {
          other(name, false);
        }
        out.put(state.spaceBefore);
        out.put(':');
        out.put(state.space);
        value(member, false);
      }
    } finally {
      hash.iterators--;
    }
    close('}', state.objectNewline, firstKind == null);
  }

  private RubyString keyText(Object key, boolean converted) {
    if (key instanceof RubySymbol symbol) {
      return RubyString.of(ctx, symbol);
    } else if (state.strict
        && !converted
        && canConvert()
        && key instanceof RubyString text
        && !isUtf8(text)) {
      return keyText(ctx.send(state.asJson, "call", key, true), true);
    } else if (key instanceof RubyString text && text.metaClass() == ctx.classes.string) {
      return text;
    } else if (!state.strict || key instanceof RubyString) {
      Object text = ctx.send(key, Names.TO_S);
      if (text instanceof RubyString string) {
        return string;
      }
      throw Convert.badConversion(ctx, key, "String", Names.TO_S, text);
    } else if (converted || !canConvert()) {
      throw error(ctx.classOf(key) + " not allowed as object key in JSON", key);
    }
    return keyText(ctx.send(state.asJson, "call", key, true), true);
  }

  private RaiseException error(String message, Object culprit) {
    RaiseException error = ctx.errors.raise("JSON::GeneratorError", message);
    error.exception.setField(RubySymbol.of("@invalid_object"), culprit);
    return error;
  }
}
