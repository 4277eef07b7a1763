package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.match.Searcher;
import balas.ruby.core.string.Ascii;
import balas.ruby.core.string.Characters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Globals;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** {@code String#split}. */
@CoreModule("String")
public final class StringSplitter {
  private static final RubySymbol FIELD_SEPARATOR = RubySymbol.of("$;");

  private final Context ctx;
  private final RubyString string;
  private final int limit;
  private final RubyArray fields;

  /** Where the field that is being read starts. */
  private int fieldStart;

  private int cuts;

  private StringSplitter(Context ctx, RubyString string, int limit) {
    this.ctx = ctx;
    this.string = string;
    this.limit = limit;
    this.fields = RubyArray.create(ctx);
  }

  static void defineDefaultSeparator(Globals globals) {
    GlobalVariable variable = globals.get(FIELD_SEPARATOR);
    variable.define(
        NIL,
        (ctx, specials, name, value) -> {
          Object separator =
              value == NIL || value instanceof RubyRegexp ? value : Convert.tryStr(ctx, value);
          if (separator == null) {
            throw ctx.errors.typeError("value of " + name + " must be String or Regexp");
          } else if (separator != NIL) {
            Warnings.deprecated(ctx, "non-nil '" + name + "' is deprecated");
          }
          variable.value = separator;
        });
    globals.alias(RubySymbol.of("$-F"), FIELD_SEPARATOR);
  }

  @Builtin("split")
  public static Object split(
      Context ctx,
      RubyString self,
      @Nullable Object separator,
      @Nullable Object limit,
      @Nullable RubyProc block) {
    RubyArray fields =
        new StringSplitter(ctx, self, limit == null ? 0 : Convert.toInt(ctx, limit))
            .run(Values.orNil(separator));
    if (block == null) {
      return fields;
    }
    int length = self.length;
    for (int i = 0; i < fields.size; i++) {
      block.call(ctx, fields.get(i));
      if (self.length != length) {
        throw ctx.errors.runtimeError("string modified");
      }
    }
    return self;
  }

  private RubyArray run(Object separator) {
    if (limit != 1) {
      cutAtEach(separator == NIL ? defaultSeparator() : Subjects.pattern(ctx, separator));
    }
    if (string.length > 0) {
      fields.add(string.slice(ctx, fieldStart, string.length - fieldStart));
    }
    while (limit == 0 && fields.at(-1) instanceof RubyString last && last.length == 0) {
      fields.removeLast();
    }
    return fields;
  }

  private Object defaultSeparator() {
    Object separator = ctx.runtime.globals.get(FIELD_SEPARATOR).get(ctx, null);
    if (separator == NIL) {
      return NIL;
    }
    Warnings.deprecated(ctx, "$; is set to non-nil value");
    return Subjects.pattern(ctx, separator);
  }

  private void cutAtEach(Object pattern) {
    if (string.isBroken()) {
      throw Characters.invalidBytes(ctx, string);
    } else if (pattern instanceof RubyRegexp regexp) {
      cutAtMatches(regexp);
    } else if (pattern instanceof RubyString text) {
      if (text.isBroken()) {
        throw Characters.invalidBytes(ctx, text);
      }
      Characters.jointEncoding(ctx, string, text);
      if (text.length == 0) {
        cutAtCharacters();
      } else if (text.length == text.encoding().minLength() && Characters.codeAt(text, 0) == ' ') {
        cutAtWhitespace();
      } else {
        cutAtText(text);
      }
    } else {
      cutAtWhitespace();
    }
  }

  private void cutAtCharacters() {
    while (fieldStart < string.length && mayCut()) {
      int end = fieldStart + Characters.widthAt(string, fieldStart);
      cut(end, end);
    }
  }

  private void cutAtText(RubyString separator) {
    while (mayCut()) {
      int at = Characters.find(string, separator, fieldStart);
      if (at < 0) {
        return;
      }
      cut(at, at + separator.length);
    }
  }

  private void cutAtWhitespace() {
    fieldStart = skip(0, true);
    while (mayCut()) {
      int end = skip(fieldStart, false);
      if (end == string.length) {
        return;
      }
      cut(end, skip(end, true));
    }
  }

  /** The end of a run of whitespace, or of anything else. */
  private int skip(int from, boolean whitespace) {
    int at = from;
    if (string.encoding().isAsciiCompatible()) {
      // No such encoding uses a whitespace byte inside a longer character.
      while (at < string.length && Ascii.isSpace(string.byteAt(at)) == whitespace) {
        at++;
      }
    } else {
      while (at < string.length && Ascii.isSpace(Characters.codeAt(string, at)) == whitespace) {
        at += Characters.widthAt(string, at);
      }
    }
    return at;
  }

  private void cutAtMatches(RubyRegexp regexp) {
    int from = 0;
    while (mayCut()) {
      int[] offsets = regexp.search(ctx, string, from, Searcher.Direction.FORWARD);
      if (offsets == null) {
        return;
      } else if (offsets[1] == fieldStart) {
        // An empty separator cannot end an empty field.
        if (fieldStart == string.length) {
          return;
        }
        from += Characters.widthAt(string, from);
        continue;
      }
      cut(Math.max(offsets[0], fieldStart), offsets[1]);
      for (int group = 1; group < offsets.length / 2; group++) {
        if (RubyMatchData.slice(ctx, string, offsets, group) instanceof RubyString captured) {
          fields.add(captured);
        }
      }
      from = fieldStart;
    }
  }

  private boolean mayCut() {
    return limit <= 0 || cuts < limit - 1;
  }

  private void cut(int fieldEnd, int nextStart) {
    fields.add(string.slice(ctx, fieldStart, fieldEnd - fieldStart));
    fieldStart = nextStart;
    cuts++;
  }
}
