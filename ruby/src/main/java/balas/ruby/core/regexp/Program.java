package balas.ruby.core.regexp;

import balas.ruby.core.regexp.quick.QuickMatcher;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Regex;
import org.jspecify.annotations.Nullable;

/** A pattern compiled for one encoding: by joni, and once it is in use, by the quick matcher. */
final class Program {
  private static final int SEARCHES_BEFORE_QUICK = 2;
  private static final int MAX_GIVE_UPS = 50;

  final Regex joni;
  private final byte[] source;
  private final int options;
  private @Nullable QuickMatcher quick;
  private int searchesByJoni;
  private int giveUps;

  Program(Regex joni, byte[] source, int options) {
    this.joni = joni;
    this.source = source;
    this.options = options;
  }

  /** Null if this search is for joni. */
  @Nullable QuickMatcher quick() {
    if (quick == null && searchesByJoni <= SEARCHES_BEFORE_QUICK) {
      prepare();
    }
    return quick;
  }

  void noteGivingUp() {
    if (++giveUps > MAX_GIVE_UPS) {
      quick = null;
    }
  }

  private void prepare() {
    boolean utf8 = joni.getEncoding() == UTF8Encoding.INSTANCE;
    if (searchesByJoni++ == SEARCHES_BEFORE_QUICK
        && (utf8 || joni.getEncoding() == ASCIIEncoding.INSTANCE)) {
      quick = QuickMatcher.of(source, options, utf8, joni.numberOfNames() > 0);
    }
  }
}
