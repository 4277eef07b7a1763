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

  static final class GetKept extends Expression {
    private final int site;

    GetKept(int site) {
      this.site = site;
    }

    @Override
    @SuppressWarnings("NullAway") // A register may hold null, for a value not yet kept.
    Object compute(Frame frame) {
      return frame.body.sites[site];
    }
  }

  static final class Keep extends Expression {
    private final int site;
    private final Expression source;

    Keep(int site, Expression source) {
      this.site = site;
      this.source = source;
    }

    @Override
    Object compute(Frame frame) {
      Object kept = frame.body.keep(site, source.value(frame));
      // Decoded afresh, the body has the value as a constant.
      frame.body.firstStep = null;
      return kept;
    }
  }

  static final class NewString extends Expression {
    private final Expression literal;

    NewString(Expression literal) {
      this.literal = literal;
    }

    @Override
    Object compute(Frame frame) {
      return new RubyString(
          frame.context().classes.string.bareShape, (StringLiteral) literal.value(frame));
    }

    @Override
    boolean isInert() {
      return true;
    }
  }

  static final class NewArray extends Expression {
    private final int index;
    private final Expression[] elements;
    private @Nullable ArraySite site;

    NewArray(int index, Expression[] elements) {
      this.index = index;
      this.elements = elements;
    }

    @Override
    Object compute(Frame frame) {
      Object[] values = values(elements, frame);
      if (site == null) {
        site = frame.body.arraySite(index);
      }
      return RubyArray.of(frame.context().classes.array.bareShape, values, site);
    }
  }

  static final class NewBlock extends Expression {
    private final int site;
    private final boolean lambda;

    NewBlock(int site, boolean lambda) {
      this.site = site;
      this.lambda = lambda;
    }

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
  }
}
