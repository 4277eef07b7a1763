package balas.ruby.core.regexp;

import balas.ruby.core.string.Characters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.joni.NameEntry;
import org.jspecify.annotations.Nullable;

/**
 * A checked pattern with its programs, one for each encoding it has met. Equal regexps share it.
 */
final class CompiledPattern {
  /** Frozen, and in the pattern's encoding. */
  final RubyString source;

  final int options;

  /** What joni warned of while it compiled the pattern. */
  final List<String> warnings = new ArrayList<>();

  private final Program ownProgram;
  private final Map<Encoding, Program> otherPrograms = new IdentityHashMap<>(2);
  private @Nullable Map<RubySymbol, int[]> groupsByName;

  CompiledPattern(Context ctx, RubyString text, int givenOptions) throws InvalidPattern {
    source = text.copy(ctx.classes.string.bareShape.frozen());
    if (text.encoding().isDummy()) {
      throw new InvalidPattern("can't make regexp with dummy encoding");
    } else if ((givenOptions & RegexpOptions.NO_ENCODING) != 0
        && text.encoding() != ASCIIEncoding.INSTANCE) {
      if (!text.isAscii()) {
        throw new InvalidPattern(
            "/.../n has a non escaped non ASCII character in non ASCII-8BIT script");
      }
      source.setEncoding(ASCIIEncoding.INSTANCE);
    }
    EscapeExpander.Expansion expansion = EscapeExpander.expand(source, givenOptions);
    Encoding fixed = expansion.fixedEncoding();
    if (fixed != null) {
      if (fixed != source.encoding() && (givenOptions & ~RegexpOptions.EMBEDDABLE) != 0) {
        throw new InvalidPattern("incompatible character encoding");
      }
      source.setEncoding(fixed);
    } else if ((givenOptions & RegexpOptions.FIXED_ENCODING) == 0) {
      source.setEncoding(USASCIIEncoding.INSTANCE);
    }
    options = givenOptions | (fixed == null ? 0 : RegexpOptions.FIXED_ENCODING);
    // The two agree on ASCII, but only a binary program takes escapes of higher bytes.
    ownProgram =
        compile(
            ctx,
            expansion.bytes(),
            source.encoding() == USASCIIEncoding.INSTANCE
                ? ASCIIEncoding.INSTANCE
                : source.encoding());
  }

  Encoding encoding() {
    return source.encoding();
  }

  boolean has(int option) {
    return (options & option) != 0;
  }

  boolean isLinear() {
    return ownProgram.joni().isLinear();
  }

  /** The program that can match the subject. Raises if the subject is broken or incompatible. */
  Program programFor(Context ctx, RubyString subject) {
    // ASCII text takes the pattern's own program, which is usually a quick single-byte one.
    if (subject.isAscii() && encoding().isAsciiCompatible()) {
      return ownProgram;
    }
    Encoding wanted = subject.encoding();
    if (subject.isBroken()) {
      throw Characters.invalidBytes(ctx, subject);
    } else if (wanted == encoding()) {
      return ownProgram;
    } else if (has(RegexpOptions.FIXED_ENCODING) || !wanted.isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError",
          "incompatible encoding regexp match ("
              + RubyString.describe(encoding())
              + " regexp with "
              + RubyString.describe(wanted)
              + " string)");
    } else if (has(RegexpOptions.NO_ENCODING) && wanted != ASCIIEncoding.INSTANCE) {
      Warnings.warn(ctx, "historical binary regexp match /.../n against " + wanted + " string");
    }
    Program program = otherPrograms.get(wanted);
    if (program == null) {
      RubyString text = source.copy(ctx);
      text.setEncoding(wanted);
      try {
        program = compile(ctx, EscapeExpander.expand(text, options).bytes(), wanted);
      } catch (InvalidPattern e) {
        throw ctx.errors.argumentError("regexp preprocess failed: " + e.reason);
      }
      otherPrograms.put(wanted, program);
    }
    return program;
  }

  /** The numbers of the groups with each name, in order of first appearance. */
  Map<RubySymbol, int[]> groupsByName() {
    if (groupsByName == null) {
      Map<Integer, NameEntry> ordered = new TreeMap<>();
      for (Iterator<NameEntry> entries =
              ownProgram.hasNamedGroups()
                  ? ownProgram.joni().namedBackrefIterator()
                  : Collections.emptyIterator();
          entries.hasNext(); ) {
        NameEntry entry = entries.next();
        ordered.put(entry.getBackRefs()[0], entry);
      }
      groupsByName = new LinkedHashMap<>();
      for (NameEntry entry : ordered.values()) {
        groupsByName.put(
            RubySymbol.of(Arrays.copyOfRange(entry.name, entry.nameP, entry.nameEnd), encoding()),
            entry.getBackRefs());
      }
    }
    return groupsByName;
  }

  RubyString nameAsString(Context ctx, RubySymbol name) {
    RubyString text = RubyString.of(ctx, name);
    text.setEncoding(encoding());
    return text;
  }

  private Program compile(Context ctx, byte[] bytes, Encoding encoding) throws InvalidPattern {
    return new Program(bytes, options, encoding).check(ctx.runtime.hints, warnings);
  }
}
