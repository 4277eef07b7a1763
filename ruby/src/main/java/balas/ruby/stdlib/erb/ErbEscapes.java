package balas.ruby.stdlib.erb;

import balas.ruby.core.kernel.Features;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import balas.ruby.stdlib.cgi.CgiEscapes;

/** The feature {@code erb/escape}. */
@CoreModule("ERB::Escape")
public final class ErbEscapes implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineClass(ctx, "ERB", ctx.classes.object, null);
    Library.defineModule(ctx, "ERB::Escape");
  }

  @Builtin(value = "html_escape", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object escape(Context ctx, Object self, Object value) {
    RubyString text = Values.asString(ctx, value);
    if (text.encoding().isAsciiCompatible()) {
      return CgiEscapes.html(ctx, text);
    }
    Features.require(ctx, "cgi/escape");
    return ctx.send(ctx.constant("CGI"), "escapeHTML", text);
  }
}
