package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The body of a {@code def}, which a stored script reads when it is first needed. */
public final class LazyCode {
  public final RubySymbol name;
  public final String path;
  public final int line;
  public final boolean core;
  private final Supplier<Code> reader;
  private volatile @Nullable Code code;

  public LazyCode(RubySymbol name, String path, int line, boolean core, Supplier<Code> reader) {
    this.core = core;
    this.name = name;
    this.path = path;
    this.line = line;
    this.reader = reader;
  }

  /** For a body that was just translated. */
  public LazyCode(RubySymbol name, Code code) {
    this(name, code.origin.path(), code.origin.line(), code.core, () -> code);
  }

  public Code get() {
    Code known = code;
    if (known == null) {
      known = reader.get();
      code = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return "def " + name;
  }
}
