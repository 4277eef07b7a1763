package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** An instance of Psych::Parser. */
@CoreModule("Psych::Parser")
public final class YamlParser extends RubyBasicObject {
  private @Nullable YamlInput input;

  YamlParser(Shape shape) {
    super(shape);
  }

  @Builtin("mark")
  public static Object mark(Context ctx, YamlParser self) {
    Mark at = self.input == null ? Mark.START : self.input.mark();
    return ctx.send(
        ctx.constant("Psych::Parser::Mark"), "new", at.index(), at.line(), (long) at.column());
  }

  @Builtin(value = "_native_parse", kind = Builtin.Kind.PRIVATE)
  public static Object parse(
      Context ctx, YamlParser self, Object handler, Object source, Object path) {
    try {
      YamlInput input = new YamlInput(new YamlSource(ctx, source));
      self.input = input;
      input.skipByteOrderMark();
      new Grammar(new Tokens(input), new Events(ctx, handler)).stream();
      return self;
    } catch (Malformed fault) {
      RubyException error =
          (RubyException)
              ctx.send(
                  ctx.constant("Psych::SyntaxError"),
                  "new",
                  path,
                  fault.mark.line() + 1,
                  fault.mark.column() + 1L,
                  fault.offset,
                  RubyString.of(ctx, String.valueOf(fault.getMessage())),
                  fault.context == null ? NIL : RubyString.of(ctx, fault.context));
      error.cause = ctx.currentException;
      error.backtrace = Backtrace.capture(ctx);
      throw new RaiseException(error);
    }
  }
}
