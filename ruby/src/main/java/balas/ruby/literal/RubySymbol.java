package balas.ruby.literal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** An interned name, compared by identity. A symbol that nothing refers to is collected. */
public final class RubySymbol {
  private static final SymbolTable TABLE = new SymbolTable();

  /**
   * Recent ASCII symbols by the hash of their names. It needs no lock, as symbols are immutable.
   */
  private static final @Nullable RubySymbol[] RECENT = new RubySymbol[8192];

  /** The symbols that this thread's runtime has made or named, if it may not see the others. */
  private static final ThreadLocal<@Nullable Set<RubySymbol>> SEEN = new InheritableThreadLocal<>();

  /** Bytes and encoding, which is US-ASCII whenever the bytes allow. */
  public final StringLiteral text;

  /** The bytes read as UTF-8. */
  public final String name;

  private final int hash;

  RubySymbol(StringLiteral text, int hash) {
    this.text = text;
    this.name = new String(text.bytes, StandardCharsets.UTF_8);
    this.hash = hash;
  }

  public static RubySymbol of(String name) {
    RubySymbol recent = RECENT[name.hashCode() & (RECENT.length - 1)];
    return recent != null && recent.name.equals(name)
        ? recent.seen()
        : of(name.getBytes(StandardCharsets.UTF_8), UTF8Encoding.INSTANCE);
  }

  /** Copies the bytes if it must keep them. */
  public static RubySymbol of(byte[] bytes, int from, int to, Encoding encoding) {
    RubySymbol recent = RECENT[hashOf(bytes, from, to) & (RECENT.length - 1)];
    return recent != null
            && encoding.isAsciiCompatible()
            && Arrays.equals(bytes, from, to, recent.text.bytes, 0, recent.text.bytes.length)
        ? recent.seen()
        : of(Arrays.copyOfRange(bytes, from, to), encoding);
  }

  /** For the ASCII names of builtins, which every runtime asks for. It is never collected. */
  public static RubySymbol permanent(String name) {
    byte[] bytes = name.getBytes(StandardCharsets.ISO_8859_1);
    synchronized (TABLE) {
      return TABLE.intern(
          bytes, USASCIIEncoding.INSTANCE, KeyedHash.of(bytes, 0, bytes.length), true);
    }
  }

  /** Keeps {@code bytes}, which the caller must not change afterwards. */
  public static RubySymbol of(byte[] bytes, Encoding encoding) {
    boolean ascii = isAscii(bytes, encoding);
    int hash = KeyedHash.of(bytes, 0, bytes.length);
    RubySymbol symbol;
    synchronized (TABLE) {
      symbol = TABLE.intern(bytes, ascii ? USASCIIEncoding.INSTANCE : encoding, hash, false);
    }
    if (ascii) {
      RECENT[symbol.name.hashCode() & (RECENT.length - 1)] = symbol;
    }
    return symbol.seen();
  }

  /** Null if there is no such symbol yet. */
  public static @Nullable RubySymbol existing(byte[] bytes, Encoding encoding) {
    Encoding narrowest = isAscii(bytes, encoding) ? USASCIIEncoding.INSTANCE : encoding;
    synchronized (TABLE) {
      return TABLE.find(bytes, narrowest, KeyedHash.of(bytes, 0, bytes.length));
    }
  }

  private static boolean isAscii(byte[] bytes, Encoding encoding) {
    return encoding.isAsciiCompatible() && StringLiteral.isAscii(bytes, 0, bytes.length);
  }

  /** For ASCII, the hash of the String. */
  private static int hashOf(byte[] bytes, int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + bytes[i];
    }
    return hash;
  }

  private RubySymbol seen() {
    Set<RubySymbol> seen = SEEN.get();
    if (seen != null) {
      synchronized (TABLE) {
        seen.add(this);
      }
    }
    return this;
  }

  /**
   * Makes this thread, and those that it starts, add to {@code seen} the symbols that they look up,
   * and get only those from {@link #all}. Returns the set that this replaces.
   */
  public static @Nullable Set<RubySymbol> confineTo(@Nullable Set<RubySymbol> seen) {
    Set<RubySymbol> before = SEEN.get();
    SEEN.set(seen);
    return before;
  }

  public static List<RubySymbol> all() {
    synchronized (TABLE) {
      Set<RubySymbol> seen = SEEN.get();
      return seen != null ? new ArrayList<>(seen) : TABLE.all();
    }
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
