package balas.ruby.core.kernel;

import balas.ruby.core.module.Identifiers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.value.RubyString;

/** What {@code to_s} gives for nil, true and false: always the same frozen string. */
final class ConstantTexts {
  final RubyString nil;
  final RubyString truth;
  final RubyString falsehood;

  private ConstantTexts(RubyRuntime runtime) {
    nil = Identifiers.frozenText(runtime.mainContext, "");
    truth = Identifiers.frozenText(runtime.mainContext, "true");
    falsehood = Identifiers.frozenText(runtime.mainContext, "false");
  }

  static ConstantTexts of(Context ctx) {
    return ctx.runtime.service(ConstantTexts.class, ConstantTexts::new);
  }
}
