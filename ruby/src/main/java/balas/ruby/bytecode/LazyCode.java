package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The body of a {@code def}, translated or read when it is first needed. */
public final class LazyCode {
  public final RubySymbol name;
  public final String path;
  public final int line;
  public final boolean core;
  private final Supplier<Code> translator;
  private volatile @Nullable Code code;

  public LazyCode(RubySymbol name, String path, int line, boolean core, Supplier<Code> translator) {
    this.core = core;
    this.name = name;
    this.path = path;
    this.line = line;
    this.translator = translator;
  }

  public Code get() {
    Code known = code;
    if (known == null) {
      known = translator.get();
      code = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return "def " + name;
  }
}
