package balas.ruby.embed;

import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.value.RubyBinding;
import java.util.List;
import java.util.regex.Pattern;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Code that is parsed once, and whose profile and compiled form last from run to run. */
public final class Script {
  private static final Pattern LOCAL_NAME = Pattern.compile("[\\p{Ll}\\p{Lo}_][\\p{L}\\p{N}_]*");

  private final Ruby ruby;
  private final List<RubySymbol> parameters;
  private final Frame template;
  private final Body body;

  Script(Ruby ruby, Context ctx, Source source, List<String> names) {
    this.ruby = ruby;
    RubyRuntime runtime = ctx.runtime;
    parameters = names.stream().map(RubySymbol::of).toList();
    template =
        Frame.holding(
            parameters, runtime.mainObject, runtime.topScope, Frame.emptyTopLevel(runtime));
    body =
        runtime.evaluator.compile(
            ctx, source, UTF8Encoding.INSTANCE, RubyBinding.of(ctx, template));
  }

  static boolean isLocalName(String name) {
    return LOCAL_NAME.matcher(name).matches();
  }

  /** Runs the code with fresh local variables, and an argument for each parameter. */
  public @Nullable Object run(@Nullable Object... arguments) {
    return ruby.run(
        ctx -> new ToJava(ruby, ctx).convert(run(ctx, new ToRuby(ruby, ctx).copyAll(arguments))));
  }

  Object run(Context ctx, Object[] values) {
    int count = parameters.size();
    if (values.length != count) {
      throw ctx.errors.wrongArgumentCount(values.length, count, count);
    }
    Object self = ctx.runtime.mainObject;
    Frame outer = Frame.create(template.body, self, template.outer);
    RubyBinding binding = RubyBinding.of(ctx, outer);
    for (int i = 0; i < count; i++) {
      binding.set(parameters.get(i), values[i]);
    }
    return ctx.runtime.evaluator.run(ctx, Frame.create(body, self, outer));
  }
}
