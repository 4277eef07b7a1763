package balas.ruby.core.regexp;

import balas.ruby.core.Family;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyClass;

/** Sets up the regexp family. */
public final class RegexpFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass regexp =
        runtime.defineClass(
            "Regexp", runtime.classes.object, (ctx, type) -> new RubyRegexp(type.bareShape));
    regexp.constants.set("IGNORECASE", (long) RegexpOptions.IGNORE_CASE);
    regexp.constants.set("EXTENDED", (long) RegexpOptions.EXTENDED);
    regexp.constants.set("MULTILINE", (long) RegexpOptions.MULTILINE);
    regexp.constants.set("FIXEDENCODING", (long) RegexpOptions.FIXED_ENCODING);
    regexp.constants.set("NOENCODING", (long) RegexpOptions.NO_ENCODING);
    runtime.defineClass(
        "Regexp::TimeoutError", runtime.classes.error(ErrorClass.REGEXP_ERROR), null);

    RubyClass matchData =
        RubyClass.singletonOf(
            runtime.defineClass(
                "MatchData",
                runtime.classes.object,
                (ctx, type) -> new RubyMatchData(type.bareShape)));
    matchData.methods.putInitial(new UndefinedMethod(matchData, Names.NEW));
    matchData.methods.putInitial(new UndefinedMethod(matchData, RubySymbol.of("allocate")));

    MatchVariable.defineAll(runtime.globals);
    StringSplitter.defineDefaultSeparator(runtime.globals);
  }
}
