package balas.ruby.literal;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Every symbol, held weakly. A start-up interns thousands while the JVM is still interpreting, and
 * this takes a few calls for each where a WeakHashMap takes dozens. Callers hold its lock.
 */
final class SymbolTable {
  private static final class Entry extends WeakReference<RubySymbol> {
    final int hash;
    @Nullable Entry next;

    /** Set to keep the symbol alive. */
    @SuppressWarnings("unused")
    @Nullable RubySymbol pinned;

    Entry(RubySymbol symbol, int hash, @Nullable Entry next) {
      super(symbol);
      this.hash = hash;
      this.next = next;
    }
  }

  private @Nullable Entry[] chains = new Entry[8192];

  /** Counts the entries of collected symbols too, until a sweep. */
  private int size;

  /** Keeps {@code bytes} if the symbol is new. {@code hash} must follow from them alone. */
  RubySymbol intern(byte[] bytes, Encoding encoding, int hash, boolean pin) {
    Entry entry = entryOf(bytes, encoding, hash);
    RubySymbol symbol = entry == null ? null : entry.get();
    if (entry == null || symbol == null) {
      int chain = chainOf(hash);
      symbol = new RubySymbol(new StringLiteral(bytes, encoding), hash);
      entry = new Entry(symbol, hash, chains[chain]);
      chains[chain] = entry;
      if (++size > chains.length) {
        sweep();
      }
    }
    if (pin) {
      entry.pinned = symbol;
    }
    return symbol;
  }

  @Nullable RubySymbol find(byte[] bytes, Encoding encoding, int hash) {
    Entry entry = entryOf(bytes, encoding, hash);
    return entry == null ? null : entry.get();
  }

  private @Nullable Entry entryOf(byte[] bytes, Encoding encoding, int hash) {
    for (Entry entry = chains[chainOf(hash)]; entry != null; entry = entry.next) {
      RubySymbol symbol = entry.hash == hash ? entry.get() : null;
      if (symbol != null
          && symbol.text.encoding == encoding
          && Arrays.equals(symbol.text.bytes, bytes)) {
        return entry;
      }
    }
    return null;
  }

  List<RubySymbol> all() {
    List<RubySymbol> symbols = new ArrayList<>();
    for (Entry entry : entries()) {
      RubySymbol symbol = entry.get();
      if (symbol != null) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }

  /** Drops the entries of collected symbols, and leaves room for as many again as are left. */
  private void sweep() {
    List<Entry> alive = entries();
    alive.removeIf(entry -> entry.refersTo(null));
    chains = new Entry[4 * Integer.highestOneBit(Math.max(alive.size(), 2048))];
    size = alive.size();
    for (Entry entry : alive) {
      int chain = chainOf(entry.hash);
      entry.next = chains[chain];
      chains[chain] = entry;
    }
  }

  private List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(size);
    for (Entry first : chains) {
      for (Entry entry = first; entry != null; entry = entry.next) {
        entries.add(entry);
      }
    }
    return entries;
  }

  private int chainOf(int hash) {
    return (hash ^ (hash >>> 16)) & (chains.length - 1);
  }
}
