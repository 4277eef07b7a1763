/** Calling a Method. */
@CoreModule("Method")
public final class MethodCalls {
  private MethodCalls() {}

  @Builtin({"call", "[]", "==="})
  public static Object call(Context ctx, BoundMethod self, Arguments arguments, @Nullable RubyProc block, Frame caller) {
    self.method.prepare(ctx, caller);
    return self.method.call(ctx, self.receiver, block, arguments);
  }
}
