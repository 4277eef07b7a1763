package balas.ruby.core.marshal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.RubyMatchData;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.core.struct.Members;
import balas.ruby.core.time.RubyTime;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Writes one graph of objects. An object or symbol met again is written as its number. */
final class Dumper {
  private static final RubySymbol MARSHAL_DUMP = RubySymbol.of("marshal_dump");
  private static final RubySymbol DUMP = RubySymbol.of("_dump");

  private final Context ctx;
  private final Output out;
  private final IdentityHashMap<Object, Integer> objects = new IdentityHashMap<>();
  private final Map<Double, Double> floats = new HashMap<>();
  private final Map<RubySymbol, Integer> symbols = new HashMap<>();
  private final Map<Encoding, RubyString> encodingNames = new HashMap<>();

  /** How much deeper values may nest. Negative for no limit. */
  private int depth;

  Dumper(Context ctx, int depth) {
    this.ctx = ctx;
    this.out = new Output(ctx);
    this.depth = depth;
  }

  RubyString dump(Object value) {
    out.writeByte(Format.MAJOR_VERSION);
    out.writeByte(Format.MINOR_VERSION);
    write(value);
    return out.text;
  }

  private void write(Object value) {
    if (depth == 0) {
      throw ctx.errors.argumentError("exceed depth limit");
    }
    depth--;
    if (value == NIL) {
      out.writeByte(Format.NIL_VALUE);
    } else if (value instanceof Boolean truth) {
      out.writeByte(truth ? Format.TRUE : Format.FALSE);
    } else if (value instanceof RubySymbol symbol) {
      writeSymbol(symbol);
    } else if (value instanceof Long integer && fitsBits(integer, 31)) {
      out.writeByte(Format.SMALL_INTEGER);
      out.writeInt(integer.intValue());
    } else if (value instanceof Long integer && fitsBits(integer, 63)) {
      // CRuby has no object for these, so it never links to one.
      writeLinkable(BigInteger.valueOf(integer));
    } else {
      writeLinkable(
          value instanceof Double number ? floats.computeIfAbsent(number, n -> n) : value);
    }
    depth++;
  }

  private static boolean fitsBits(long value, int bits) {
    return value >= -(1L << (bits - 1)) && value < 1L << (bits - 1);
  }

  private void writeLinkable(Object value) {
    Integer known = objects.get(value);
    if (known != null) {
      out.writeByte(Format.LINK);
      out.writeInt(known);
    } else if (value instanceof RubyBasicObject object) {
      ctx.poll();
      writeObject(object);
    } else if (value instanceof Double number) {
      remember(value);
      out.writeByte(Format.FLOAT);
      out.writeFloat(number);
    } else {
      remember(value);
      out.writeByte(Format.BIG_INTEGER);
      out.writeBigInteger(value instanceof BigInteger big ? big : BigInteger.valueOf((Long) value));
    }
  }

  private void remember(Object value) {
    objects.put(value, objects.size());
  }

  private void writeObject(RubyBasicObject object) {
    if (Dispatch.respondsTo(ctx, object, MARSHAL_DUMP, true)) {
      remember(object);
      Object state = ctx.send(object, MARSHAL_DUMP);
      if (ctx.classOf(state) == object.realClass()) {
        throw ctx.errors.runtimeError(
            object.realClass() + "#marshal_dump returned same class instance");
      }
      writeClassOf(Format.USER_VALUE, object);
      write(state);
      return;
    } else if (Dispatch.respondsTo(ctx, object, DUMP, true)) {
      if (!ctx.recursion.enter("_dump", object, this)) {
        throw ctx.errors.runtimeError("can't dump recursive object using _dump()");
      }
      try {
        writeUserBytes(object);
      } finally {
        ctx.recursion.leave("_dump", object, this);
      }
      return;
    }
    remember(object);
    if (object instanceof RubyString text
        && hasNoFields(text, ctx.classes.string)
        && text.encoding() == UTF8Encoding.INSTANCE) {
      writeUsualString(text);
      return;
    }
    Members members = object instanceof RubyObject ? Members.find(object.realClass()) : null;
    if (object instanceof RubyModule module) {
      writeModule(module);
    } else if (members == null && InnerFields.suffice(object)) {
      writeExtensions(object);
      writeClassOf(Format.OBJECT, object);
      writeFields(withVariables(InnerFields.of(ctx, object), object));
    } else {
      Map<RubySymbol, Object> fields =
          hasNoFields(object, object.realClass())
              ? qualities(object)
              : withVariables(qualities(object), object);
      withFields(fields, () -> writeContents(object, members));
    }
  }

  private static boolean hasNoFields(RubyBasicObject object, RubyClass type) {
    return object.shape == type.bareShape || object.shape == type.bareShape.frozen();
  }

  private void writeUsualString(RubyString text) {
    out.writeByte(Format.WITH_FIELDS);
    out.writeByte(Format.STRING);
    out.writeBytes(text);
    out.writeInt(1);
    writeSymbol(Format.COMMON_ENCODING);
    out.writeByte(Format.TRUE);
  }

  private void withFields(Map<RubySymbol, Object> fields, Runnable contents) {
    if (fields.isEmpty()) {
      contents.run();
    } else {
      out.writeByte(Format.WITH_FIELDS);
      contents.run();
      writeFields(fields);
    }
  }

  private void writeContents(RubyBasicObject object, @Nullable Members members) {
    writeExtensions(object);
    if (members != null) {
      writeClassOf(Format.STRUCT, object);
      out.writeInt(members.size());
      for (int i = 0; i < members.size(); i++) {
        writeSymbol(members.names.get(i));
        write(members.get(object, i));
      }
    } else if (object instanceof RubyString string) {
      writeSubclass(string, ctx.classes.string);
      out.writeByte(Format.STRING);
      out.writeBytes(string);
    } else if (object instanceof RubyRegexp regexp) {
      writeSubclass(regexp, ctx.core(CoreClass.REGEXP));
      out.writeByte(Format.REGEXP);
      out.writeBytes(regexp.source(ctx));
      out.writeByte(regexp.options(ctx));
    } else if (object instanceof RubyArray array) {
      writeArray(array);
    } else if (object instanceof RubyHash hash) {
      writeHash(hash);
    } else if (Dispatch.respondsTo(ctx, object, Format.DUMP_DATA, true)) {
      Object state = ctx.send(object, Format.DUMP_DATA);
      writeClassOf(Format.USER_DATA, object);
      write(state);
    } else if (object instanceof RubyMatchData) {
      throw ctx.errors.typeError("can't dump MatchData");
    } else if (object.realClass() == ctx.core(CoreClass.IO)) {
      throw ctx.errors.typeError("instance of IO needed");
    } else {
      throw ctx.errors.typeError("no _dump_data is defined for class " + object.realClass());
    }
  }

  private void writeArray(RubyArray array) {
    writeSubclass(array, ctx.classes.array);
    int size = array.size;
    out.writeByte(Format.ARRAY);
    out.writeInt(size);
    for (int i = 0; i < size; i++) {
      write(array.get(i));
      if (array.size != size) {
        throw ctx.errors.runtimeError("array modified during dump");
      }
    }
  }

  private void writeHash(RubyHash hash) {
    if (hash.defaultProc != null) {
      throw ctx.errors.typeError("can't dump hash with default proc");
    }
    writeSubclass(hash, ctx.classes.hash);
    if (hash.isByIdentity()) {
      out.writeByte(Format.SUBCLASS);
      writeName(ctx.classes.hash);
    }
    Object defaultValue = hash.defaultValue;
    RubyHash entries = hash.copy(ctx);
    out.writeByte(defaultValue == NIL ? Format.HASH : Format.HASH_WITH_DEFAULT);
    out.writeInt(entries.size());
    for (int entry = entries.first(); entry >= 0; entry = entries.next(entry)) {
      write(entries.keyAt(entry));
      write(entries.valueAt(entry));
    }
    if (defaultValue != NIL) {
      write(defaultValue);
    }
  }

  private void writeUserBytes(RubyBasicObject object) {
    if (!(ctx.send(object, DUMP, (long) Math.max(depth, -1)) instanceof RubyString bytes)) {
      throw ctx.errors.typeError("_dump() must return string");
    }
    Map<RubySymbol, Object> fields = withVariables(qualities(bytes), bytes);
    if (object instanceof RubyTime) {
      fields.putAll(Fields.all(bytes));
    }
    withFields(
        fields,
        () -> {
          writeClassOf(Format.USER_BYTES, object);
          out.writeBytes(bytes);
        });
    remember(object);
  }

  private void writeModule(RubyModule module) {
    if (module instanceof RubyClass type && type.isSingleton()) {
      throw ctx.errors.typeError("singleton class can't be dumped");
    }
    RubySymbol name = nameOf(module);
    withFields(
        encodingOf(name),
        () -> {
          out.writeByte(module instanceof RubyClass ? Format.CLASS : Format.MODULE);
          out.writeBytes(name.text.bytes);
        });
  }

  private void writeSymbol(RubySymbol symbol) {
    Integer known = symbols.putIfAbsent(symbol, symbols.size());
    if (known != null) {
      out.writeByte(Format.SYMBOL_LINK);
      out.writeInt(known);
      return;
    }
    withFields(
        encodingOf(symbol),
        () -> {
          out.writeByte(Format.SYMBOL);
          out.writeBytes(symbol.text.bytes);
        });
  }

  private void writeExtensions(RubyBasicObject object) {
    RubyClass singleton = object.metaClass();
    if (!singleton.isSingleton()) {
      return;
    } else if (!singleton.methods.all().isEmpty() || !Fields.visibleNames(singleton).isEmpty()) {
      throw ctx.errors.typeError("singleton can't be dumped");
    }
    List<RubyModule> chain = singleton.ownAncestors();
    for (RubyModule module : chain.subList(chain.getFirst() == singleton ? 1 : 0, chain.size())) {
      RubyModule named = module == singleton ? object.realClass() : module;
      if (!named.hasPermanentName()) {
        throw ctx.errors.typeError("can't dump anonymous class " + named);
      }
      out.writeByte(Format.EXTENDED);
      writeName(named);
    }
  }

  private void writeSubclass(RubyBasicObject object, RubyModule usual) {
    if (object.realClass() != usual) {
      writeClassOf(Format.SUBCLASS, object);
    }
  }

  private void writeClassOf(char kind, RubyBasicObject object) {
    out.writeByte(kind);
    writeName(object.realClass());
  }

  private void writeName(RubyModule module) {
    writeSymbol(nameOf(module));
  }

  private RubySymbol nameOf(RubyModule module) {
    String name = module.displayName();
    if (!module.hasPermanentName()) {
      String kind = module instanceof RubyClass ? "class " : "module ";
      throw ctx.errors.typeError("can't dump anonymous " + kind + name);
    } else if (name.contains(".") || Loader.resolve(ctx, name) != module) {
      throw ctx.errors.typeError(name + " can't be referred to");
    }
    return RubySymbol.of(name);
  }

  private void writeFields(Map<RubySymbol, Object> fields) {
    out.writeInt(fields.size());
    for (Map.Entry<RubySymbol, Object> field : fields.entrySet()) {
      writeSymbol(field.getKey());
      // An encoding does not count as nesting.
      int extra = depth == 0 && !field.getKey().name.startsWith("@") ? 1 : 0;
      depth += extra;
      write(field.getValue());
      depth -= extra;
    }
  }

  private static Map<RubySymbol, Object> withVariables(
      Map<RubySymbol, Object> leading, RubyBasicObject object) {
    Map<RubySymbol, Object> fields = new LinkedHashMap<>(leading);
    for (RubySymbol name : Fields.visibleNames(object)) {
      fields.put(name, Values.orNil(object.getField(name)));
    }
    return fields;
  }

  /** The fields that tell what the contents of an object do not. */
  private Map<RubySymbol, Object> qualities(RubyBasicObject object) {
    return switch (object) {
      case RubyString string -> encodingField(string.encoding());
      case RubyRegexp regexp -> encodingField(regexp.encoding());
      case RubyHash hash when hash.ruby2Keywords -> Map.of(Format.KEYWORDS_FLAG, true);
      default -> Map.of();
    };
  }

  private Map<RubySymbol, Object> encodingOf(RubySymbol symbol) {
    return symbol.text.ascii ? Map.of() : encodingField(symbol.text.encoding);
  }

  private Map<RubySymbol, Object> encodingField(Encoding encoding) {
    if (encoding == ASCIIEncoding.INSTANCE) {
      return Map.of();
    } else if (encoding == UTF8Encoding.INSTANCE || encoding == USASCIIEncoding.INSTANCE) {
      return Map.of(Format.COMMON_ENCODING, encoding == UTF8Encoding.INSTANCE);
    }
    return Map.of(
        Format.ENCODING,
        encodingNames.computeIfAbsent(
            encoding, e -> RubyString.of(ctx, e.getName().clone(), ASCIIEncoding.INSTANCE)));
  }
}
