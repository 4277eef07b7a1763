package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.match.Searcher.Direction;
import balas.ruby.core.string.Characters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of String that look for a regexp or a string, and change nothing. */
@CoreModule("String")
public final class StringMatching {
  private static final RubySymbol MATCH = RubySymbol.of("match");

  private StringMatching() {}

  @Builtin(value = "=~", intrinsic = Intrinsic.MATCH_AGAINST)
  public static Object matchIndex(
      Context ctx, RubyString self, Object pattern, SpecialVariables specials) {
    if (pattern instanceof RubyRegexp regexp) {
      return RegexpMethods.matchIndex(ctx, regexp, self, specials);
    } else if (pattern instanceof RubyString) {
      throw ctx.errors.wrongType(pattern, "Regexp");
    }
    return ctx.send(pattern, "=~", self);
  }

  @Builtin("match")
  public static Object match(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object index,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    RubyRegexp regexp = toRegexp(ctx, pattern);
    if (regexp.metaClass().findMethod(MATCH) instanceof BuiltinMethod) {
      return RegexpMethods.match(ctx, regexp, self, index, specials, block);
    }
    Object result =
        index == null ? ctx.send(regexp, MATCH, self) : ctx.send(regexp, MATCH, self, index);
    return result == NIL || block == null ? result : block.call(ctx, result);
  }

  @Builtin("match?")
  public static boolean matches(
      Context ctx, RubyString self, Object pattern, @Nullable Object index) {
    return RegexpMethods.matches(ctx, toRegexp(ctx, pattern), self, index);
  }

  private static RubyRegexp toRegexp(Context ctx, Object pattern) {
    return pattern instanceof RubyRegexp regexp
        ? regexp
        : RubyRegexp.of(ctx, (RubyString) Subjects.pattern(ctx, pattern), 0);
  }

  @Builtin("start_with?")
  public static boolean startsWith(
      Context ctx, RubyString self, Object[] prefixes, SpecialVariables specials) {
    for (Object each : prefixes) {
      if (each instanceof RubyRegexp regexp) {
        if (Subjects.remember(specials, regexp.matchAt(ctx, self, 0)) != null) {
          return true;
        }
      } else {
        RubyString prefix = Convert.toStr(ctx, each);
        Characters.jointEncoding(ctx, self, prefix);
        if (Characters.matchesAt(self, 0, prefix) && Characters.isBoundary(self, prefix.length)) {
          return true;
        }
      }
    }
    return false;
  }

  @Builtin("index")
  public static Object index(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object index,
      SpecialVariables specials) {
    int from = index == null ? 0 : Subjects.offsetOf(self, Convert.toLong(ctx, index));
    return toIndex(self, locate(ctx, self, pattern, from, Direction.FORWARD, specials));
  }

  @Builtin("rindex")
  public static Object rindex(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object index,
      SpecialVariables specials) {
    int from = self.length;
    if (index != null) {
      long wanted = Convert.toLong(ctx, index);
      from = wanted < 0 ? Subjects.offsetOf(self, wanted) : Characters.advance(self, 0, wanted);
    }
    return toIndex(self, locate(ctx, self, pattern, from, Direction.BACKWARD, specials));
  }

  @Builtin("byteindex")
  public static Object byteIndex(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object offset,
      SpecialVariables specials) {
    int from = boundary(ctx, self, offset == null ? 0 : Convert.toLong(ctx, offset));
    return MatchDataMethods.orNil(locate(ctx, self, pattern, from, Direction.FORWARD, specials));
  }

  @Builtin("byterindex")
  public static Object byteRindex(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object offset,
      SpecialVariables specials) {
    int from =
        boundary(
            ctx,
            self,
            Math.min(offset == null ? Long.MAX_VALUE : Convert.toLong(ctx, offset), self.length));
    return MatchDataMethods.orNil(locate(ctx, self, pattern, from, Direction.BACKWARD, specials));
  }

  private static int boundary(Context ctx, RubyString string, long offset) {
    if (offset < -string.length || offset > string.length) {
      return -1;
    }
    int fromStart = (int) (offset < 0 ? offset + string.length : offset);
    Characters.checkBoundary(ctx, string, fromStart);
    return fromStart;
  }

  private static Object toIndex(RubyString string, int offset) {
    return offset < 0 ? NIL : (long) Characters.indexAt(string, offset);
  }

  /** The offset of the pattern, or -1, as also when {@code from} is. */
  private static int locate(
      Context ctx,
      RubyString string,
      Object pattern,
      int from,
      Direction direction,
      SpecialVariables specials) {
    if (pattern instanceof RubyRegexp regexp) {
      RubyMatchData match =
          Subjects.remember(specials, from < 0 ? null : regexp.match(ctx, string, from, direction));
      return match == null ? -1 : match.begin(0);
    } else if (from < 0) {
      return -1;
    }
    RubyString part = Convert.toStr(ctx, pattern);
    return direction == Direction.FORWARD
        ? Subjects.find(ctx, string, part, from)
        : Subjects.findLast(ctx, string, part, from);
  }

  @Builtin("partition")
  public static RubyArray partition(
      Context ctx, RubyString self, Object separator, SpecialVariables specials) {
    return partitionAt(ctx, self, separator, Direction.FORWARD, specials);
  }

  @Builtin("rpartition")
  public static RubyArray rpartition(
      Context ctx, RubyString self, Object separator, SpecialVariables specials) {
    return partitionAt(ctx, self, separator, Direction.BACKWARD, specials);
  }

  private static RubyArray partitionAt(
      Context ctx,
      RubyString string,
      Object separator,
      Direction direction,
      SpecialVariables specials) {
    Object pattern = separator instanceof RubyRegexp ? separator : Convert.tryStr(ctx, separator);
    if (pattern == null) {
      throw ctx.errors.typeError(
          "type mismatch: " + ctx.classOf(separator).displayName() + " given");
    }
    boolean forward = direction == Direction.FORWARD;
    int begin = locate(ctx, string, pattern, forward ? 0 : string.length, direction, specials);
    RubyString middle;
    if (begin < 0) {
      begin = forward ? string.length : 0;
      middle = string.slice(ctx, 0, 0);
    } else {
      middle =
          pattern instanceof RubyString part
              ? part.copy(ctx)
              : (RubyString) ((RubyMatchData) specials.lastMatch).group(ctx, 0);
    }
    int end = begin + middle.length;
    return RubyArray.of(
        ctx, string.slice(ctx, 0, begin), middle, string.slice(ctx, end, string.length - end));
  }

  @Builtin("scan")
  public static Object scan(
      Context ctx,
      RubyString self,
      Object sought,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    Object pattern = Subjects.pattern(ctx, sought);
    if (self.isBroken()) {
      throw Characters.invalidBytes(ctx, self);
    }
    RubyArray results = RubyArray.create(ctx);
    RubyMatchData last = null;
    for (RubyMatchData match = Subjects.match(ctx, pattern, self, 0);
        match != null;
        match = Subjects.nextMatch(ctx, pattern, match)) {
      Object result = match.size() == 1 ? match.group(ctx, 0) : match.groupsFrom(ctx, 1);
      if (block == null) {
        results.add(result);
      } else {
        specials.lastMatch = match;
        block.call(ctx, result);
        Subjects.checkUnchanged(ctx, self, match);
      }
      last = match;
    }
    specials.lastMatch = Values.orNil(last);
    return block == null ? results : self;
  }
}
