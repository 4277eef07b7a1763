package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The expressions that make objects, or keep one that is made only once. */
final class Literals {
  private Literals() {}

  static Expression getKept(int site) {
    return new Expression() {
      @Override
      @SuppressWarnings("NullAway") // A register may hold null, for a value not yet kept.
      Object compute(Frame frame) {
        return frame.body.sites[site];
      }
    };
  }

  static Expression keep(int site, Expression source) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        Object kept = frame.body.keep(site, source.value(frame));
        // Decoded afresh, the body has the value as a constant.
        frame.body.firstStep = null;
        return kept;
      }
    };
  }

  static Expression newString(Expression literal) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        return new RubyString(
            frame.context().classes.string.bareShape, (StringLiteral) literal.value(frame));
      }

      @Override
      boolean isInert() {
        return true;
      }
    };
  }

  static Expression newArray(int index, Expression[] elements) {
    return new Expression() {
      private @Nullable ArraySite site;

      @Override
      Object compute(Frame frame) {
        Object[] values = values(elements, frame);
        if (site == null) {
          site = frame.body.arraySite(index);
        }
        return RubyArray.of(frame.context().classes.array.bareShape, values, site);
      }
    };
  }

  static Expression newBlock(int site, boolean lambda) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        frame.captured = true;
        return new BlockProc(
            frame.context().classes.proc.bareShape,
            frame.body.blockAt(site),
            frame,
            frame.registers[Code.SELF],
            lambda);
      }

      @Override
      boolean isInert() {
        return true;
      }
    };
  }
}
