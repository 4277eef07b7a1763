package balas.ruby.stdlib.syntax;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.translate.Provenance;
import balas.ruby.core.exception.RubyLocation;
import balas.ruby.literal.EncodingNames;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.FullSyntax;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.ParsedSource;
import balas.ruby.parse.PrismOptions;
import balas.ruby.parse.Source;
import balas.ruby.parse.StringLiterals;
import balas.ruby.parse.SyntaxFailure;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;

/** The module that the Ruby halves of Prism, Ripper and error_highlight stand on. */
@CoreModule("Balas::Syntax")
public final class SyntaxLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineModule(ctx, "Balas");
    Library.defineModule(ctx, "Balas::Syntax");
  }

  /**
   * {@link FullSyntax} as hashes, arrays and symbols. A span is one Integer, with its start above
   * the 32 bits of its length, as Prism's nodes take it.
   */
  @Builtin(value = "read", kind = Builtin.Kind.SINGLETON)
  public static Object read(Context ctx, Object self, RubyString text, Keywords given) {
    try {
      Map<String, @Nullable Object> syntax =
          ctx.runtime
              .evaluator
              .parser()
              .describe(text.toBytes(), options(ctx, given), isOn(ctx, given, "tree"));
      return toRuby(ctx, syntax, EncodingNames.find(String.valueOf(syntax.get("encoding"))));
    } catch (SyntaxFailure tooDeep) {
      throw ctx.errors.syntaxError(tooDeep);
    }
  }

  /**
   * The class and the span of the node that a line of a backtrace stands at, given the text that
   * its code was made from. Nil if that cannot be told.
   */
  @Builtin(value = "place_of", kind = Builtin.Kind.SINGLETON)
  public static Object placeOf(
      Context ctx, Object self, Object line, RubyString text, int firstLine) {
    if (!(line instanceof RubyLocation given)) {
      return NIL;
    }
    Backtrace.Location at = given.location;
    Source source = new Source(at.path(), text.toBytes(), firstLine);
    try {
      ParsedSource parsed = ctx.runtime.evaluator.parser().parse(source, ParseOptions.file());
      Nodes.Node node = Provenance.nodeAt(parsed, at.body().code, at.pc());
      return node == null
          ? NIL
          : toRuby(
              ctx,
              List.of(
                  node.getClass().getSimpleName(),
                  new FullSyntax.Span(node.startOffset, node.length)),
              text.encoding());
    } catch (SyntaxFailure changedSince) {
      return NIL;
    }
  }

  private static PrismOptions options(Context ctx, Keywords given) {
    Object frozen = Values.orNil(given.get(ctx, "frozen_string_literal"));
    List<List<String>> scopes = new ArrayList<>();
    if (given.get(ctx, "scopes") instanceof RubyArray all) {
      for (int i = 0; i < all.size; i++) {
        scopes.add(names(ctx, Convert.toAry(ctx, all.get(i))));
      }
    }
    return new PrismOptions(
        text(ctx, given, "filepath"),
        number(ctx, given, "line", 1),
        text(ctx, given, "encoding"),
        frozen == NIL
            ? StringLiterals.UNSPECIFIED
            : Values.isTruthy(frozen) ? StringLiterals.FROZEN : StringLiterals.MUTABLE,
        text(ctx, given, "command_line"),
        number(ctx, given, "version", PrismOptions.RUBY_4_0),
        isOn(ctx, given, "encoding_locked"),
        isOn(ctx, given, "main_script"),
        isOn(ctx, given, "partial_script"),
        scopes);
  }

  private static List<String> names(Context ctx, RubyArray symbols) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < symbols.size; i++) {
      names.add(Convert.toSymbol(ctx, symbols.get(i)).name);
    }
    return names;
  }

  private static boolean isOn(Context ctx, Keywords given, String name) {
    return Values.isTruthy(Values.orNil(given.get(ctx, name)));
  }

  private static String text(Context ctx, Keywords given, String name) {
    Object value = Values.orNil(given.get(ctx, name));
    return value == NIL ? "" : Convert.toStr(ctx, value).toString();
  }

  private static int number(Context ctx, Keywords given, String name, int usual) {
    Object value = Values.orNil(given.get(ctx, name));
    return value == NIL ? usual : Convert.toInt(ctx, value);
  }

  private static Object toRuby(Context ctx, @Nullable Object data, Encoding encoding) {
    return switch (data) {
      case null -> NIL;
      case FullSyntax.Span span -> (long) span.start() << Integer.SIZE | span.length();
      case FullSyntax.Name name -> RubySymbol.of(name.bytes(), encoding);
      case Double number -> number;
      case BigInteger number -> Values.normalize(number);
      case Number number -> number.longValue();
      case byte[] bytes -> RubyString.of(ctx, bytes, encoding);
      case List<?> list -> {
        Object[] elements = new Object[list.size()];
        for (int i = 0; i < elements.length; i++) {
          elements[i] = toRuby(ctx, list.get(i), encoding);
        }
        yield RubyArray.of(ctx, elements);
      }
      case Map<?, ?> map -> {
        RubyHash hash = RubyHash.create(ctx);
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          hash.put(
              ctx, RubySymbol.of((String) entry.getKey()), toRuby(ctx, entry.getValue(), encoding));
        }
        yield hash;
      }
      default -> RubyString.of(ctx, (String) data);
    };
  }
}
