package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.SymbolProc;
import org.jspecify.annotations.Nullable;

/** The blocks that one {@code yield} or {@code Proc#call} has run. */
public final class YieldSite {
  /** The first block written in Ruby. */
  public @Nullable Body body;

  public boolean lambda;

  /** Whether there has been any other. */
  public boolean several;

  /** The call that the latest {@code &:name} block made. */
  public @Nullable CallSite named;

  public static YieldSite at(Body body, int index) {
    return body.sites[index] instanceof YieldSite site
        ? site
        : (YieldSite) body.keep(index, new YieldSite());
  }

  /** Whether the block is nothing new to the profile. */
  boolean knows(BlockProc block) {
    return several || (block.body == body && block.lambda == lambda);
  }

  void observe(RubyProc block) {
    if (!(block instanceof BlockProc proc)) {
      several = true;
    } else if (body == null) {
      body = proc.body;
      lambda = proc.lambda;
    } else if (body != proc.body || lambda != proc.lambda) {
      several = true;
    }
  }

  Object callNamed(Context ctx, Body owner, SymbolProc block, Object receiver) {
    CallSite site = named;
    if (site == null || site.info.name() != block.name) {
      site = new CallSite(owner, CallInfo.plain(block.name, CallInfo.Style.EXPLICIT), Op.CALL);
      named = site;
    }
    return site.lookup(ctx, NIL, receiver).call0(ctx, receiver, null);
  }
}
