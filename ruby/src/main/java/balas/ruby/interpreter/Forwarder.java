package balas.ruby.interpreter;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Op;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.trace.TracedBuiltin;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call site's version of a builtin that only calls something else. It caches that second call,
 * and so lets the compiler see through to it.
 */
public abstract sealed class Forwarder extends RubyMethod {
  /** The builtin that this stands in for. */
  public final BuiltinMethod builtin;

  final Body body;

  private Forwarder(BuiltinMethod builtin, Body body) {
    super(builtin.owner, builtin.name, builtin.visibility, builtin.needs);
    this.builtin = builtin;
    this.body = body;
  }

  static RubyMethod seeThrough(BuiltinMethod builtin, Body body) {
    return switch (builtin.spec.intrinsic()) {
      case NEW -> new Instantiation(builtin, body);
      case SEND -> new Send(builtin, body, false);
      case PUBLIC_SEND -> new Send(builtin, body, true);
      case NOT_EQUAL -> new Negation(builtin, body);
      case CALL_PROC -> new ProcCall(builtin, body);
      case CALL_METHOD -> new MethodCall(builtin, body);
      default -> builtin;
    };
  }

  @Override
  public int arity() {
    return builtin.arity();
  }

  @Override
  public Object definition() {
    return builtin.definition();
  }

  /** {@code Class#new}. */
  public static final class Instantiation extends Forwarder {
    public final CallSite initialize;

    /** For the arrays that {@code Array.new} makes here. */
    public final ArraySite arrays = new ArraySite();

    Instantiation(BuiltinMethod builtin, Body body) {
      super(builtin, body);
      initialize =
          new CallSite(body, CallInfo.plain(Names.INITIALIZE, CallInfo.Style.IMPLICIT), Op.CALL);
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      RubyBasicObject object = ((RubyClass) self).allocate(ctx, arguments);
      if (object instanceof RubyArray array) {
        array.site = arrays;
      }
      RubyMethod method = initialize.lookup(ctx, object, object);
      (ctx.tracing.active ? TracedBuiltin.around(ctx, method) : method)
          .callN(ctx, object, block, arguments, keywords);
      return object;
    }
  }

  /** {@code !=}. */
  public static final class Negation extends Forwarder {
    public final CallSite equal;

    Negation(BuiltinMethod builtin, Body body) {
      super(builtin, body);
      equal = new CallSite(body, CallInfo.plain(Names.EQUAL, CallInfo.Style.IMPLICIT), Op.CALL);
    }

    @Override
    public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object other) {
      return !Values.isTruthy(equal.lookup(ctx, self, self).call1(ctx, self, null, other));
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      return arguments.length == 1
          ? call1(ctx, self, block, arguments[0])
          : builtin.callN(ctx, self, block, arguments, keywords);
    }
  }

  /** {@code send}, {@code __send__} and {@code public_send}. */
  public static final class Send extends Forwarder {
    private static final int MAX_NAMES = 256;

    public final Map<RubySymbol, CallSite> byName = new IdentityHashMap<>(4);

    /** Whether a name was not a Symbol, or there were too many. */
    public boolean irregular;

    /** Whether a target has needed something of the calling frame. */
    public boolean passesFrame;

    private final boolean publicOnly;

    Send(BuiltinMethod builtin, Body body, boolean publicOnly) {
      super(builtin, body);
      this.publicOnly = publicOnly;
    }

    /** The method that {@code name} means, or null if the builtin must see to it. */
    public @Nullable RubyMethod resolve(Context ctx, Object receiver, Object name) {
      CallSite site = byName.get(name);
      if (site == null) {
        if (!(name instanceof RubySymbol symbol) || byName.size() == MAX_NAMES) {
          irregular = true;
          return null;
        }
        CallInfo.Style style = publicOnly ? CallInfo.Style.EXPLICIT : CallInfo.Style.IMPLICIT;
        site = new CallSite(body, CallInfo.plain(symbol, style), Op.CALL);
        site.publicOnly = publicOnly;
        byName.put(symbol, site);
      }
      return site.lookup(ctx, receiver, receiver);
    }

    private @Nullable RubyMethod prepared(Context ctx, Object receiver, Object name) {
      RubyMethod target = resolve(ctx, receiver, name);
      if (target != null) {
        passesFrame |= target.needs != 0;
        target.prepare(ctx, ctx.takeCallerFrame());
      }
      return target;
    }

    @Override
    public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object name) {
      RubyMethod target = prepared(ctx, self, name);
      return target == null
          ? builtin.call1(ctx, self, block, name)
          : target.call0(ctx, self, block);
    }

    @Override
    public Object call2(Context ctx, Object self, @Nullable RubyProc block, Object name, Object a) {
      RubyMethod target = prepared(ctx, self, name);
      return target == null
          ? builtin.call2(ctx, self, block, name, a)
          : target.call1(ctx, self, block, a);
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      RubyMethod target = arguments.length == 0 ? null : prepared(ctx, self, arguments[0]);
      return target == null
          ? builtin.callN(ctx, self, block, arguments, keywords)
          : target.call(ctx, self, block, new Arguments(arguments, keywords).dropFirst());
    }
  }

  /** {@code Proc#call}. */
  public static final class ProcCall extends Forwarder {
    public final YieldSite profile = new YieldSite();

    ProcCall(BuiltinMethod builtin, Body body) {
      super(builtin, body);
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      RubyProc proc = (RubyProc) self;
      profile.observe(proc);
      return proc.callN(ctx, block, arguments, keywords);
    }
  }

  /** {@code Method#call}. */
  public static final class MethodCall extends Forwarder {
    private static final int MAX_METHODS = 4;

    public final List<RubyMethod> methods = new ArrayList<>();
    public boolean megamorphic;

    /** Whether a target has needed something of the calling frame. */
    public boolean passesFrame;

    MethodCall(BuiltinMethod builtin, Body body) {
      super(builtin, body);
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      BoundMethod bound = (BoundMethod) self;
      if (!megamorphic && !methods.contains(bound.method)) {
        megamorphic = methods.size() == MAX_METHODS;
        methods.add(bound.method);
      }
      passesFrame |= bound.method.needs != 0;
      bound.method.prepare(ctx, ctx.takeCallerFrame());
      return bound.method.callN(ctx, bound.receiver, block, arguments, keywords);
    }
  }
}
