package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** {@code String#sub} and {@code #gsub}. */
@CoreModule("String")
public final class StringSubstitution {
  private StringSubstitution() {}

  @Builtin("sub")
  public static Object sub(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object replacement,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    RubyString result = substitute(ctx, self, pattern, replacement, false, specials, block);
    return result == null ? self.copy(ctx) : result;
  }

  @Builtin("sub!")
  public static Object subInPlace(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object replacement,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    return commit(ctx, self, substitute(ctx, self, pattern, replacement, false, specials, block));
  }

  @Builtin("gsub")
  public static Object gsub(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object replacement,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    if (replacement == null && block == null) {
      return Enumerators.create(ctx, self, "gsub", new Object[] {pattern}, null);
    }
    RubyString result = substitute(ctx, self, pattern, replacement, true, specials, block);
    return result == null ? self.copy(ctx) : result;
  }

  @Builtin("gsub!")
  public static Object gsubInPlace(
      Context ctx,
      RubyString self,
      Object pattern,
      @Nullable Object replacement,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    if (replacement == null && block == null) {
      return Enumerators.create(ctx, self, "gsub!", new Object[] {pattern}, null);
    }
    return commit(ctx, self, substitute(ctx, self, pattern, replacement, true, specials, block));
  }

  private static Object commit(Context ctx, RubyString string, @Nullable RubyString result) {
    if (result == null) {
      return NIL;
    }
    string.checkFrozen(ctx);
    string.adopt(result);
    return string;
  }

  /** Null if nothing matches. */
  private static @Nullable RubyString substitute(
      Context ctx,
      RubyString string,
      Object sought,
      @Nullable Object replacement,
      boolean all,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    Object source = replacement == null ? block : toReplacement(ctx, replacement);
    if (source == null) {
      throw ctx.errors.wrongArgumentCount(1, 1, 2);
    }
    Object pattern = Subjects.pattern(ctx, sought);
    RubyMatchData match = Subjects.remember(specials, Subjects.match(ctx, pattern, string, 0));
    if (match == null) {
      return null;
    }
    RubyString subject = match.subject;
    RubyString result = RubyString.buffer(ctx, subject.length + 16, subject.encoding());
    int copied = 0;
    while (match != null) {
      appendPart(ctx, result, subject, copied, match.begin(0));
      if (source instanceof RubyString template) {
        expand(ctx, result, template, match);
      } else {
        specials.lastMatch = match;
        Object matched = match.group(ctx, 0);
        Object value =
            source instanceof RubyHash table
                ? lookUp(ctx, table, matched)
                : ((RubyProc) source).call(ctx, matched);
        result.append(ctx, Values.asString(ctx, value));
        Subjects.checkUnchanged(ctx, string, match);
      }
      specials.lastMatch = match;
      copied = match.end(0);
      match = all ? Subjects.nextMatch(ctx, pattern, match) : null;
    }
    appendPart(ctx, result, subject, copied, subject.length);
    return result;
  }

  private static Object toReplacement(Context ctx, Object value) {
    RubyHash table = value instanceof RubyString ? null : Convert.tryHash(ctx, value);
    return table != null ? table : Convert.toStr(ctx, value);
  }

  private static Object lookUp(Context ctx, RubyHash table, Object key) {
    Object value = table.get(ctx, key);
    return value != null ? value : ctx.send(table, "default", key);
  }

  private static void appendPart(Context ctx, RubyString out, RubyString source, int from, int to) {
    if (to <= from) {
      return;
    } else if (out.encoding() == source.encoding()) {
      out.appendBytes(source, from, to - from);
    } else {
      out.append(ctx, source.slice(ctx, from, to - from));
    }
  }

  /** Appends a replacement string with its backslash sequences filled in. */
  private static void expand(
      Context ctx, RubyString out, RubyString template, RubyMatchData match) {
    int unit = template.encoding().minLength();
    boolean singleByte = Characters.isSingleByte(template);
    int copied = 0;
    int at = 0;
    while (at + unit < template.length) {
      if (asciiAt(template, at) != '\\') {
        at += singleByte ? 1 : Characters.widthAt(template, at);
        continue;
      }
      int kind = asciiAt(template, at + unit);
      int end = at + unit + Characters.widthAt(template, at + unit);
      Object inserted =
          switch (kind) {
            case '0', '&' -> match.group(ctx, 0);
            case '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                match.groupsByName(ctx).isEmpty() ? match.group(ctx, kind - '0') : NIL;
            case '`' -> match.before(ctx);
            case '\'' -> match.after(ctx);
            case '+' -> match.lastGroup(ctx);
            case '\\' -> template.slice(ctx, at, unit);
            default -> null;
          };
      if (kind == 'k' && end < template.length && asciiAt(template, end) == '<') {
        int close = endOfName(ctx, template, end);
        inserted =
            match.group(
                ctx, match.numberOf(ctx, template.slice(ctx, end + unit, close - end - unit)));
        end = close + unit;
      }
      if (inserted != null) {
        appendPart(ctx, out, template, copied, at);
        if (inserted instanceof RubyString text) {
          out.append(ctx, text);
        }
        copied = end;
      }
      at = end;
    }
    appendPart(ctx, out, template, copied, template.length);
  }

  private static int endOfName(Context ctx, RubyString template, int from) {
    for (int at = from; at < template.length; at += Characters.widthAt(template, at)) {
      if (asciiAt(template, at) == '>') {
        return at;
      }
    }
    throw ctx.errors.runtimeError("invalid group name reference format");
  }

  /** The character at an offset if it is ASCII, and otherwise some number that is not. */
  private static int asciiAt(RubyString string, int offset) {
    if (string.encoding().isAsciiCompatible()) {
      return string.byteAt(offset);
    }
    return Characters.validWidthAt(string, offset) < 0 ? -1 : Characters.codeAt(string, offset);
  }
}
