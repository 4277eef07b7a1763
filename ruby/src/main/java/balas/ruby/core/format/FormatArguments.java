package balas.ruby.core.format;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values given to {@code sprintf}. A template takes them in turn, by number or by name, never
 * mixed.
 */
final class FormatArguments {
  private enum Style {
    UNNUMBERED,
    NUMBERED,
    NAMED
  }

  private final Context ctx;
  private final Object[] values;
  private Style style = Style.UNNUMBERED;
  private int taken;
  private @Nullable RubyHash hash;

  FormatArguments(Context ctx, Object[] values) {
    this.ctx = ctx;
    this.values = values;
  }

  Object next() {
    if (style != Style.UNNUMBERED) {
      throw ctx.errors.argumentError(
          "unnumbered(" + (taken + 1) + ") mixed with " + describeStyle());
    }
    return at(++taken);
  }

  Object numbered(int number) {
    if (taken > 0 || style == Style.NAMED) {
      throw ctx.errors.argumentError("numbered(" + number + ") after " + describeStyle());
    } else if (number < 1) {
      throw ctx.errors.argumentError("invalid index - " + number + "$");
    }
    style = Style.NUMBERED;
    return at(number);
  }

  /** The message keeps the encoding of the name. */
  RaiseException misplaced(RubyString reference, RubyString earlier) {
    RubyString message = RubyString.ofAscii(ctx, "named");
    message.append(ctx, reference);
    message.append(ctx, RubyString.ofAscii(ctx, " after "));
    message.append(ctx, earlier);
    return ctx.errors.raise(ErrorClass.ARGUMENT_ERROR, message);
  }

  /** {@code reference} is the name with its brackets. */
  Object named(RubyString reference) {
    if (taken > 0 || style == Style.NUMBERED) {
      throw misplaced(reference, RubyString.ofAscii(ctx, describeStyle()));
    }
    style = Style.NAMED;
    if (hash == null && values.length == 1) {
      hash = Convert.tryHash(ctx, values[0]);
    }
    RubyHash source = hash;
    if (source == null) {
      throw ctx.errors.argumentError("one hash required");
    }
    RubySymbol key =
        RubySymbol.of(
            Arrays.copyOfRange(
                reference.bytes(), reference.start + 1, reference.start + reference.length - 1),
            reference.encoding());
    Object value = source.get(ctx, key);
    if (value == null) {
      value = ctx.send(source, "default", key);
      if (value == NIL) {
        RubyString message = RubyString.ofAscii(ctx, "key");
        message.setEncoding(reference.encoding());
        message.append(ctx, reference);
        message.append(ctx, RubyString.ofAscii(ctx, " not found"));
        throw ctx.errors
            .raise(ErrorClass.KEY_ERROR, message)
            .with("receiver", source)
            .with("key", key);
      }
    }
    return value;
  }

  void checkAllUsed() {
    if (style == Style.UNNUMBERED
        && taken < values.length
        && !(values.length == 1 && values[0] instanceof RubyHash)) {
      String message = "too many arguments for format string";
      if (Values.isTruthy(ctx.runtime.globals.get("$DEBUG").get(ctx, null))) {
        throw ctx.errors.argumentError(message);
      }
      Warnings.verbose(ctx, message);
    }
  }

  private Object at(int number) {
    if (number > values.length) {
      throw ctx.errors.argumentError("too few arguments");
    }
    return values[number - 1];
  }

  private String describeStyle() {
    return switch (style) {
      case UNNUMBERED -> "unnumbered(" + taken + ")";
      case NUMBERED -> "numbered";
      case NAMED -> "named";
    };
  }
}
