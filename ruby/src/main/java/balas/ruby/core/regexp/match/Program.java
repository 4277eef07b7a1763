package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** A pattern's instructions for one purpose, and whichever tier runs them by now. */
final class Program {
  final Instruction[] code;
  final int registerCount;

  /** The bytes that a match may start with. */
  final ByteSet heads;

  /** Whether what comes of a place depends only on the position, so that it can be remembered. */
  final boolean mayRemember;

  /** Whether a search that remembers takes linear time. */
  final boolean isLinear;

  Runner runner = new Interpreter(this);

  /** How much more work the interpreter is to do before this is compiled. */
  long patience;

  private final Encoding encoding;
  private final boolean isSimple;
  private @Nullable Scout scout;

  Program(Pattern pattern, Translator.Purpose purpose, long patience) {
    Translator translator = new Translator(pattern, purpose, 0);
    if (Pattern.holds(pattern.root(), Term.Call.class)) {
      translator = new Translator(pattern, purpose, translator.out.registerCount);
    }
    this.code = translator.out.code.toArray(new Instruction[0]);
    this.registerCount = translator.out.registerCount;
    this.encoding = pattern.encoding();
    this.isSimple = Translator.isSimple(encoding);
    this.heads = translator.heads.of(pattern.root(), ByteSet.ALL);
    this.mayRemember =
        !translator.refers
            && !translator.hasCalls()
            && !Pattern.holds(pattern.root(), Term.Absent.class);
    this.isLinear = mayRemember && translator.out.remembersAll;
    this.patience = isSimple ? patience : Long.MAX_VALUE;
    int run = translator.refers ? -1 : scouting().leadingRun();
    if (run >= 0) {
      code[run].leads = true;
    }
  }

  Scouting scouting() {
    return new Scouting(code, encoding.isUTF8() ? heads.and(ByteSet.HEADS) : heads);
  }

  int scout(Match match, byte[] bytes, int from) {
    if (!isSimple) {
      return from;
    } else if (scout == null) {
      scout = scouting().choose(false);
    }
    return scout.next(match, bytes, from);
  }

  /** The start to try after this one. In UTF-8, a scout goes on to the next character. */
  int after(Match match, byte[] bytes, int start) {
    return isSimple || start == match.end ? start + 1 : Probes.after(encoding, match, bytes, start);
  }

  /** One that is too long for HotSpot to compile stays interpreted. */
  void compile() {
    patience = Long.MAX_VALUE;
    runner = Objects.requireNonNullElse(Compiler.compile(this), runner);
  }
}
