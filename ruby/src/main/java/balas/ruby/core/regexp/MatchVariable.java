package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.call.SpecialVariables;

/** The global variables that show the caller's latest match. */
enum MatchVariable implements GlobalVariable.Getter, GlobalVariable.Setter {
  MATCH_DATA("$~"),
  MATCHED("$&"),
  BEFORE("$`"),
  AFTER("$'"),
  LAST_GROUP("$+");

  private final String variableName;

  MatchVariable(String variableName) {
    this.variableName = variableName;
  }

  static void defineAll(Globals globals) {
    for (MatchVariable each : values()) {
      GlobalVariable variable = globals.get(each.variableName);
      variable.defineComputed(each, each == MATCH_DATA ? each : GlobalVariable.READ_ONLY);
      variable.frameLocal = true;
    }
  }

  @Override
  public Object get(Context ctx, SpecialVariables specials) {
    if (!(specials.lastMatch instanceof RubyMatchData match)) {
      return NIL;
    }
    return switch (this) {
      case MATCH_DATA -> match;
      case MATCHED -> match.group(ctx, 0);
      case BEFORE -> match.before(ctx);
      case AFTER -> match.after(ctx);
      case LAST_GROUP -> match.lastGroup(ctx);
    };
  }

  @Override
  public void set(Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
    if (value != NIL && !(value instanceof RubyMatchData)) {
      throw ctx.errors.wrongType(value, "MatchData");
    }
    specials.lastMatch = value;
  }
}
