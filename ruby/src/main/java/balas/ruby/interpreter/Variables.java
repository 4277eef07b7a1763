package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.jit.tiering.Assumption;
import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** The expressions that read and write outer locals, instance variables, constants and globals. */
final class Variables {
  private Variables() {}

  @SuppressWarnings("NullAway") // The translator has counted the frames.
  private static Object[] outer(Frame frame, int depth) {
    Frame outer = frame.outer;
    for (int left = depth; left > 1; left--) {
      outer = outer.outer;
    }
    return outer.registers;
  }

  /** Whether a register holds nil; or else, whether it holds anything. */
  static final class Comparison extends Expression {
    private final Expression operand;
    private final boolean withNil;

    Comparison(Expression operand, boolean withNil) {
      this.operand = operand;
      this.withNil = withNil;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object value = operand.value(ctx, frame, r);
      return (withNil ? value == NIL : value != null) ? Boolean.TRUE : Boolean.FALSE;
    }
  }

  static final class GetOuter extends Expression {
    private final int depth;
    private final int register;

    GetOuter(int depth, int register) {
      this.depth = depth;
      this.register = register;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      return outer(frame, depth)[register];
    }

    @Override
    boolean isInert() {
      return true;
    }
  }

  static final class SetOuter extends Expression {
    private final int depth;
    private final int register;
    private final Expression source;

    SetOuter(int depth, int register, Expression source) {
      this.depth = depth;
      this.register = register;
      this.source = source;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object value = source.value(ctx, frame, r);
      outer(frame, depth)[register] = value;
      return NIL;
    }
  }

  static final class GetField extends Expression {
    private final int index;
    private @Nullable FieldSite site;

    // The site's first answer, a few loads nearer.
    private @Nullable Shape shape;
    private @Nullable Field field;

    GetField(int index) {
      this.index = index;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object self = r[Code.SELF];
      if (self instanceof RubyBasicObject object
          && object.shape == shape
          && !object.shape.obsolete) {
        return field == null ? NIL : field.read(object);
      }
      return site != null && shape != null && !shape.obsolete
          ? site.read(self)
          : learn(frame.body, self);
    }

    private Object learn(Body body, Object self) {
      site = FieldSite.at(body, index);
      Object value = site.read(self);
      if (self instanceof RubyBasicObject object) {
        shape = object.shape;
        field = shape.find(site.name);
      }
      return value;
    }

    @Override
    boolean isInert() {
      return true;
    }
  }

  static final class SetField extends Expression {
    private final int pc;
    private final int index;
    private final Expression source;
    private @Nullable FieldSite site;

    SetField(int pc, int index, Expression source) {
      this.pc = pc;
      this.index = index;
      this.source = source;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object value = source.value(ctx, frame, r);
      if (site == null) {
        site = FieldSite.at(frame.body, index);
      }
      frame.pc = pc;
      site.write(ctx, r[Code.SELF], value);
      return NIL;
    }
  }

  static final class GetConstant extends Expression {
    private final int pc;
    private final int index;

    /** Null for a bare name. */
    private final @Nullable Expression scope;

    // What the site has cached, a few loads nearer.
    private @Nullable Assumption assumption;
    private Object namespace = NIL;
    private Object value = NIL;

    GetConstant(int pc, int index, @Nullable Expression scope) {
      this.pc = pc;
      this.index = index;
      this.scope = scope;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object within = scope == null ? NIL : scope.value(ctx, frame, r);
      return within == namespace && assumption != null && assumption.isValid()
          ? value
          : lookUp(ctx, frame, within);
    }

    private Object lookUp(Context ctx, Frame frame, Object within) {
      frame.pc = pc;
      ConstantSite site = ConstantSite.at(frame.body, index);
      Object found = scope == null ? site.lexical(ctx) : site.scoped(ctx, within);
      ConstantSite.Cached cached = site.settled();
      if (cached != null) {
        namespace = cached.namespace();
        value = cached.value();
        assumption = cached.assumption();
      }
      return found;
    }
  }

  static final class GetGlobal extends Expression {
    private final int pc;
    private final int index;

    GetGlobal(int pc, int index) {
      this.pc = pc;
      this.index = index;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      GlobalSite site = GlobalSite.at(frame.body, index);
      GlobalVariable variable = site.variable();
      if (!variable.assigned && !frame.body.code.core && Values.isTruthy(ctx.runtime.verbose)) {
        Warnings.warn(ctx, "global variable '" + site.name + "' not initialized");
      }
      return variable.get(ctx, variable.frameLocal ? frame.specials() : null);
    }
  }

  static final class SetGlobal extends Expression {
    private final int pc;
    private final int index;
    private final Expression source;

    SetGlobal(int pc, int index, Expression source) {
      this.pc = pc;
      this.index = index;
      this.source = source;
    }

    @Override
    Object compute(Context ctx, Frame frame, Object[] r) {
      Object value = source.value(ctx, frame, r);
      frame.pc = pc;
      GlobalSite site = GlobalSite.at(frame.body, index);
      GlobalVariable variable = site.variable();
      variable.set(ctx, variable.frameLocal ? frame.specials() : null, site.name, value);
      return NIL;
    }
  }
}
