package balas.ruby.stdlib.strscan;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** An instance of StringScanner: a string, a byte position in it, and the latest match. */
@CoreModule("StringScanner")
public final class Scanner extends RubyBasicObject {
  private static final int SHOWN_BYTES = 5;

  private @Nullable RubyString string;
  private boolean fixedAnchor;
  int position;

  /** Where the latest successful operation began. */
  int previous;

  /** The start and end of each group; null if the latest attempt failed. */
  int @Nullable [] groups;

  /** What gives the groups their names. */
  @Nullable RubyRegexp regexp;

  Scanner(Shape shape) {
    super(shape);
  }

  RubyString text(Context ctx) {
    if (string == null) {
      throw ctx.errors.argumentError("uninitialized StringScanner object");
    }
    return string;
  }

  /** Tries a Regexp or a String, and returns where its match ends, or -1. */
  int attempt(Context ctx, Object pattern, boolean anchored, boolean advance) {
    RubyString text = text(ctx);
    forget();
    if (position > text.length) {
      return -1;
    }
    int[] found;
    if (pattern instanceof RubyRegexp expression) {
      regexp = expression;
      found = expression.scan(ctx, text, fixedAnchor ? 0 : position, position, anchored);
    } else {
      found = findLiteral(ctx, text, Convert.toStr(ctx, pattern), anchored);
    }
    if (found == null) {
      return -1;
    }
    groups = found;
    previous = position;
    if (advance) {
      position = found[1];
    }
    return found[1];
  }

  private int @Nullable [] findLiteral(
      Context ctx, RubyString text, RubyString part, boolean anchored) {
    Characters.jointEncoding(ctx, text, part);
    if (part.length > text.length - position) {
      return null;
    }
    int at =
        !anchored
            ? Characters.find(text, part, position)
            : Characters.matchesAt(text, position, part) ? position : -1;
    return at < 0 ? null : new int[] {at, at + part.length};
  }

  /** Steps over some bytes as if a pattern had matched them. */
  RubyString take(Context ctx, int count) {
    previous = position;
    position += count;
    groups = new int[] {previous, position};
    return text(ctx).slice(ctx, previous, count);
  }

  void forget() {
    groups = null;
    regexp = null;
  }

  /** Null if {@code to} tells of a failure, or the string has shrunk past {@code from}. */
  @Nullable RubyString between(Context ctx, int from, int to) {
    RubyString text = text(ctx);
    return to < 0 || from > text.length
        ? null
        : text.slice(ctx, from, Math.max(0, Math.min(to, text.length) - from));
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, Scanner self, RubyString string, @Nullable Object options) {
    self.string = string;
    self.fixedAnchor =
        options instanceof RubyHash hash
            && new Keywords(hash).allowOnly(ctx, "fixed_anchor").flag(ctx, "fixed_anchor", false);
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, Scanner self, Object source) {
    if (!(source instanceof Scanner original)) {
      throw ctx.errors.wrongType(source, "StringScanner");
    }
    self.string = original.string;
    self.fixedAnchor = original.fixedAnchor;
    self.position = original.position;
    self.previous = original.previous;
    self.groups = original.groups;
    self.regexp = original.regexp;
    return self;
  }

  @Builtin("string")
  public static RubyString string(Context ctx, Scanner self) {
    return self.text(ctx);
  }

  @Builtin("string=")
  public static RubyString setString(Scanner self, RubyString string) {
    self.string = string;
    reset(self);
    return string;
  }

  @Builtin({"concat", "<<"})
  public static Object concat(Context ctx, Scanner self, RubyString more) {
    self.text(ctx).checkFrozen(ctx);
    self.text(ctx).append(ctx, more);
    return self;
  }

  @Builtin("fixed_anchor?")
  public static boolean isFixedAnchor(Scanner self) {
    return self.fixedAnchor;
  }

  @Builtin("reset")
  public static Object reset(Scanner self) {
    self.position = 0;
    self.forget();
    return self;
  }

  @Builtin("terminate")
  public static Object terminate(Context ctx, Scanner self) {
    self.position = self.text(ctx).length;
    self.forget();
    return self;
  }

  @Builtin({"pos", "pointer"})
  public static int position(Scanner self) {
    return self.position;
  }

  @Builtin("charpos")
  public static int characterPosition(Context ctx, Scanner self) {
    RubyString text = self.text(ctx);
    return Characters.count(text, 0, Math.min(self.position, text.length));
  }

  @Builtin({"pos=", "pointer="})
  public static long setPosition(Context ctx, Scanner self, long index) {
    int length = self.text(ctx).length;
    long position = index < 0 ? index + length : index;
    if (position < 0 || position > length) {
      throw ctx.errors.rangeError("index out of range");
    }
    self.position = (int) position;
    return position;
  }

  @Builtin("unscan")
  public static Object unscan(Context ctx, Scanner self) {
    if (self.groups == null) {
      throw ctx.errors.raise(
          "StringScanner::Error", "unscan error: previous match record not exist");
    }
    self.position = self.previous;
    self.forget();
    return self;
  }

  @Builtin({"beginning_of_line?", "bol?"})
  public static Object isAtLineStart(Context ctx, Scanner self) {
    RubyString text = self.text(ctx);
    if (self.position > text.length) {
      return NIL;
    }
    return self.position == 0 || text.byteAt(self.position - 1) == '\n';
  }

  @Builtin("eos?")
  public static boolean isAtEnd(Context ctx, Scanner self) {
    return self.position >= self.text(ctx).length;
  }

  @Builtin("rest?")
  public static boolean hasRest(Context ctx, Scanner self) {
    return !isAtEnd(ctx, self);
  }

  @Builtin("rest_size")
  public static int restSize(Context ctx, Scanner self) {
    return Math.max(0, self.text(ctx).length - self.position);
  }

  @Builtin("rest")
  public static RubyString rest(Context ctx, Scanner self) {
    return peek(ctx, self, Long.MAX_VALUE);
  }

  @Builtin("peek")
  public static RubyString peek(Context ctx, Scanner self, long count) {
    RubyString text = self.text(ctx);
    if (isAtEnd(ctx, self)) {
      return text.slice(ctx, 0, 0);
    } else if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    }
    return text.slice(ctx, self.position, (int) Math.min(count, restSize(ctx, self)));
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, Scanner self) {
    String opening = "#<" + self.realClass().displayName() + " ";
    RubyString text = self.string;
    if (text == null) {
      return opening + "(uninitialized)>";
    } else if (isAtEnd(ctx, self)) {
      return opening + "fin>";
    }
    int from = Math.max(0, self.position - SHOWN_BYTES);
    int count = Math.min(SHOWN_BYTES, restSize(ctx, self));
    RubyString before = RubyString.of(ctx, from > 0 ? "..." : "");
    before.appendBytes(text, from, self.position - from);
    RubyString after = RubyString.of(ctx, "");
    after.appendBytes(text, self.position, count);
    after.appendAscii(count < restSize(ctx, self) ? "..." : "");
    return opening
        + (self.position + "/" + text.length)
        + (self.position == 0 ? "" : " " + dump(ctx, before))
        + (" @ " + dump(ctx, after) + ">");
  }

  private static Object dump(Context ctx, RubyString part) {
    part.setEncoding(ASCIIEncoding.INSTANCE);
    return ctx.send(part, "dump");
  }
}
