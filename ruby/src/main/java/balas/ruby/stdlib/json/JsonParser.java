package balas.ruby.stdlib.json;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds Ruby values from JSON, by recursive descent. */
final class JsonParser {
  private static final RubySymbol CALL = RubySymbol.of("call");
  private static final int CACHED_KEYS = 128;

  /** Up to this size a text is too short for its keys to repeat much. */
  private static final int SHORT_TEXT = 256;

  private final Context ctx;
  private final ParserConfig config;
  private final JsonReader in;

  /** Recent keys, by the hash of their bytes, and those bytes. */
  private final @Nullable Object[] keys;

  private final byte[] @Nullable [] spellings;
  private int depth;

  JsonParser(Context ctx, ParserConfig config, JsonReader in) {
    this.ctx = ctx;
    this.config = config;
    this.in = in;
    keys = new Object[in.bytes.length <= SHORT_TEXT ? 1 : CACHED_KEYS];
    spellings = new byte[keys.length][];
  }

  Object document() {
    Object value = value();
    if (in.peek() != JsonReader.END) {
      throw in.error("unexpected token at end of stream %s");
    }
    return value;
  }

  private Object value() {
    return loaded(
        switch (in.peek()) {
          case '"' -> config.freeze ? FrozenStrings.intern(ctx, in.string()) : in.string();
          case '{' -> object();
          case '[' -> array();
          case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> in.number();
          case '-' ->
              in.isAt("-Infinity")
                  ? in.word("-Infinity", Double.NEGATIVE_INFINITY, config.allowNan)
                  : in.number();
          case 'n' -> in.word("null", NIL, true);
          case 't' -> in.word("true", true, true);
          case 'f' -> in.word("false", false, true);
          case 'N' -> in.word("NaN", Double.NaN, config.allowNan);
          case 'I' -> in.word("Infinity", Double.POSITIVE_INFINITY, config.allowNan);
          case JsonReader.END -> throw in.error("unexpected end of input");
          default -> throw in.error("unexpected character: %s");
        });
  }

  private Object loaded(Object value) {
    return config.onLoad == NIL ? value : ctx.send(config.onLoad, CALL, value);
  }

  /** Steps into a container, and says whether it has anything before {@code closer}. */
  private boolean open(char closer) {
    in.at++;
    depth++;
    boolean empty = in.peek() == closer;
    if (!empty && config.maxNesting != 0 && depth > config.maxNesting) {
      throw ctx.errors.raise("JSON::NestingError", "nesting of " + depth + " is too deep");
    }
    return !empty;
  }

  /** After a member, says whether another follows. */
  private boolean proceed(char closer, String complaint) {
    int next = in.peek();
    if (next == closer) {
      return false;
    } else if (next != ',') {
      throw in.error(complaint);
    }
    in.at++;
    return !config.allowTrailingComma || in.peek() != closer;
  }

  private Object close(RubyBasicObject container) {
    in.at++;
    depth--;
    if (config.freeze) {
      container.freeze();
    }
    return container;
  }

  private Object array() {
    RubyArray array = RubyArray.create(ctx);
    for (boolean more = open(']'); more; ) {
      array.add(value());
      more = proceed(']', "expected ',' or ']' after array value");
    }
    return close(array);
  }

  private Object object() {
    int opening = in.at;
    RubyHash hash = RubyHash.create(ctx);
    for (boolean more = open('}'); more; ) {
      int size = hash.size();
      if (in.peek() != '"') {
        throw in.error(size == 0 ? "expected object key, got %s" : "expected object key, got: %s");
      }
      Object key = loaded(key());
      if (in.peek() != ':') {
        throw in.error(
            size == 0 ? "expected ':' after object key" : "expected ':' after object key, got: %s");
      }
      in.at++;
      hash.put(ctx, key, value());
      if (hash.size() == size) {
        duplicate(key, opening);
      }
      more = proceed('}', "expected ',' or '}' after object value, got: %s");
    }
    return close(hash);
  }

  private void duplicate(Object key, int opening) {
    Object allowed = config.allowDuplicateKey;
    if (Values.isTruthy(allowed)) {
      return;
    }
    String subject = "duplicate key " + Values.inspect(ctx, Values.asString(ctx, key));
    if (allowed != NIL) {
      throw in.locatedError(opening, subject);
    }
    Warnings.deprecated(
        ctx,
        "detected "
            + subject
            + " in JSON object. This will raise an error in json 3.0 unless enabled via"
            + " `allow_duplicate_key: true`");
  }

  private Object key() {
    int from = in.at + 1;
    int to = in.plainEnd();
    if (!in.isQuoteAt(to)) {
      return asKey(in.string());
    }
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + in.bytes[i];
    }
    int slot = (hash ^ (hash >>> 7)) & (keys.length - 1);
    Object key = keys[slot];
    byte[] spelling = spellings[slot];
    if (key != null
        && spelling != null
        && Arrays.equals(spelling, 0, spelling.length, in.bytes, from, to)) {
      in.at = to + 1;
      return key;
    }
    RubyString text = in.string();
    key = asKey(text);
    spellings[slot] = text.bytes();
    keys[slot] = key;
    return key;
  }

  private Object asKey(RubyString text) {
    if (config.symbolizeNames) {
      return text.isBroken() ? ctx.send(text, "to_sym") : text.toSymbol();
    }
    return FrozenStrings.intern(ctx, text);
  }
}
