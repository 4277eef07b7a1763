package balas.ruby.stdlib.json;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The options of a generation, and the depth that it has reached. */
@CoreModule(GeneratorState.PATH)
public final class GeneratorState extends RubyBasicObject {
  static final String PATH = "JSON::Ext::Generator::State";

  private static final byte[] NOTHING = {};

  byte[] indent = NOTHING;
  byte[] space = NOTHING;
  byte[] spaceBefore = NOTHING;
  byte[] objectNewline = NOTHING;
  byte[] arrayNewline = NOTHING;
  Object asJson = false;
  Object sortKeys = false;
  Object allowDuplicateKey = NIL;
  long maxNesting = ParserConfig.DEFAULT_MAX_NESTING;
  long depth;
  long bufferLength = 1024;
  boolean allowNan;
  boolean asciiOnly;
  boolean scriptSafe;
  boolean strict;

  GeneratorState(Shape shape) {
    super(shape);
  }

  /** Options that the generator does not know are left for {@code to_json} methods. */
  @Primitive("json_set_option")
  public static void set(Context ctx, GeneratorState state, RubySymbol option, Object value) {
    state.checkFrozen(ctx);
    boolean on = Values.isTruthy(value);
    switch (option.name) {
      case "indent" -> state.indent = toBytes(ctx, value);
      case "space" -> state.space = toBytes(ctx, value);
      case "space_before" -> state.spaceBefore = toBytes(ctx, value);
      case "object_nl" -> state.objectNewline = toBytes(ctx, value);
      case "array_nl" -> state.arrayNewline = toBytes(ctx, value);
      case "as_json" -> state.asJson = on ? Values.orNil(Convert.toBlock(ctx, value)) : false;
      case "sort_keys" ->
          state.sortKeys =
              on && !(value instanceof RubyProc)
                  ? ctx.send(state.realClass(), "default_sort_keys_proc")
                  : value;
      case "allow_duplicate_key" -> state.allowDuplicateKey = value == NIL ? NIL : (Object) on;
      case "max_nesting" -> state.maxNesting = on ? Convert.toLong(ctx, value) : 0;
      case "depth" -> state.depth = on ? Convert.toLong(ctx, value) : 0;
      case "buffer_initial_length" -> {
        long length = on ? Convert.toLong(ctx, value) : 0;
        state.bufferLength = length > 0 ? length : state.bufferLength;
      }
      case "allow_nan" -> state.allowNan = on;
      case "ascii_only" -> state.asciiOnly = on;
      case "script_safe", "escape_slash" -> state.scriptSafe = on;
      case "strict" -> state.strict = on;
      default -> {}
    }
  }

  @Primitive("json_option")
  public static Object get(Context ctx, GeneratorState state, RubySymbol option) {
    return switch (option.name) {
      case "indent" -> toText(ctx, state.indent);
      case "space" -> toText(ctx, state.space);
      case "space_before" -> toText(ctx, state.spaceBefore);
      case "object_nl" -> toText(ctx, state.objectNewline);
      case "array_nl" -> toText(ctx, state.arrayNewline);
      case "as_json" -> state.asJson;
      case "sort_keys" -> state.sortKeys;
      case "allow_duplicate_key" -> state.allowDuplicateKey;
      case "max_nesting" -> state.maxNesting;
      case "depth" -> state.depth;
      case "buffer_initial_length" -> state.bufferLength;
      case "allow_nan" -> state.allowNan;
      case "ascii_only" -> state.asciiOnly;
      case "script_safe", "escape_slash" -> state.scriptSafe;
      case "strict" -> state.strict;
      default -> NIL;
    };
  }

  private static byte[] toBytes(Context ctx, Object value) {
    if (value instanceof RubyString text) {
      return text.toBytes();
    } else if (Values.isTruthy(value)) {
      throw ctx.errors.wrongType(value, "String");
    }
    return NOTHING;
  }

  private static RubyString toText(Context ctx, byte[] bytes) {
    RubyString text = RubyString.of(ctx, bytes.clone(), UTF8Encoding.INSTANCE);
    text.freeze();
    return text;
  }

  @Builtin(value = "_configure", kind = Builtin.Kind.PRIVATE)
  public static GeneratorState configure(Context ctx, GeneratorState self, Object options) {
    if (options instanceof RubyHash hash) {
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        if (hash.keyAt(entry) instanceof RubySymbol option) {
          set(ctx, self, option, hash.valueAt(entry));
        }
      }
    } else if (Values.isTruthy(options)) {
      throw ctx.errors.wrongType(options, "Hash");
    }
    return self;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static GeneratorState initializeCopy(Context ctx, GeneratorState self, Object source) {
    self.checkFrozen(ctx);
    if (!(source instanceof GeneratorState original)) {
      throw ctx.errors.wrongType(source, PATH);
    }
    self.indent = original.indent;
    self.space = original.space;
    self.spaceBefore = original.spaceBefore;
    self.objectNewline = original.objectNewline;
    self.arrayNewline = original.arrayNewline;
    self.asJson = original.asJson;
    self.sortKeys = original.sortKeys;
    self.allowDuplicateKey = original.allowDuplicateKey;
    self.maxNesting = original.maxNesting;
    self.depth = original.depth;
    self.bufferLength = original.bufferLength;
    self.allowNan = original.allowNan;
    self.asciiOnly = original.asciiOnly;
    self.scriptSafe = original.scriptSafe;
    self.strict = original.strict;
    return self;
  }

  @Builtin(value = "generate", kind = Builtin.Kind.SINGLETON)
  public static Object generateWith(
      Context ctx, RubyClass self, Object value, Object options, Object io) {
    GeneratorState state = configure(ctx, new GeneratorState(self.bareShape), options);
    return new JsonGenerator(ctx, state).run(value, io, true);
  }

  @Builtin(value = "_generate_no_fallback", kind = Builtin.Kind.SINGLETON)
  public static Object generateItselfWith(
      Context ctx, RubyClass self, Object value, Object options, Object io) {
    GeneratorState state = configure(ctx, new GeneratorState(self.bareShape), options);
    return new JsonGenerator(ctx, state).run(value, io, false);
  }

  @Builtin("generate")
  public static Object generate(
      Context ctx, GeneratorState self, Object value, @Nullable Object io) {
    return new JsonGenerator(ctx, self.writable(ctx)).run(value, Values.orNil(io), true);
  }

  @Builtin("_generate_no_fallback")
  public static Object generateItself(
      Context ctx, GeneratorState self, Object value, @Nullable Object io) {
    return new JsonGenerator(ctx, self.writable(ctx)).run(value, Values.orNil(io), false);
  }

  /** A frozen state may be shared, so its depth must not move. */
  private GeneratorState writable(Context ctx) {
    return isFrozen() ? initializeCopy(ctx, new GeneratorState(realClass().bareShape), this) : this;
  }
}
