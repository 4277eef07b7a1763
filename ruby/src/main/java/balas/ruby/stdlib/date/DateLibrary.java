package balas.ruby.stdlib.date;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.time.Strftime;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.util.List;

/** The feature {@code date_core}. */
public final class DateLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    RubyClass date =
        Library.defineClass(
            ctx, "Date", ctx.classes.object, (unused, type) -> new RubyDate(type.bareShape));
    date.constants.set("MONTHNAMES", names(ctx, Strftime.MONTH_NAMES, false));
    date.constants.set("ABBR_MONTHNAMES", names(ctx, Strftime.MONTH_NAMES, true));
    date.constants.set("DAYNAMES", names(ctx, Strftime.DAY_NAMES, false));
    date.constants.set("ABBR_DAYNAMES", names(ctx, Strftime.DAY_NAMES, true));
  }

  private static RubyArray names(Context ctx, List<String> names, boolean abbreviated) {
    RubyArray array = names.size() == 12 ? RubyArray.of(ctx, NIL) : RubyArray.create(ctx);
    for (String name : names) {
      RubyString text = RubyString.ofAscii(ctx, abbreviated ? name.substring(0, 3) : name);
      text.freeze();
      array.add(text);
    }
    array.freeze();
    return array;
  }
}
