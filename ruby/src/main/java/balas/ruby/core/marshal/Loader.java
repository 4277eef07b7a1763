package balas.ruby.core.marshal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.RubyComplex;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.core.string.StringBasics;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.struct.Members;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Reads one graph of objects. Each is numbered before its contents, which may link back to it. */
final class Loader {
  /** What stood before a value, and the number that the value has been given. */
  private static final class Header {
    boolean fieldsFollow;
    boolean byIdentity;
    @Nullable RubyClass subclass;
    final List<RubyModule> extensions = new ArrayList<>();

    /** How many of the extensions go before the singleton class. */
    int prepended;

    int number = -1;
  }

  private final Context ctx;
  private final Input in;
  private final Object visitor;
  private final boolean freeze;
  private final List<@Nullable Object> objects = new ArrayList<>();
  private final List<@Nullable RubySymbol> symbols = new ArrayList<>();
  private final BitSet finished = new BitSet();

  /** {@code visitor} is nil, or is called with each value and gives what to use in its place. */
  Loader(Context ctx, Input in, Object visitor, boolean freeze) {
    this.ctx = ctx;
    this.in = in;
    this.visitor = visitor;
    this.freeze = freeze;
  }

  Object load() {
    int major = in.readByte();
    int minor = in.readByte();
    if (major != Format.MAJOR_VERSION || minor > Format.MINOR_VERSION) {
      throw ctx.errors.typeError(
          "incompatible marshal file format (can't be read)\n\tformat version "
              + (Format.MAJOR_VERSION + "." + Format.MINOR_VERSION)
              + (" required; " + major + "." + minor + " given"));
    }
    return read();
  }

  private Object read() {
    Header header = new Header();
    int kind = readHeader(header);
    if (kind == Format.SYMBOL_LINK) {
      return linked(symbols, in.readLong(), "bad symbol");
    } else if (kind == Format.LINK) {
      long number = in.readLong();
      Object target = linked(objects, number, "dump format error (unlinked)");
      if (header.fieldsFollow && target instanceof RubyModule module) {
        throw fieldOfModule(module);
      }
      return finished.get((int) number) ? visit(target) : target;
    }
    Object value = readContents(kind, header);
    if (header.subclass != null) {
      throw badSubclass();
    } else if (header.fieldsFollow) {
      readFields(value, false);
    }
    extend(value, header);
    if (freeze && value instanceof RubyBasicObject object && !(value instanceof RubyModule)) {
      object.freeze();
      value = object instanceof RubyString text ? StringBasics.deduplicate(ctx, text) : value;
    } else if (value instanceof RubyBasicObject object && isBornFrozen(object)) {
      object.freeze();
    }
    if (header.number >= 0) {
      objects.set(header.number, value);
      // CRuby shows the visitor no link to an object that loaded itself.
      finished.set(header.number, kind != Format.USER_BYTES && kind != Format.USER_VALUE);
    }
    return visit(value);
  }

  private boolean isBornFrozen(RubyBasicObject object) {
    return object.realClass() == ctx.classes.range
        || (object instanceof RubyObject && ctx.isA(object, ctx.core(CoreClass.DATA)));
  }

  private Object visit(Object value) {
    return visitor == NIL ? value : ctx.send(visitor, Names.CALL, value);
  }

  private <T> T linked(List<@Nullable T> table, long number, String complaint) {
    T target = number >= 0 && number < table.size() ? table.get((int) number) : null;
    if (target == null) {
      throw ctx.errors.argumentError(complaint);
    }
    return target;
  }

  /** Returns the kind of the value itself. */
  private int readHeader(Header header) {
    ctx.poll();
    while (true) {
      int kind = in.readByte();
      if (kind == Format.WITH_FIELDS) {
        header.fieldsFollow = true;
      } else if (kind == Format.EXTENDED) {
        readExtension(header);
      } else if (kind == Format.SUBCLASS) {
        RubyClass type = readClass();
        header.byIdentity |= type == ctx.classes.hash;
        header.subclass = header.subclass == null ? type : header.subclass;
      } else {
        return kind;
      }
    }
  }

  /** The object's own class among the modules says that those before it were prepended. */
  private void readExtension(Header header) {
    String path = readSymbol().name;
    if (!header.extensions.isEmpty() && resolve(ctx, path) instanceof RubyClass) {
      header.prepended = header.extensions.size();
    } else {
      header.extensions.add(moduleNamed(path));
    }
  }

  private Object readContents(int kind, Header header) {
    return switch (kind) {
      case Format.NIL_VALUE -> NIL;
      case Format.TRUE -> true;
      case Format.FALSE -> false;
      case Format.SMALL_INTEGER -> in.readLong();
      case Format.BIG_INTEGER -> number(header, in.readBigInteger());
      case Format.FLOAT -> number(header, in.readFloat());
      case Format.SYMBOL -> readNewSymbol(header);
      case Format.STRING -> readString(header);
      case Format.REGEXP -> readRegexp(header);
      case Format.ARRAY -> readArray(header);
      case Format.HASH, Format.HASH_WITH_DEFAULT -> readHash(header, kind != Format.HASH);
      case Format.STRUCT -> readStruct(header);
      case Format.OBJECT -> readObject(header);
      case Format.CLASS, Format.MODULE, Format.CLASS_OR_MODULE -> readModule(header, kind);
      case Format.USER_BYTES -> readUserBytes(header);
      case Format.USER_VALUE -> readUserValue(header);
      case Format.USER_DATA -> readUserData(header);
      default ->
          throw ctx.errors.argumentError("dump format error(0x" + Integer.toHexString(kind) + ")");
    };
  }

  private void reserveNumber(Header header) {
    header.number = objects.size();
    objects.add(null);
  }

  private <T> T number(Header header, T value) {
    reserveNumber(header);
    objects.set(header.number, value);
    return value;
  }

  private <T> T allocate(Header header, RubyModule usual, Class<T> type) {
    RubyClass chosen = header.subclass != null ? header.subclass : (RubyClass) usual;
    if (chosen.allocator != ((RubyClass) usual).allocator && !chosen.hasAncestor(usual)) {
      throw badSubclass();
    }
    header.subclass = null;
    return number(header, type.cast(blank(chosen)));
  }

  private RubyBasicObject blank(RubyClass type) {
    return type.allocate(ctx, Context.NO_ARGUMENTS);
  }

  private RaiseException badSubclass() {
    return ctx.errors.argumentError("dump format error (user class)");
  }

  private void extend(Object value, Header header) {
    while (!header.extensions.isEmpty()) {
      if (Values.isFrozen(value)) {
        throw ctx.errors.frozenError(value);
      }
      RubyClass singleton = RubyClass.singletonOf(ctx, value);
      RubyModule module = header.extensions.removeLast();
      if (header.extensions.size() < header.prepended) {
        singleton.prepend(module);
      } else {
        singleton.include(module);
      }
    }
  }

  private RubySymbol readSymbol() {
    Header header = new Header();
    int kind = in.readByte();
    if (kind == Format.WITH_FIELDS) {
      header.fieldsFollow = true;
      kind = in.readByte();
    }
    if (kind == Format.SYMBOL) {
      return readNewSymbol(header);
    } else if (kind == Format.SYMBOL_LINK && !header.fieldsFollow) {
      return linked(symbols, in.readLong(), "bad symbol");
    }
    throw ctx.errors.argumentError(
        "dump format error for symbol(0x" + Integer.toHexString(kind) + ")");
  }

  private RubySymbol readNewSymbol(Header header) {
    int number = symbols.size();
    symbols.add(null);
    RubyString text = readText(header, false);
    if (text.codeRange() == RubyString.CodeRange.BROKEN) {
      throw ctx.errors.raise(
          ErrorClass.ENCODING_ERROR,
          "invalid byte sequence in " + text.encoding() + ": " + Values.inspect(ctx, text));
    }
    RubySymbol symbol = text.toSymbol();
    symbols.set(number, symbol);
    return symbol;
  }

  /** Bytes and the fields after them, for a value that cannot be made until both are known. */
  private RubyString readText(Header header, boolean keepHidden) {
    RubyString text = RubyString.of(ctx, in.readBytes(), ASCIIEncoding.INSTANCE);
    readFieldsEarly(header, text, keepHidden);
    return text;
  }

  private void readFieldsEarly(Header header, RubyString text, boolean keepHidden) {
    if (header.fieldsFollow) {
      header.fieldsFollow = false;
      readFields(text, keepHidden);
    }
  }

  private RubyString readString(Header header) {
    RubyString string = allocate(header, ctx.classes.string, RubyString.class);
    string.adopt(RubyString.of(ctx, in.readBytes(), string.encoding()));
    return string;
  }

  private RubyRegexp readRegexp(Header header) {
    RubyRegexp regexp = allocate(header, ctx.core(CoreClass.REGEXP), RubyRegexp.class);
    RubyString source = RubyString.of(ctx, in.readBytes(), ASCIIEncoding.INSTANCE);
    int options = in.readByte();
    readFieldsEarly(header, source, false);
    boolean old = source.encoding() == ASCIIEncoding.INSTANCE;
    Fields.copy(source, regexp);
    regexp.initialize(ctx, old ? withoutNewEscapes(source) : source, options);
    return regexp;
  }

  /**
   * A pattern with no encoding is from Ruby 1.8, where a backslash meant nothing before these
   * letters.
   */
  private RubyString withoutNewEscapes(RubyString source) {
    RubyString plain = RubyString.buffer(ctx, source.length, source.encoding());
    for (int i = 0; i < source.length; i++) {
      if (source.byteAt(i) == '\\'
          && i + 1 < source.length
          && "ghijklmopquyEFHIJKLNOPQRSTUVXY".indexOf(source.byteAt(++i)) < 0) {
        plain.appendByte('\\');
      }
      plain.appendByte(source.byteAt(i));
    }
    return plain;
  }

  private RubyArray readArray(Header header) {
    RubyArray array = allocate(header, ctx.classes.array, RubyArray.class);
    for (long left = in.readLong(); left > 0; left--) {
      array.add(read());
    }
    return array;
  }

  private RubyHash readHash(Header header, boolean withDefault) {
    RubyHash hash = allocate(header, ctx.classes.hash, RubyHash.class);
    if (header.byIdentity) {
      hash.rehash(ctx, true);
    }
    for (long left = in.readLong(); left > 0; left--) {
      Object key = read();
      // Records repeat their keys, and CRuby's hashes share them too.
      if (key instanceof RubyString text
          && text.shape == ctx.classes.string.bareShape
          && !hash.isByIdentity()) {
        key = FrozenStrings.intern(ctx, text);
      }
      hash.put(ctx, key, read());
    }
    if (withDefault) {
      hash.defaultValue = read();
    }
    return hash;
  }

  private Object readStruct(Header header) {
    reserveNumber(header);
    RubyClass type = readClass();
    Members members = Members.find(type);
    if (members == null) {
      throw ctx.errors.typeError("class " + type + " not a struct");
    } else if (in.readLong() != members.size()) {
      throw ctx.errors.typeError("struct " + type + " not compatible (struct size differs)");
    }
    RubyBasicObject struct = blank(type);
    objects.set(header.number, struct);
    for (int i = 0; i < members.size(); i++) {
      RubySymbol name = readSymbol();
      if (name != members.names.get(i)) {
        throw ctx.errors.typeError(
            "struct " + type + " not compatible (:" + name + " for :" + members.names.get(i) + ")");
      }
      members.set(struct, i, read());
    }
    return struct;
  }

  private Object readObject(Header header) {
    reserveNumber(header);
    RubyClass type = readClass();
    if (isNumber(type)) {
      return readOldNumber(type);
    }
    RubyBasicObject object = blank(type);
    if (!InnerFields.suffice(object) || Members.find(type) != null) {
      throw ctx.errors.argumentError("dump format error");
    }
    objects.set(header.number, object);
    readFields(object, false);
    if (object instanceof RubyRange range) {
      RubyRange.checkEnds(ctx, range.begin, range.end);
    } else if (object instanceof RubyException exception && exception.cause == exception) {
      throw ctx.errors.argumentError("circular causes");
    }
    return object;
  }

  private Object readModule(Header header, int kind) {
    RubyString name = readText(header, true);
    RubyModule module =
        switch (kind) {
          case Format.CLASS -> classNamed(name.toString());
          case Format.MODULE -> moduleNamed(name.toString());
          default -> resolve(ctx, name.toString());
        };
    if (name.shape.fieldCount > 0) {
      throw fieldOfModule(module);
    }
    return number(header, module);
  }

  private RaiseException fieldOfModule(RubyModule module) {
    String kind = module instanceof RubyClass ? "class" : "module";
    return ctx.errors.typeError(
        "can't override instance variable of " + kind + " '" + module + "'");
  }

  private Object readUserBytes(Header header) {
    String path = readSymbol().name;
    if (path.equals("NameError::message")) {
      // CRuby wraps the message of a NameError, to build it late.
      return number(header, readText(header, false));
    }
    RubyClass type = classNamed(path);
    RubySymbol load = RubySymbol.of("_load");
    if (!Dispatch.respondsTo(ctx, type, load, true)) {
      throw ctx.errors.typeError("class " + type + " needs to have method '_load'");
    }
    RubyString bytes = readText(header, true);
    Object value = ctx.send(type, load, bytes);
    return number(
        header,
        "Encoding".equals(type.name()) ? Encodings.toObject(ctx, encodingNamed(bytes)) : value);
  }

  private Object readUserValue(Header header) {
    RubyClass type = readClass();
    if (isNumber(type)) {
      reserveNumber(header);
      return makeNumber("Rational".equals(type.name()), read());
    }
    RubyBasicObject object = number(header, blank(type));
    extend(object, header);
    return restore(object, "marshal_load", "instance of " + type + " needs to have method");
  }

  private static boolean isNumber(RubyClass type) {
    return "Rational".equals(type.name()) || "Complex".equals(type.name());
  }

  /** Ruby 1.8 kept the parts in variables. */
  private Object readOldNumber(RubyClass type) {
    RubyBasicObject holder = blank(ctx.classes.object);
    readFields(holder, false);
    boolean rational = "Rational".equals(type.name());
    return makeNumber(
        rational,
        RubyArray.of(
            ctx,
            Values.orNil(holder.getField(RubySymbol.of(rational ? "@numerator" : "@real"))),
            Values.orNil(holder.getField(RubySymbol.of(rational ? "@denominator" : "@image")))));
  }

  private Object makeNumber(boolean rational, Object state) {
    if (!(state instanceof RubyArray parts)) {
      throw ctx.errors.wrongType(state, "Array");
    } else if (parts.size != 2) {
      throw ctx.errors.argumentError(
          "marshaled "
              + (rational ? "rational" : "complex")
              + " must have an array whose length is 2 but "
              + parts.size);
    } else if (!rational) {
      return RubyComplex.of(ctx, parts.get(0), parts.get(1));
    } else if (!Values.isInteger(parts.get(0)) || !Values.isInteger(parts.get(1))) {
      throw ctx.errors.typeError("not an integer");
    } else {
      return RubyRational.of(ctx, parts.get(0), parts.get(1));
    }
  }

  private Object readUserData(Header header) {
    RubyClass type = readClass();
    RubyBasicObject object = number(header, blank(type));
    if (InnerFields.suffice(object)) {
      throw ctx.errors.argumentError("dump format error");
    }
    return restore(object, "_load_data", "class " + type + " needs to have instance method");
  }

  private Object restore(RubyBasicObject object, String method, String complaint) {
    RubySymbol name = RubySymbol.of(method);
    if (!Dispatch.respondsTo(ctx, object, name, true)) {
      throw ctx.errors.typeError(complaint + " '" + method + "'");
    }
    Object state = read();
    ctx.send(object, name, state);
    if (state instanceof RubyBasicObject carrier && method.equals("marshal_load")) {
      adoptVariables(object, carrier);
    }
    return object;
  }

  /** The variables of what {@code marshal_dump} gave go to the object too. */
  private void adoptVariables(RubyBasicObject object, RubyBasicObject carrier) {
    for (RubySymbol name : Fields.visibleNames(carrier)) {
      if (object.getField(name) == null) {
        object.checkFrozen(ctx);
        object.setField(name, Values.orNil(carrier.getField(name)));
      }
    }
  }

  /** Data must not reach hidden fields, but for those of the string that {@code _load} is given. */
  private void readFields(Object target, boolean keepHidden) {
    for (long left = in.readLong(); left > 0; left--) {
      RubySymbol name = readSymbol();
      Object value = read();
      if (name == Format.COMMON_ENCODING || name == Format.ENCODING) {
        if (!(target instanceof RubyString string)) {
          throw ctx.errors.argumentError(Values.asString(ctx, target) + " is not enc_capable");
        }
        string.setEncoding(
            name == Format.ENCODING
                ? encodingNamed(Convert.toStr(ctx, value))
                : Values.isTruthy(value) ? UTF8Encoding.INSTANCE : USASCIIEncoding.INSTANCE);
      } else if (name == Format.KEYWORDS_FLAG && target instanceof RubyHash hash) {
        hash.ruby2Keywords = true;
      } else if (!(target instanceof RubyBasicObject object) || object.isFrozen()) {
        throw ctx.errors.frozenError(target);
      } else if (!InnerFields.restore(object, name, value)
          && (keepHidden || name.name.startsWith("@"))) {
        object.setField(name, value);
      }
    }
  }

  private Encoding encodingNamed(RubyString name) {
    Encoding encoding = Encodings.find(ctx, name.toString());
    if (encoding == null) {
      throw ctx.errors.argumentError("encoding \"" + name + "\" is not registered");
    }
    return encoding;
  }

  private RubyClass readClass() {
    return classNamed(readSymbol().name);
  }

  private RubyClass classNamed(String path) {
    if (resolve(ctx, path) instanceof RubyClass type) {
      return type;
    }
    throw ctx.errors.argumentError(path + " does not refer to class");
  }

  private RubyModule moduleNamed(String path) {
    RubyModule module = resolve(ctx, path);
    if (module instanceof RubyClass) {
      throw ctx.errors.argumentError(path + " does not refer to module");
    }
    return module;
  }

  static RubyModule resolve(Context ctx, String path) {
    RubyModule module = ctx.classes.object;
    for (int from = 0, next; from <= path.length(); from = next) {
      int found = path.indexOf("::", from);
      int end = found < 0 ? path.length() : found;
      next = end + 2;
      ConstantLookup.Found constant =
          ConstantLookup.findOwn(ctx, module, RubySymbol.of(path.substring(from, end)));
      if (constant == null) {
        throw ctx.errors.argumentError(
            "undefined class/module " + path.substring(0, Math.min(next, path.length())));
      } else if (constant.value() instanceof RubyModule inner) {
        module = inner;
      } else {
        throw ctx.errors.typeError(path + " does not refer to class/module");
      }
    }
    return module;
  }
}
