package balas.ruby.runtime.foreign;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java members of one name. Each call site has a copy, which caches its choices among them. */
public final class ForeignMethod extends RubyMethod {
  private static final int MAX_CHOICES = 4;
  private static final Overload[] NO_CHOICES = {};

  /** The rules of overloading. */
  public interface Chooser {
    /** Raises if no member takes the operands. */
    Overload choose(Context ctx, Object[] operands);
  }

  public final Bridge bridge;
  private final Chooser chooser;
  private final int arity;
  private Overload[] choices = NO_CHOICES;
  private boolean missed;

  /** An arity of -1 takes any arguments, and a block as one more. */
  public ForeignMethod(RubyModule owner, String name, int arity, Bridge bridge, Chooser chooser) {
    super(owner, RubySymbol.of(name), Visibility.PUBLIC, 0);
    this.arity = arity;
    this.bridge = bridge;
    this.chooser = chooser;
  }

  public RubyMethod forSite() {
    return aliasedIn(owner, name, visibility);
  }

  @Override
  protected void copied() {
    choices = NO_CHOICES;
    missed = false;
  }

  public List<Overload> choices() {
    return List.of(choices);
  }

  /** Whether there has been a call that none of the {@link #choices} serves. */
  public boolean hasMissed() {
    return missed;
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    Object[] operands = arguments;
    if (block != null && arity < 0) {
      operands = Arrays.copyOf(arguments, arguments.length + 1);
      operands[arguments.length] = block;
    }
    for (Overload choice : choices) {
      if (choice.serves(operands)) {
        return choice.call(ctx, bridge, self, operands);
      }
    }
    return choose(ctx, operands).call(ctx, bridge, self, operands);
  }

  private Overload choose(Context ctx, Object[] operands) {
    boolean before = missed;
    missed = true;
    if (arity >= 0 && operands.length != arity) {
      throw ctx.errors.wrongArgumentCount(operands.length, arity, arity);
    }
    Overload choice = chooser.choose(ctx, operands);
    if (choice.kinds != null && choices.length < MAX_CHOICES) {
      Overload[] more = Arrays.copyOf(choices, choices.length + 1);
      more[choices.length] = choice;
      choices = more;
      missed = before;
    }
    return choice;
  }

  @Override
  public int arity() {
    return arity;
  }

  @Override
  public Object definition() {
    return chooser;
  }
}
