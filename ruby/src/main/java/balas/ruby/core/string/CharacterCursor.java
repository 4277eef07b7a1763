package balas.ruby.core.string;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;

/** Walks over the code points of a string that does not change, raising at a broken character. */
final class CharacterCursor {
  int code;

  private final Context ctx;
  private final RubyString string;
  private final boolean singleByte;
  private int offset;
  private int width;

  CharacterCursor(Context ctx, RubyString string) {
    this.ctx = ctx;
    this.string = string;
    this.singleByte = Characters.isSingleByte(string);
  }

  boolean next() {
    offset += width;
    if (offset >= string.length) {
      return false;
    }
    code = singleByte ? string.byteAt(offset) : Characters.checkedCodeAt(ctx, string, offset);
    width = singleByte ? 1 : Characters.widthAt(string, offset);
    return true;
  }

  void copyTo(RubyString out) {
    if (width == 1) {
      out.appendByte(code);
    } else {
      out.appendBytes(string, offset, width);
    }
  }
}
