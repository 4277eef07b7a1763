package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.Concatenation;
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

  /** The class that {@link #plainToS} last saw, unless Ruby code may have run since. */
  private @Nullable RubyClass known;

  private @Nullable RubyMethod knownToS;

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
    RubyString glue = between == NIL || self.size == 0 ? null : Convert.toStr(ctx, between);
    if (self.size > 0
        && self.store instanceof Object[] parts
        && parts[self.start] instanceof RubyString first
        && (glue == null || glue.isAscii())
        && Concatenation.of(ctx, first.encoding(), parts, self.start, self.start + self.size, glue)
            instanceof RubyString plain) {
      return plain;
    }
    ArrayText joiner = new ArrayText(ctx, glue);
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
      if (element instanceof RubyString string) {
        add(string);
        continue;
      } else if (plainToS(element) instanceof BuiltinMethod toS
          && toS.call0(ctx, element, null) instanceof RubyString string) {
        add(string);
        continue;
      }
      known = null;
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

  /**
   * The {@code to_s} of an Integer, a Float or a Symbol, unless a program has a say in its text.
   */
  private @Nullable RubyMethod plainToS(Object element) {
    if (!(element instanceof Number || element instanceof RubySymbol)) {
      return null;
    }
    RubyClass type = ctx.metaClassOf(element);
    if (type != known) {
      known = type;
      knownToS =
          Dispatch.surelyLacks(type, Names.TO_STR) && Dispatch.surelyLacks(type, Names.TO_ARY)
              ? type.findMethod(Names.TO_S)
              : null;
    }
    return knownToS;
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
