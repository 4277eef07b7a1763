package balas.ruby.runtime.call;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.object.ActiveRefinements;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.ArraySite;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Code as one runtime runs it: in its lexical place, with its caches, profile and current entry.
 */
public final class Body {
  /** How long a chain of iterators may get in which each is split for the one before. */
  public static final int MAX_SPLIT_DEPTH = 4;

  public final RubyRuntime runtime;
  public final Code code;

  /** Changes only by {@link #use}. */
  public LexicalScope scope;

  /** Where {@code def} puts methods, unless a frame says otherwise. */
  public final RubyModule definee;

  /** The method that this is, or is inside. */
  public final @Nullable InterpretedMethod method;

  /** The body that a block or an eval is written in. */
  public final @Nullable Body outer;

  // What a call needs of the code, a few loads nearer.
  public final int plainCount;

  /** Bit n is set if n plain arguments go to the first parameters, and no others get any. */
  public final int inPlaceCounts;

  public final int firstVariable;
  public final int firstTemporary;
  public final int registerCount;
  public final boolean isBlock;

  /** For each site: bits or counts that the interpreter has gathered. */
  public final int[] feedback;

  /** For each site: its inline cache, made when the site first needs one. */
  public final @Nullable Object[] sites;

  /** The types seen in the first parameters and in the result. */
  public int signatureFeedback;

  /** Whether no more types could change how compiled code is called. */
  public boolean signatureSettled;

  /** Calls and loop iterations left before the compiler is asked again. */
  public int countdown;

  /** How many iterations one frame runs before the compiler is asked to take it over. */
  public int loopPatience;

  /** How often the interpreter has been entered. */
  public int calls;

  public final TypedEntry interpreterEntry;

  /** The interpreter's, or compiled code. */
  public TypedEntry entry;

  /** For a block: whether a {@code return} has ended it, as a lambda. */
  public boolean returnedAsLambda;

  /** Whether anything thrown has come to one of the handlers. */
  public boolean handlersUsed;

  /** The interpreter's steps by position, as far as it has decoded them. */
  public Object @Nullable [] steps;

  /** The step that a new frame starts at. Dropping it has all of them decoded afresh. */
  public @Nullable Object firstStep;

  /** Whether it is compiled in pieces, which each frame must look for as it starts. */
  public boolean offersFrames;

  /** What the compiler keeps about this body. */
  public @Nullable Object compilerState;

  /** For a block that was given to {@code ruby2_keywords}. */
  public boolean ruby2Keywords;

  @SuppressWarnings("NullAway") // The entry refers back to this body.
  public Body(
      RubyRuntime runtime,
      Code code,
      LexicalScope scope,
      RubyModule definee,
      @Nullable InterpretedMethod method,
      @Nullable Body outer) {
    this.runtime = runtime;
    this.code = code;
    this.scope = scope;
    this.definee = definee;
    this.method = method;
    this.outer = outer;
    this.plainCount = code.parameters.plainCount;
    int counts = 0;
    for (int given = 0; given <= Entry.MAX_UNBOXED; given++) {
      counts |= code.parameters.takesInPlace(given) ? 1 << given : 0;
    }
    this.inPlaceCounts = counts;
    this.feedback = new int[code.siteInfo.length];
    this.sites = new Object[code.siteInfo.length];
    this.firstVariable = Code.FIRST_LOCAL + code.parameters.count;
    this.firstTemporary = code.firstTemporary;
    this.registerCount = code.registerCount;
    this.isBlock = code.kind == Code.Kind.BLOCK;
    this.interpreterEntry = runtime.evaluator.interpreterEntry(this);
    this.entry = interpreterEntry;
  }

  /** The arguments are the first parameters', and null where there is none or it is not given. */
  public Object enter(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    return switch (firstVariable - Code.FIRST_LOCAL) {
      case 0 -> entry.invoke0(ctx, receiver, block);
      case 1 -> entry.invoke1(ctx, receiver, block, a);
      case 2 -> entry.invoke2(ctx, receiver, block, a, b);
      case 3 -> entry.invoke3(ctx, receiver, block, a, b, c);
      default -> {
        @Nullable Object[] bound = new Object[firstVariable - Code.FIRST_LOCAL];
        bound[0] = a;
        bound[1] = b;
        bound[2] = c;
        yield entry.invokeN(ctx, receiver, block, bound);
      }
    };
  }

  /** Has a site keep the value, unless it has one. Returns what it keeps. */
  public Object keep(int site, Object value) {
    Object kept = Objects.requireNonNullElse(sites[site], value);
    sites[site] = kept;
    return kept;
  }

  public ArraySite arraySite(int site) {
    return sites[site] instanceof ArraySite known ? known : (ArraySite) keep(site, new ArraySite());
  }

  /** The body of the block that a site makes. */
  public Body blockAt(int site) {
    if (sites[site] instanceof Body known) {
      return known;
    }
    Body block = new Body(runtime, (Code) code.siteInfo[site], scope, definee, method, this);
    sites[site] = block;
    return block;
  }

  /** Puts refinements to use for the calls, blocks and definitions that have not run yet. */
  public void use(List<Refinement> refinements) {
    scope =
        new LexicalScope(
            scope.module, scope.parent, new ActiveRefinements(refinements, scope.refinements));
    // The next block made from the same literal must start afresh.
    int site = outer == null ? -1 : Arrays.asList(outer.sites).indexOf(this);
    if (outer != null && site >= 0) {
      outer.sites[site] = null;
    }
  }

  public int splitDepth() {
    Body caller = method == null ? null : method.splitFor();
    return caller == null ? 0 : caller.splitDepth() + 1;
  }

  public boolean isRuby2Keywords() {
    return ruby2Keywords || (outer == null && method != null && method.isRuby2Keywords());
  }

  /** As a backtrace names it, such as "block (2 levels) in Foo#bar". */
  public String label() {
    int levels = 0;
    Body home = this;
    for (; home.outer != null; home = home.outer) {
      levels += home.code.kind == Code.Kind.BLOCK ? 1 : 0;
    }
    String base = method != null ? method.label() : home.code.origin.label();
    return levels == 0
        ? base
        : levels == 1 ? "block in " + base : "block (" + levels + " levels) in " + base;
  }

  /** The label with no class and no "block in". */
  public String baseLabel() {
    return outer != null ? outer.baseLabel() : code.origin.label();
  }

  @Override
  public String toString() {
    return label() + " (" + code.origin.path() + ":" + code.origin.line() + ")";
  }
}
