package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Arrays as text. */
@CoreModule("Array")
public final class ArrayText {
  private static final RubySymbol DEFAULT_SEPARATOR = RubySymbol.of("$,");

  private final Context ctx;
  private final @Nullable RubyString separator;
  private final RubyString text;
  private boolean started;

  private ArrayText(Context ctx, @Nullable RubyString separator) {
    this.ctx = ctx;
    this.separator = separator;
    this.text = RubyString.ofAscii(ctx, "");
  }

  @Builtin({"inspect", "to_s"})
  public static RubyString inspect(Context ctx, RubyArray self) {
    return Inspector.describe(ctx, self, "[...]", out -> out.text("[").values(self).text("]"));
  }

  @Builtin("join")
  public static RubyString join(Context ctx, RubyArray self, @Nullable Object separator) {
    Object between = separator == null || separator == NIL ? defaultSeparator(ctx) : separator;
    ArrayText joiner =
        new ArrayText(ctx, between == NIL || self.size == 0 ? null : Convert.toStr(ctx, between));
    joiner.addElements(self);
    return joiner.text;
  }

  private static Object defaultSeparator(Context ctx) {
    Object separator = ctx.runtime.globals.get(DEFAULT_SEPARATOR).get(ctx, null);
    if (separator != NIL) {
      Warnings.deprecated(ctx, "$, is set to non-nil value");
    }
    return separator;
  }

  private void addElements(RubyArray array) {
    for (int i = 0; i < array.size; i++) {
      Object element = array.get(i);
      if (i > 0 && separator != null) {
        text.append(ctx, separator);
      }
      RubyString string = Convert.tryStr(ctx, element);
      RubyArray inner = string == null ? Convert.tryAry(ctx, element) : null;
      if (inner != null) {
        if (i == 0 && inner.size == 0) {
          started = true;
        }
        addNested(element, inner);
      } else {
        add(string != null ? string : Values.asString(ctx, element));
      }
    }
  }

  private void addNested(Object element, RubyArray inner) {
    ctx.checkStop();
    if (!ctx.recursion.enter("join", element, element)) {
      throw ctx.errors.argumentError("recursive array join");
    }
    try {
      addElements(inner);
    } finally {
      ctx.recursion.leave("join", element, element);
    }
  }

  private void add(RubyString string) {
    if (!started && text.length == 0) {
      text.setEncoding(string.encoding());
    }
    started = true;
    text.append(ctx, string);
  }
}
