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
import java.util.Objects;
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
  static Expression comparison(Expression operand, boolean withNil) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        Object value = operand.value(frame);
        return (withNil ? value == NIL : value != null) ? Boolean.TRUE : Boolean.FALSE;
      }
    };
  }

  static Expression getOuter(int depth, int register) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        return outer(frame, depth)[register];
      }

      @Override
      boolean isInert() {
        return true;
      }
    };
  }

  static Expression setOuter(int depth, int register, Expression source) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        Object value = source.value(frame);
        outer(frame, depth)[register] = value;
        return NIL;
      }
    };
  }

  static Expression getField(int index) {
    return new Expression() {
      private @Nullable FieldSite site;

      // The site's first answer, a few loads nearer.
      private @Nullable Shape shape;
      private @Nullable Field field;

      @Override
      Object compute(Frame frame) {
        Object self = frame.registers[Code.SELF];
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
    };
  }

  static Expression setField(int pc, int index, Expression source) {
    return new Expression() {
      private @Nullable FieldSite site;

      @Override
      Object compute(Frame frame) {
        Object value = source.value(frame);
        if (site == null) {
          site = FieldSite.at(frame.body, index);
        }
        frame.pc = pc;
        site.write(frame.context(), frame.registers[Code.SELF], value);
        return NIL;
      }
    };
  }

  /** Once it is in use it becomes a leaf, until a constant on its way changes. */
  static final class GetConstant extends Expression implements Assumption.Dependent {
    /** Depending on an assumption costs about as much as so many reads. */
    private static final int READS_BEFORE_SETTLING = 30;

    private final int pc;
    private final int index;

    /** Null for a bare name. */
    private final @Nullable Expression scope;

    private int reads;

    GetConstant(int pc, int index, @Nullable Expression scope) {
      this.pc = pc;
      this.index = index;
      this.scope = scope;
    }

    @Override
    Object compute(Frame frame) {
      Object within = scope == null ? NIL : scope.value(frame);
      frame.pc = pc;
      ConstantSite site = ConstantSite.at(frame.body, index);
      Context ctx = frame.context();
      Object found = scope == null ? site.lexical(ctx) : site.scoped(ctx, within);
      if (++reads == READS_BEFORE_SETTLING && dependOnPath(this, frame.body)) {
        settle(Objects.requireNonNull(site.settled()).value());
      }
      return found;
    }

    /** False unless each name of the path always means the same. */
    private boolean dependOnPath(GetConstant whole, Body body) {
      ConstantSite.Cached cached = ConstantSite.at(body, index).settled();
      if (cached == null || !cached.assumption().register(whole)) {
        return false;
      }
      return scope == null
          || (scope instanceof GetConstant outer
              && outer.dependOnPath(whole, body)
              && ConstantSite.at(body, outer.index).settled() instanceof ConstantSite.Cached module
              && module.value() == cached.namespace());
    }

    @Override
    public void invalidate(String cause) {
      settle(null);
      reads = 0;
    }
  }

  static Expression getGlobal(int pc, int index) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        frame.pc = pc;
        GlobalSite site = GlobalSite.at(frame.body, index);
        GlobalVariable variable = site.variable();
        if (!variable.assigned
            && !frame.body.code.core
            && Values.isTruthy(frame.context().runtime.verbose)) {
          Warnings.warn(frame.context(), "global variable '" + site.name + "' not initialized");
        }
        return variable.get(frame.context(), variable.frameLocal ? frame.specials() : null);
      }
    };
  }

  static Expression setGlobal(int pc, int index, Expression source) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        Object value = source.value(frame);
        frame.pc = pc;
        GlobalSite site = GlobalSite.at(frame.body, index);
        GlobalVariable variable = site.variable();
        variable.set(
            frame.context(), variable.frameLocal ? frame.specials() : null, site.name, value);
        return NIL;
      }
    };
  }
}
