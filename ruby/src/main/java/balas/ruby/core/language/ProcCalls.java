/** Calling a Proc. */
@CoreModule("Proc")
public final class ProcCalls {
  private ProcCalls() {}

  @Builtin({"call", "[]", "===", "yield"})
  public static Object call(Context ctx, RubyProc self, Arguments arguments, @Nullable RubyProc block) {
    return self.callN(ctx, block, arguments.values, arguments.keywords);
  }
}
