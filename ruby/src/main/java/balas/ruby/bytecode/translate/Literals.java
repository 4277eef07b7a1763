package balas.ruby.bytecode.translate;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.EUCJPEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jcodings.specific.Windows_31JEncoding;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Numbers, strings, regexps, arrays, hashes and ranges. */
final class Literals {
  /** Long literals are built in pieces of this many operands, to keep frames small. */
  private static final int CHUNK = 128;

  private final Unit unit;

  Literals(Unit unit) {
    this.unit = unit;
  }

  static Object integer(Object value) {
    return value instanceof BigInteger big && big.bitLength() >= Long.SIZE
        ? big
        : (Object) ((Number) value).longValue();
  }

  int rational(Nodes.RationalNode node, int hint) {
    return unit.once(
        hint,
        () ->
            unit.primitive(
                Unit.ANY,
                Helper.RATIONAL_LITERAL,
                unit.constant(integer(node.numerator)),
                unit.constant(integer(node.denominator))));
  }

  int imaginary(Nodes.ImaginaryNode node, int hint) {
    return unit.once(
        hint, () -> unit.primitive(Unit.ANY, Helper.IMAGINARY_LITERAL, unit.value(node.numeric)));
  }

  RubySymbol symbol(Nodes.SymbolNode node) {
    return RubySymbol.of(
        node.unescaped, encoding(node.isForcedUtf8Encoding(), node.isForcedBinaryEncoding()));
  }

  StringLiteral text(Nodes.StringNode node) {
    return new StringLiteral(
        node.unescaped,
        encoding(node.isForcedUtf8Encoding(), node.isForcedBinaryEncoding()),
        !node.isFrozen() && !node.isMutable());
  }

  private Encoding encoding(boolean utf8, boolean binary) {
    return utf8 ? UTF8Encoding.INSTANCE : binary ? ASCIIEncoding.INSTANCE : unit.file.encoding();
  }

  int string(Nodes.StringNode node, int hint) {
    return node.isFrozen() ? frozenString(text(node), hint) : newString(text(node), hint);
  }

  /** The path is no literal, since stored bytecode serves a file wherever it lies. */
  int sourceFile(Nodes.SourceFileNode node, int hint) {
    return node.isFrozen()
        ? unit.once(
            hint, () -> unit.primitive(Unit.ANY, Helper.FROZEN_STRING, sourcePath(Unit.ANY)))
        : sourcePath(hint);
  }

  private int sourcePath(int hint) {
    return unit.primitive(hint, Helper.SOURCE_PATH, unit.constant(unit.origin));
  }

  int frozenString(StringLiteral text, int hint) {
    return unit.once(
        hint, () -> unit.primitive(Unit.ANY, Helper.FROZEN_STRING, unit.constant(text)));
  }

  int newString(StringLiteral text, int hint) {
    int target = unit.target(hint);
    unit.out.emit(Opcode.NEW_STRING, target, unit.constant(text));
    return target;
  }

  int interpolatedString(Nodes.InterpolatedStringNode node, int hint) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (joinFixed(node.parts, bytes)) {
      StringLiteral text =
          new StringLiteral(
              bytes.toByteArray(), unit.file.encoding(), !node.isFrozen() && !node.isMutable());
      return node.isFrozen() ? frozenString(text, hint) : newString(text, hint);
    }
    if (node.isFrozen()) {
      return unit.once(
          hint,
          () -> unit.primitive(Unit.ANY, Helper.FROZEN_STRING, interpolate(node.parts, Unit.ANY)));
    }
    return interpolate(node.parts, hint);
  }

  /** Joins adjacent literals, or the lines of a heredoc, if all are in the file's encoding. */
  private boolean joinFixed(Node[] parts, ByteArrayOutputStream bytes) {
    for (Node part : parts) {
      if (part instanceof Nodes.StringNode piece && text(piece).encoding == unit.file.encoding()) {
        bytes.writeBytes(piece.unescaped);
      } else if (!(part instanceof Nodes.InterpolatedStringNode nested
          && joinFixed(nested.parts, bytes))) {
        return false;
      }
    }
    return true;
  }

  int interpolate(Node[] parts, int hint) {
    List<Integer> operands = new ArrayList<>(List.of(unit.constant(unit.file.encoding())));
    addParts(parts, operands);
    return unit.primitive(hint, Helper.INTERPOLATE, Calls.toArray(operands));
  }

  private void addParts(Node[] parts, List<Integer> operands) {
    for (Node part : parts) {
      if (part instanceof Nodes.StringNode text) {
        operands.add(unit.constant(text(text)));
      } else if (part instanceof Nodes.InterpolatedStringNode nested) {
        addParts(nested.parts, operands);
      } else {
        int target = unit.out.temporary();
        operands.add(unit.primitive(target, Helper.AS_STRING, unit.value(part, target)));
      }
    }
  }

  int command(Node node, int hint) {
    int text =
        node instanceof Nodes.XStringNode plain
            ? frozenString(
                new StringLiteral(
                    plain.unescaped,
                    encoding(plain.isForcedUtf8Encoding(), plain.isForcedBinaryEncoding())),
                Unit.ANY)
            : interpolate(((Nodes.InterpolatedXStringNode) node).parts, Unit.ANY);
    return unit.send(hint, Code.SELF, RubySymbol.of("`"), CallInfo.Style.IMPLICIT, text);
  }

  int regexp(Node node, int hint) {
    return switch (node) {
      case Nodes.RegularExpressionNode plain -> regexp(plain.flags, plain.unescaped, hint);
      case Nodes.MatchLastLineNode plain -> regexp(plain.flags, plain.unescaped, hint);
      case Nodes.InterpolatedRegularExpressionNode dynamic ->
          regexp(node, dynamic.flags, dynamic.parts, hint);
      default ->
          regexp(
              node,
              ((Nodes.InterpolatedMatchLastLineNode) node).flags,
              ((Nodes.InterpolatedMatchLastLineNode) node).parts,
              hint);
    };
  }

  private int regexp(short flags, byte[] source, int hint) {
    StringLiteral text =
        new StringLiteral(source, regexpEncoding(new Nodes.RegularExpressionFlags(flags)));
    return unit.once(
        hint,
        () ->
            unit.primitive(
                Unit.ANY,
                Helper.REGEXP_LITERAL,
                regexpOptions(flags, false),
                newString(text, Unit.ANY)));
  }

  private int regexp(Node whole, short flags, Node[] parts, int hint) {
    return new Nodes.RegularExpressionFlags(flags).isOnce()
        ? unit.calls.onlyOnce(whole, hint, inner -> inner.literals.joinRegexp(flags, parts))
        : joinRegexp(flags, parts);
  }

  private int joinRegexp(short flags, Node[] parts) {
    Encoding encoding = regexpEncoding(new Nodes.RegularExpressionFlags(flags));
    List<Integer> operands = new ArrayList<>(List.of(regexpOptions(flags, true)));
    for (Node part : parts) {
      operands.add(
          part instanceof Nodes.StringNode text
              ? regexpPart(flags, new StringLiteral(text.unescaped, encoding))
              : unit.primitive(Unit.ANY, Helper.AS_STRING, unit.value(part)));
    }
    return unit.primitive(Unit.ANY, Helper.REGEXP_LITERAL, Calls.toArray(operands));
  }

  /** A fault in a part that is written out is one of syntax, and needs looking for only once. */
  private int regexpPart(short flags, StringLiteral text) {
    return unit.once(
        Unit.ANY,
        () ->
            unit.primitive(
                Unit.ANY,
                Helper.REGEXP_PART,
                regexpOptions(flags, true),
                newString(text, Unit.ANY)));
  }

  private Encoding regexpEncoding(Nodes.RegularExpressionFlags flags) {
    if (flags.isEucJp()) {
      return EUCJPEncoding.INSTANCE;
    }
    return flags.isWindows31j()
        ? Windows_31JEncoding.INSTANCE
        : encoding(flags.isUtf8(), flags.isAscii8bit());
  }

  private int regexpOptions(short bits, boolean interpolated) {
    Nodes.RegularExpressionFlags flags = new Nodes.RegularExpressionFlags(bits);
    long options =
        (flags.isIgnoreCase() ? 1 : 0)
            | (flags.isExtended() ? 2 : 0)
            | (flags.isMultiLine() ? 4 : 0)
            | (flags.isAscii8bit() ? 32 : 0)
            | (flags.isUtf8() ? 256 : 0)
            | (interpolated ? 0 : 2048)
            | (flags.isEucJp() ? 512 : 0)
            | (flags.isWindows31j() ? 1024 : 0);
    return unit.constant(options);
  }

  int matchLastLine(Node node, int hint) {
    int regexp = regexp(node, Unit.ANY);
    return unit.send(
        hint,
        regexp,
        RubySymbol.of("=~"),
        CallInfo.Style.EXPLICIT,
        unit.load(Opcode.GET_GLOBAL, Unit.ANY, RubySymbol.of("$_")));
  }

  int lastMatch() {
    return unit.load(Opcode.GET_GLOBAL, Unit.ANY, RubySymbol.of("$~"));
  }

  static boolean isSplat(Node node) {
    return node instanceof Nodes.SplatNode || node instanceof Nodes.ForwardingArgumentsNode;
  }

  /** What a splat spreads, before it is made an array. */
  int splatted(Node node) {
    return node instanceof Nodes.SplatNode splat && splat.expression != null
        ? unit.value(splat.expression)
        : unit.readLocal("*");
  }

  int splatted(Nodes.AssocSplatNode splat) {
    return splat.value == null ? unit.readLocal("**") : unit.value(splat.value);
  }

  int array(List<Node> elements, int hint) {
    int end = plainRunEnd(elements, 0);
    if (end == elements.size()) {
      return newArray(hint, unit.values(elements));
    }
    int array = unit.out.temporary();
    for (int start = 0; start < elements.size(); start = end) {
      int mark = unit.out.mark();
      Node first = elements.get(start);
      end = Math.max(start + 1, plainRunEnd(elements, start));
      if (first instanceof Nodes.KeywordHashNode) {
        int list = start == 0 ? newArray(array, new int[0]) : array;
        unit.primitive(array, Helper.ARRAY_PUSH_KEYWORDS, list, unit.value(first));
      } else if (start == 0 && isSplat(first)) {
        unit.primitive(array, Helper.SPLAT_COPY, splatted(first));
      } else if (start == 0) {
        newArray(array, unit.values(elements.subList(start, end)));
      } else {
        unit.primitive(
            array,
            Helper.ARRAY_CONCAT,
            array,
            isSplat(first)
                ? splatted(first)
                : newArray(Unit.ANY, unit.values(elements.subList(start, end))));
      }
      unit.out.release(mark);
    }
    return array;
  }

  private static int plainRunEnd(List<Node> elements, int start) {
    int end = start;
    while (end < elements.size()
        && end - start < CHUNK
        && !isSplat(elements.get(end))
        && !(elements.get(end) instanceof Nodes.KeywordHashNode)) {
      end++;
    }
    return end;
  }

  int newArray(int hint, int[] elements) {
    int target = unit.load(Opcode.NEW_ARRAY, hint, NIL);
    unit.out.emitList(elements);
    return target;
  }

  int hash(Node[] elements, int hint) {
    int hash = unit.out.isTemporary(hint) ? hint : unit.out.temporary();
    int next = 0;
    do {
      int mark = unit.out.mark();
      boolean first = next == 0;
      List<Node> run = new ArrayList<>();
      while (next < elements.length
          && run.size() < CHUNK
          && elements[next] instanceof Nodes.AssocNode pair) {
        run.add(pair.key);
        run.add(pair.value);
        next++;
      }
      if (first) {
        unit.primitive(hash, Helper.HASH_LITERAL, unit.values(run));
      } else if (!run.isEmpty()) {
        List<Integer> operands = new ArrayList<>(List.of(hash));
        for (int operand : unit.values(run)) {
          operands.add(operand);
        }
        unit.primitive(hash, Helper.HASH_EXTEND, Calls.toArray(operands));
      }
      if (next < elements.length && elements[next] instanceof Nodes.AssocSplatNode splat) {
        unit.primitive(hash, Helper.HASH_MERGE, hash, splatted(splat));
        next++;
      }
      unit.out.release(mark);
    } while (next < elements.length);
    return hash;
  }

  int range(Nodes.RangeNode node, int hint) {
    java.util.function.IntSupplier build =
        () -> {
          int begin = Unit.isInert(node.right) ? unit.value(node.left) : unit.stable(node.left);
          return unit.primitive(
              Unit.ANY,
              Helper.RANGE_LITERAL,
              begin,
              unit.value(node.right),
              unit.constant(node.isExcludeEnd()));
        };
    return isFixedEnd(node.left) && isFixedEnd(node.right)
        ? unit.once(hint, build)
        : build.getAsInt();
  }

  private static boolean isFixedEnd(@Nullable Node end) {
    return end == null || end instanceof Nodes.IntegerNode || end instanceof Nodes.NilNode;
  }
}
