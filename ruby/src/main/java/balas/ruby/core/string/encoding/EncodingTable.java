package balas.ruby.core.string.encoding;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jcodings.EncodingDB;
import org.jcodings.util.CaseInsensitiveBytesHash;
import org.jcodings.util.CaseInsensitiveBytesHash.CaseInsensitiveBytesHashEntry;
import org.jcodings.util.Hash;
import org.jspecify.annotations.Nullable;

/** The class Encoding and its instances, which a runtime makes when it first needs one. */
final class EncodingTable {
  final List<RubyEncoding> all = new ArrayList<>();
  private final Map<String, RubyEncoding> byLowerCaseName = new HashMap<>();
  private final Map<Encoding, RubyEncoding> byEncoding = new IdentityHashMap<>();

  private EncodingTable(RubyRuntime runtime) {
    RubyClass type = runtime.defineClass("Encoding", runtime.classes.object, Allocator.NONE);
    Map<EncodingDB.Entry, RubyEncoding> byEntry = new IdentityHashMap<>();
    for (CaseInsensitiveBytesHash<EncodingDB.Entry> names :
        List.of(EncodingDB.getEncodings(), EncodingDB.getAliases())) {
      for (Hash.HashEntry<EncodingDB.Entry> hashEntry : names.entryIterator()) {
        var named = (CaseInsensitiveBytesHashEntry<EncodingDB.Entry>) hashEntry;
        RubyEncoding object = byEntry.get(named.value);
        if (object == null) {
          object = new RubyEncoding(type.bareShape.frozen(), named.value);
          byEntry.put(named.value, object);
          all.add(object);
        }
        name(type, object, new String(named.bytes, StandardCharsets.US_ASCII));
      }
    }
    EncodingClasses.define(runtime, type);
  }

  static EncodingTable of(Context ctx) {
    return ctx.runtime.service(EncodingTable.class, EncodingTable::new);
  }

  void name(RubyClass type, RubyEncoding object, String name) {
    object.names.add(name);
    byLowerCaseName.put(name.toLowerCase(Locale.ROOT), object);
    if (Character.isLetter(name.charAt(0))) {
      String constant = name.replace('-', '_').replace('.', '_').replace(':', '_');
      type.constants.set(Character.toUpperCase(name.charAt(0)) + constant.substring(1), object);
      type.constants.set(constant.toUpperCase(Locale.ROOT), object);
    }
  }

  @Nullable RubyEncoding named(String name) {
    return byLowerCaseName.get(name.toLowerCase(Locale.ROOT));
  }

  RubyEncoding objectFor(Encoding encoding) {
    RubyEncoding object = byEncoding.get(encoding);
    if (object == null) {
      object = Objects.requireNonNull(named(encoding.toString()));
      byEncoding.put(encoding, object);
    }
    return object;
  }
}
