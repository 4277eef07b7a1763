/** Frames, blocks and results. */
public final class CallSupport {
  private CallSupport() {}

  public static Frame newFrame(Body body, Object self, Object block, @Nullable BlockProc proc) {
    Object[] registers = new Object[body.code.registerCount];
    for (int i = Code.SPECIALS; i < body.code.firstTemporary; i++) {
      registers[i] = NIL;
    }
    registers[Code.SELF] = self;
    registers[Code.BLOCK] = block;
    Frame frame = new Frame(body, registers, proc == null ? null : proc.outer, proc);
    frame.captured = true;
    return frame;
  }

  public static @Nullable RubyProc blockOrNull(Object block) {
    return block instanceof RubyProc proc ? proc : null;
  }

  public static Object boxLong(Context ctx, long result) {
    return result != Entry.SEE_PENDING ? (Object) result : Entry.boxedResult(ctx, result);
  }

  public static Object boxDouble(Context ctx, double result) {
    return !Double.isNaN(result) ? (Object) result : Entry.boxedResult(ctx, result);
  }

  /** For arguments that do not fit the unboxed entry: the interpreter takes them, and learns. */
  public static Object misfit(Runnable discardCode, Body body, Context ctx, Object receiver, @Nullable RubyProc block, Object[] bound) {
    discardCode.run();
    return body.entry.invoke(ctx, receiver, block, bound);
  }

  public static void offerSpecials(Context ctx, RubyMethod method, SpecialVariables specials) {
    if ((method.needs & RubyMethod.SPECIALS) != 0) {
      ctx.callerSpecials = specials;
    }
  }

  /** The method that a {@code send} means, if it needs no frame; anything else fails a cast. */
  public static Object sendTarget(Context ctx, Forwarder.Send send, Object receiver, Object name) {
    RubyMethod method = send.resolve(ctx, receiver, name);
    return method != null && method.needs == 0 ? method : NIL;
  }

  public static Object kept(Body body, int site, Object value) {
    return RareInstructions.keep(body, site, value);
  }

  public static void rethrow(Unwind unwind) {
    throw unwind;
  }
}
