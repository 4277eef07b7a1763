package balas.ruby.interpreter;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.call.Body;

/** The inline cache of one use of a global variable. */
public final class GlobalSite {
  public final RubySymbol name;
  private final Globals globals;
  private GlobalVariable variable;
  private Assumption assumption;

  private GlobalSite(Globals globals, RubySymbol name) {
    this.globals = globals;
    this.name = name;
    this.variable = globals.get(name);
    this.assumption = globals.bindings();
  }

  public static GlobalSite at(Body body, int index) {
    return body.sites[index] instanceof GlobalSite site
        ? site
        : (GlobalSite)
            body.keep(
                index,
                new GlobalSite(body.runtime.globals, (RubySymbol) body.code.siteInfo[index]));
  }

  public GlobalVariable variable() {
    if (!assumption.isValid()) {
      variable = globals.get(name);
      assumption = globals.bindings();
    }
    return variable;
  }
}
