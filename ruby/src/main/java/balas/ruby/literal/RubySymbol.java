package balas.ruby.literal;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** An interned name, compared by identity. A symbol that nothing refers to is collected. */
public final class RubySymbol {
  private static final Map<StringLiteral, WeakReference<RubySymbol>> TABLE = new WeakHashMap<>();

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
      return symbol;
    }
  }

  public static List<RubySymbol> all() {
    List<RubySymbol> symbols = new ArrayList<>();
    synchronized (TABLE) {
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
