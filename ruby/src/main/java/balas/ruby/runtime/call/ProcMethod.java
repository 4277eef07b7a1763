package balas.ruby.runtime.call;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method whose body is a proc, from {@code define_method}. */
public final class ProcMethod extends RubyMethod {
  public final RubyProc proc;

  public ProcMethod(RubyModule owner, RubySymbol name, RubyProc proc) {
    super(owner, name, Visibility.PUBLIC, 0);
    this.proc = proc;
  }

  @Override
  public Object call0(Context ctx, Object self, @Nullable RubyProc block) {
    return proc instanceof BlockProc code && code.body.plainCount == 0
        ? code.body.entry.invoke0(ctx, code.asMethod(self, this), block)
        : super.call0(ctx, self, block);
  }

  @Override
  public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object a) {
    return proc instanceof BlockProc code && code.body.plainCount == 1
        ? code.body.entry.invoke1(ctx, code.asMethod(self, this), block, a)
        : super.call1(ctx, self, block, a);
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    RubyProc target = proc instanceof BlockProc code ? code.asMethod(self, this) : proc;
    return target.callN(ctx, block, arguments, keywords);
  }

  @Override
  public int arity() {
    return proc instanceof BlockProc code ? code.body.code.parameters.arity(true) : proc.arity();
  }

  @Override
  public List<Parameters.Description> parameters() {
    return proc.parameters();
  }

  @Override
  public @Nullable SourceLocation location() {
    return proc.location();
  }

  @Override
  public Object definition() {
    return proc;
  }
}
