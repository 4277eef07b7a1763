package balas.ruby.bytecode.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Parameters;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.literal.Nil;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.parse.ParseWarning;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** Writes the layout that {@link Tag} describes. {@link ScriptReader} mirrors each method. */
public final class ScriptWriter {
  private final Map<@Nullable Object, Integer> indices = new HashMap<>();
  private final List<Parts> values = new ArrayList<>();

  private ScriptWriter() {}

  public static byte[] write(TranslatedSource root) {
    ScriptWriter writer = new ScriptWriter();
    writer.indexOf(root);
    return writer.join();
  }

  private byte[] join() {
    int size = 0;
    for (Parts value : values) {
      size += value.length;
    }
    ByteBuffer whole = ByteBuffer.allocate(size + (values.size() + 1) * Integer.BYTES);
    for (int i = 0; i < values.size(); i++) {
      whole.putInt(size + i * Integer.BYTES, whole.position());
      whole.put(values.get(i).buffer, 0, values.get(i).length);
    }
    return whole.putInt(whole.capacity() - Integer.BYTES, values.size()).array();
  }

  private int indexOf(@Nullable Object value) {
    Integer index = indices.get(value);
    if (index == null) {
      values.add(partsOf(value));
      index = values.size() - 1;
      indices.put(value, index);
    }
    return index;
  }

  private Parts partsOf(@Nullable Object value) {
    return switch (value) {
      case null -> new Parts(Tag.ABSENT);
      case RubySymbol symbol ->
          new Parts(Tag.SYMBOL).value(symbol.text.encoding).bytes(symbol.text.bytes);
      case CallInfo call ->
          new Parts(Tag.CALL)
              .value(call.name())
              .number(call.style().ordinal())
              .flag(call.splat())
              .value(call.keywords())
              .flag(call.keywordHash());
      case StringLiteral text ->
          new Parts(Tag.STRING_LITERAL).bytes(text.bytes).value(text.encoding).flag(text.chilled);
      case Code code -> code(code);
      case LazyCode method ->
          new Parts(Tag.METHOD)
              .value(method.name)
              .number(method.line)
              .flag(method.core)
              .value(method.get());
      case Code.Origin origin ->
          new Parts(Tag.ORIGIN)
              .number(origin.kind().ordinal())
              .value(origin.label())
              .number(origin.line())
              .value(origin.encoding());
      case Parameters parameters -> parameters(parameters);
      case List<?> list -> new Parts(Tag.LIST).values(list.toArray());
      case String text -> new Parts(Tag.TEXT).bytes(text.getBytes(UTF_8));
      case Long number -> new Parts(Tag.LONG).wide(number);
      case Double number -> new Parts(Tag.DOUBLE).wide(Double.doubleToRawLongBits(number));
      case BigInteger number -> new Parts(Tag.BIG_INTEGER).bytes(number.toByteArray());
      case Boolean truth -> new Parts(truth ? Tag.TRUE : Tag.FALSE);
      case Nil _ -> new Parts(Tag.NIL);
      case Encoding encoding -> new Parts(Tag.ENCODING).bytes(encoding.getName());
      case Probe.Line probe -> new Parts(Tag.LINE_PROBE).number(probe.order()).number(probe.line());
      case Probe.Branch probe ->
          new Parts(Tag.BRANCH_PROBE).part(probe.construct()).part(probe.way());
      case Probe.Entry probe -> new Parts(Tag.ENTRY_PROBE).span(probe.span());
      case TranslatedSource script -> script(script);
      case Object token when token.getClass() == Object.class -> new Parts(Tag.TOKEN);
      default -> throw new IllegalArgumentException("cannot store a " + value.getClass());
    };
  }

  private Parts script(TranslatedSource script) {
    Parts parts = new Parts(Tag.SCRIPT).number(script.warnings().size());
    for (ParseWarning warning : script.warnings()) {
      parts.number(warning.line()).value(warning.message()).flag(warning.verboseOnly());
    }
    return parts.value(script.code()).number(script.dataOffset());
  }

  private Parts code(Code code) {
    Parts parts = new Parts(Tag.CODE).value(code.origin).value(code.parameters);
    parts.numbers(code.instructions).values(code.constants).values(code.siteInfo);
    parts.number(code.handlers.length);
    for (Handler handler : code.handlers) {
      parts.number(handler.kind().ordinal()).number(handler.start()).number(handler.end());
      parts.number(handler.target()).number(handler.register()).number(handler.blockRegister());
    }
    parts.numbers(code.lines).numbers(code.lastUses).number(code.marks.size());
    for (Mark mark : code.marks) {
      parts.number(mark.kind().ordinal()).number(mark.pc()).number(mark.line());
    }
    parts.value(code.localNames).number(code.fieldHints.size());
    for (FieldHint hint : code.fieldHints) {
      parts.value(hint.name()).number(hint.guess().ordinal()).number(hint.parameter());
    }
    return parts.number(code.registerCount).number(code.traits);
  }

  private Parts parameters(Parameters list) {
    Parts parts = new Parts(Tag.PARAMETERS).number(list.required).number(list.optional);
    parts.flag(list.rest).number(list.post).number(list.keywords.size());
    for (Parameters.Keyword keyword : list.keywords) {
      parts.value(keyword.name()).flag(keyword.required());
    }
    parts.number(list.otherKeywords.ordinal()).flag(list.trailingComma);
    parts.number(list.descriptions.size());
    for (Parameters.Description description : list.descriptions) {
      parts.value(description.kind()).value(description.name());
    }
    return parts;
  }

  /** The bytes of one value. */
  @SuppressWarnings("CanIgnoreReturnValueSuggester")
  private final class Parts {
    private byte[] buffer = new byte[16];
    private int length;

    Parts(Tag tag) {
      buffer[length++] = (byte) tag.ordinal();
    }

    /** The sign goes in the lowest bit, since operands are often small and negative. */
    Parts number(int number) {
      makeRoom(Integer.BYTES + 1);
      int rest = (number << 1) ^ (number >> (Integer.SIZE - 1));
      for (; (rest & ~0x7f) != 0; rest >>>= 7) {
        buffer[length++] = (byte) (rest | 0x80);
      }
      buffer[length++] = (byte) rest;
      return this;
    }

    Parts wide(long number) {
      return number((int) (number >> Integer.SIZE)).number((int) number);
    }

    Parts flag(boolean flag) {
      return number(flag ? 1 : 0);
    }

    Parts value(@Nullable Object value) {
      return number(indexOf(value));
    }

    Parts part(Probe.Part part) {
      return number(part.order()).value(part.label()).span(part.span());
    }

    Parts span(Probe.Span span) {
      return number(span.line())
          .number(span.column())
          .number(span.endLine())
          .number(span.endColumn());
    }

    Parts numbers(int[] numbers) {
      number(numbers.length);
      for (int number : numbers) {
        number(number);
      }
      return this;
    }

    Parts values(Object[] values) {
      number(values.length);
      for (Object value : values) {
        value(value);
      }
      return this;
    }

    Parts bytes(byte[] bytes) {
      number(bytes.length).makeRoom(bytes.length);
      System.arraycopy(bytes, 0, buffer, length, bytes.length);
      length += bytes.length;
      return this;
    }

    private void makeRoom(int more) {
      if (length + more > buffer.length) {
        buffer = Arrays.copyOf(buffer, Math.max(2 * buffer.length, length + more));
      }
    }
  }
}
