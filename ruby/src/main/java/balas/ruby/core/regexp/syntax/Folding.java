package balas.ruby.core.regexp.syntax;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jcodings.ApplyAllCaseFoldFunction;
import org.jcodings.CaseFoldCodeItem;
import org.jcodings.Config;
import org.jcodings.Encoding;
import org.jcodings.IntHolder;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;

/** Makes the terms for literal text and for sets, in either case if that is ignored. */
public final class Folding {
  private final Encoding encoding;

  /** Whether one character may stand for several, which a look-behind could not measure. */
  private final int flags;

  Folding(Encoding encoding, boolean several) {
    this.encoding = encoding;
    this.flags = several ? Config.ENC_CASE_FOLD_DEFAULT : 0;
  }

  /** Puts the folded form of a character into {@code out}, and moves past it. Gives its length. */
  public static int fold(Encoding encoding, byte[] bytes, IntHolder at, int end, byte[] out) {
    return encoding.mbcCaseFold(Config.ENC_CASE_FOLD_DEFAULT, bytes, at, end, out);
  }

  static byte[] encode(Encoding encoding, int[] codes, int from, int to) {
    byte[] bytes = new byte[(to - from) * encoding.maxLength()];
    int length = 0;
    for (int i = from; i < to; i++) {
      if (codes[i] >= 0 && codes[i] < 0x80 && encoding.minLength() == 1) {
        bytes[length++] = (byte) codes[i];
      } else {
        length += encoding.codeToMbc(codes[i], bytes, length);
      }
    }
    return Arrays.copyOf(bytes, length);
  }

  /** Adds the terms that match the characters in any case. */
  void addText(int[] codes, int count, List<Term> out) {
    byte[] bytes = encode(encoding, codes, 0, count);
    if (encoding == ASCIIEncoding.INSTANCE || encoding == USASCIIEncoding.INSTANCE) {
      out.add(caseless(bytes, 0, count));
      return;
    }
    // Characters from here on wait to be one text: ASCII, with no other forms but their two cases.
    int plain = 0;
    for (int at = 0; at < bytes.length; ) {
      int end = at + encoding.length(bytes, at, bytes.length);
      CodeSet forms = CodeSet.NONE;
      int tangled = tangledEnd(bytes, at);
      for (CaseFoldCodeItem form : encoding.caseFoldCodesByString(0, bytes, at, end)) {
        forms = form.code.length == 1 ? with(forms, form.code[0]) : forms;
      }
      forms = with(forms, encoding.mbcToCode(bytes, at, end));
      if (tangled > at || end - at > 1 || !forms.minus(CodeSet.ASCII).isEmpty()) {
        if (plain < at) {
          out.add(caseless(bytes, plain, at));
        }
        out.add(
            tangled > at
                ? new Term.Folded(foldAll(encoding, bytes, at, tangled))
                : forms.rangeCount() == 1 && forms.first(0) == forms.last(0)
                    ? new Term.Text(Arrays.copyOfRange(bytes, at, end), 1, false)
                    : new Term.OneOf(forms));
        plain = end = Math.max(end, tangled);
      }
      at = end;
    }
    if (plain < bytes.length) {
      out.add(caseless(bytes, plain, bytes.length));
    }
  }

  private static CodeSet with(CodeSet set, int code) {
    return set.union(CodeSet.of(code, code));
  }

  private static Term caseless(byte[] bytes, int from, int to) {
    byte[] lower = Arrays.copyOfRange(bytes, from, to);
    for (int i = 0; i < lower.length; i++) {
      lower[i] = lower[i] >= 'A' && lower[i] <= 'Z' ? (byte) (lower[i] | 0x20) : lower[i];
    }
    return new Term.Text(lower, lower.length, true);
  }

  /** The end of the characters from here that may match another number of them, if any do. */
  private int tangledEnd(byte[] bytes, int from) {
    int end = from;
    for (int at = from; flags != 0 && (at == from || at < end); ) {
      int width = encoding.length(bytes, at, bytes.length);
      for (CaseFoldCodeItem form : encoding.caseFoldCodesByString(flags, bytes, at, bytes.length)) {
        if (form.code.length > 1 || form.byteLen != width) {
          end = Math.max(end, at + form.byteLen);
        }
      }
      at += width;
    }
    return end;
  }

  public static byte[] foldAll(Encoding encoding, byte[] bytes, int from, int to) {
    ByteArrayOutputStream folded = new ByteArrayOutputStream();
    byte[] one = new byte[Config.ENC_MBC_CASE_FOLD_MAXLEN];
    IntHolder at = new IntHolder();
    for (at.value = from; at.value < to; ) {
      folded.write(one, 0, fold(encoding, bytes, at, to, one));
    }
    return folded.toByteArray();
  }

  /**
   * The term for a class. {@code crossing} is the part of it whose other cases may lie on the other
   * side of ASCII's end: {@code \w} does not take the Kelvin sign for a "k".
   */
  Term ofClass(CodeSet set, CodeSet crossing, boolean negated) {
    Closure closure = new Closure(set, crossing, !negated && flags != 0);
    encoding.applyAllCaseFold(Config.ENC_CASE_FOLD_DEFAULT, closure, this);
    int[] bounds = new int[2 * closure.added.size()];
    int count = 0;
    for (int code : closure.added) {
      bounds[count++] = code;
      bounds[count++] = code;
    }
    CodeSet all = set.union(CodeSet.ofRanges(bounds, 0, count));
    closure.longer.addFirst(new Term.OneOf(negated ? all.complement() : all));
    return closure.longer.size() == 1 ? closure.longer.getFirst() : new Term.Choice(closure.longer);
  }

  private final class Closure implements ApplyAllCaseFoldFunction {
    private final CodeSet set;
    private final CodeSet crossing;
    private final boolean takesLonger;
    final Set<Integer> added = new TreeSet<>();
    final List<Term> longer = new ArrayList<>();

    Closure(CodeSet set, CodeSet crossing, boolean takesLonger) {
      this.takesLonger = takesLonger;
      this.set = set;
      this.crossing = crossing;
    }

    @Override
    public void apply(int from, int[] to, int length, Object unused) {
      if (!((from < 0x80) == (to[0] < 0x80) ? set : crossing).contains(from)) {
        return;
      } else if (length > 1 && takesLonger) {
        byte[] bytes = encode(encoding, to, 0, length);
        longer.add(new Term.Folded(foldAll(encoding, bytes, 0, bytes.length)));
      } else if (length == 1 && !set.contains(to[0])) {
        added.add(to[0]);
      }
    }
  }
}
