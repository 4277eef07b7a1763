package balas.ruby.core.string;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyString;

/** The characters that all of some selectors select. */
final class CharacterSet {
  private static final byte IN = 1;
  private static final byte OUT = 2;

  private final CharacterList[] lists;

  /** The answers so far for small code points. */
  private final byte[] known = new byte[256];

  private CharacterSet(CharacterList[] lists) {
    this.lists = lists;
  }

  static CharacterSet of(Context ctx, RubyString subject, Object[] selectors) {
    CharacterList[] lists = new CharacterList[selectors.length];
    for (int i = 0; i < lists.length; i++) {
      RubyString selector = Convert.toStr(ctx, selectors[i]);
      Characters.jointEncoding(ctx, subject, selector);
      lists[i] = new CharacterList(ctx, selector, true);
    }
    return new CharacterSet(lists);
  }

  boolean contains(int code) {
    if (code >>> 8 != 0) {
      return isSelected(code);
    } else if (known[code] == 0) {
      known[code] = isSelected(code) ? IN : OUT;
    }
    return known[code] == IN;
  }

  private boolean isSelected(int code) {
    for (CharacterList list : lists) {
      if (!list.selects(code)) {
        return false;
      }
    }
    return true;
  }
}
