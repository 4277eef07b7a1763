package balas.ruby.stdlib.json;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** The options of a parse. */
@CoreModule("JSON::Ext::ParserConfig")
public final class ParserConfig extends RubyBasicObject {
  static final int DEFAULT_MAX_NESTING = 100;

  /** Zero for no limit. */
  int maxNesting = DEFAULT_MAX_NESTING;

  boolean allowNan;
  boolean allowTrailingComma;
  boolean allowControlCharacters;
  boolean allowInvalidEscape;
  boolean allowComments = true;
  boolean symbolizeNames;
  boolean freeze;

  /** True, false, or nil to allow them with a deprecation warning. */
  Object allowDuplicateKey = NIL;

  Object onLoad = NIL;
  Object decimalClass = NIL;

  ParserConfig(Shape shape) {
    super(shape);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, ParserConfig self, Object options) {
    self.checkFrozen(ctx);
    if (options == NIL) {
      return;
    }
    if (!(options instanceof RubyHash hash)) {
      throw ctx.errors.wrongType(options, "Hash");
    }
    for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
      if (hash.keyAt(entry) instanceof RubySymbol key) {
        self.set(ctx, key.name, hash.valueAt(entry));
      }
    }
  }

  private void set(Context ctx, String option, Object value) {
    boolean on = Values.isTruthy(value);
    switch (option) {
      case "max_nesting" -> maxNesting = on ? Convert.toInt(ctx, value) : 0;
      case "allow_nan" -> allowNan = on;
      case "allow_trailing_comma" -> allowTrailingComma = on;
      case "allow_control_characters" -> allowControlCharacters = on;
      case "allow_invalid_escape" -> allowInvalidEscape = on;
      case "allow_comments" -> allowComments = on || value == NIL;
      case "allow_duplicate_key" -> allowDuplicateKey = value;
      case "symbolize_names" -> symbolizeNames = on;
      case "freeze" -> freeze = on;
      case "on_load" -> onLoad = on ? value : NIL;
      case "decimal_class" -> decimalClass = on ? value : NIL;
      default -> {} // The Ruby half has options of its own.
    }
  }

  @Builtin("parse")
  public static Object parse(Context ctx, ParserConfig self, RubyString source) {
    Encoding encoding = source.encoding();
    RubyString text =
        encoding == UTF8Encoding.INSTANCE || encoding == ASCIIEncoding.INSTANCE
            ? source.copy(ctx)
            : Transcoding.convert(ctx, source, UTF8Encoding.INSTANCE);
    return new JsonParser(ctx, self, new JsonReader(ctx, self, text)).document();
  }
}
