package balas.ruby.literal;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** An interned name, compared by identity. A symbol that nothing refers to is collected. */
public final class RubySymbol {
  private static final Map<StringLiteral, WeakReference<RubySymbol>> TABLE = new WeakHashMap<>();
  private static final Map<String, RubySymbol> PERMANENT = new ConcurrentHashMap<>();

  /** The symbols that this thread's runtime has made or named, if it may not see the others. */
  private static final ThreadLocal<@Nullable Set<RubySymbol>> SEEN = new InheritableThreadLocal<>();

  /** Bytes and encoding, which is US-ASCII whenever the bytes allow. */
  public final StringLiteral text;

  /** The bytes read as UTF-8. */
  public final String name;

  private final int hash;

  private RubySymbol(StringLiteral text) {
    this.text = text;
    this.name = new String(text.bytes, StandardCharsets.UTF_8);
    this.hash = name.hashCode() * 0x9E3779B9;
  }

  public static RubySymbol of(String name) {
    return of(name.getBytes(StandardCharsets.UTF_8), UTF8Encoding.INSTANCE);
  }

  /** For the names of builtins, which every runtime asks for. It is never collected. */
  public static RubySymbol permanent(String name) {
    RubySymbol symbol = PERMANENT.get(name);
    if (symbol == null) {
      symbol = of(name);
      PERMANENT.put(name, symbol);
    }
    return symbol;
  }

  /** Keeps {@code bytes}, which the caller must not change afterwards. */
  public static RubySymbol of(byte[] bytes, Encoding encoding) {
    StringLiteral text = new StringLiteral(bytes, encoding);
    if (text.ascii) {
      text = new StringLiteral(bytes, USASCIIEncoding.INSTANCE);
    }
    synchronized (TABLE) {
      WeakReference<RubySymbol> known = TABLE.get(text);
      RubySymbol symbol = known == null ? null : known.get();
      if (symbol == null) {
        symbol = new RubySymbol(text);
        TABLE.remove(text);
        TABLE.put(text, new WeakReference<>(symbol));
      }
      Set<RubySymbol> seen = SEEN.get();
      if (seen != null) {
        seen.add(symbol);
      }
      return symbol;
    }
  }

  /**
   * Makes this thread, and those that it starts, add to {@code seen} the symbols that they look up,
   * and get only those from {@link #all}.
   */
  public static void confineTo(Set<RubySymbol> seen) {
    SEEN.set(seen);
  }

  public static List<RubySymbol> all() {
    List<RubySymbol> symbols = new ArrayList<>();
    synchronized (TABLE) {
      Set<RubySymbol> seen = SEEN.get();
      if (seen != null) {
        return new ArrayList<>(seen);
      }
      for (WeakReference<RubySymbol> reference : TABLE.values()) {
        RubySymbol symbol = reference.get();
        if (symbol != null) {
          symbols.add(symbol);
        }
      }
    }
    return symbols;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }
}
