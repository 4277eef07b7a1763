package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.transcode.EConv;
import org.jcodings.transcode.EConvFlags;
import org.jcodings.transcode.EConvResult;
import org.jcodings.transcode.TranscoderDB;
import org.jspecify.annotations.Nullable;

/** The methods of Encoding::Converter. */
@CoreModule("Encoding::Converter")
public final class ConverterBuiltins {
  private ConverterBuiltins() {}

  @Builtin(value = "asciicompat_encoding", kind = Builtin.Kind.SINGLETON)
  public static Object asciiCompatibleEncoding(Context ctx, Object self, Object encoding) {
    var steps = TranscoderDB.transcoders.get(Conversion.bytes(Transcoding.nameOf(ctx, encoding)));
    if (steps == null || steps.size() != 1) {
      return NIL;
    }
    TranscoderDB.Entry only = steps.iterator().next();
    return only.getTranscoder().compatibility.isDecoder()
        ? Conversion.encodingNamed(ctx, Conversion.text(only.getDestination()))
        : NIL;
  }

  @Builtin(value = "search_convpath", kind = Builtin.Kind.SINGLETON)
  public static RubyArray searchPath(
      Context ctx, Object self, Object from, Object to, @Nullable Object flags, Keywords keywords) {
    return open(ctx, from, to, flags, keywords).path(ctx);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyConverter self,
      Object from,
      @Nullable Object to,
      @Nullable Object flags,
      Keywords keywords) {
    if (self.conversion != null) {
      throw ctx.errors.typeError("already initialized");
    } else if (to != null) {
      self.conversion = open(ctx, from, to, flags, keywords);
      return;
    }
    RubyArray path = Convert.tryAry(ctx, from);
    if (path == null) {
      throw ctx.errors.wrongArgumentCount(1, 2, 3);
    }
    self.conversion = follow(ctx, path);
  }

  private static Conversion open(
      Context ctx, Object from, Object to, @Nullable Object flags, Keywords keywords) {
    ConversionOptions options;
    if (flags == null || flags == NIL) {
      options = ConversionOptions.parse(ctx, keywords);
    } else if (keywords.hash != null) {
      throw ctx.errors.wrongArgumentCount(4, 2, 3);
    } else {
      options = new ConversionOptions(Convert.toInt(ctx, flags), null, null);
    }
    return Conversion.open(
        ctx,
        Transcoding.nameOf(ctx, from),
        Transcoding.nameOf(ctx, to),
        new ConversionOptions(options.flags(), options.replacement(), null));
  }

  /** Builds a conversion from what {@code convpath} gives. */
  private static Conversion follow(Context ctx, RubyArray path) {
    EConv engine = TranscoderDB.alloc(path.size);
    String source = "";
    String destination = "";
    for (Object step : path.toArray()) {
      RubyArray pair = Convert.tryAry(ctx, step);
      if (pair == null) {
        RubyString decorator = Convert.toStr(ctx, step);
        if (!engine.addConverter(
            Conversion.bytes(""), decorator.toBytes(), engine.numTranscoders)) {
          throw ctx.errors.argumentError("decoration failed: " + decorator);
        }
        continue;
      } else if (pair.size != 2) {
        throw ctx.errors.argumentError("not a 2-element array");
      }
      String from = Transcoding.nameOf(ctx, pair.at(0));
      destination = Transcoding.nameOf(ctx, pair.at(1));
      source = source.isEmpty() ? from : source;
      EConv leg = Conversion.newEngine(from, destination, 0);
      if (leg == null) {
        throw ctx.errors.argumentError("adding conversion failed: " + from + " to " + destination);
      }
      for (int i = 0; i < leg.numTranscoders; i++) {
        var transcoder = leg.elements[i].transcoding.transcoder;
        engine.addConverter(
            transcoder.getSource(), transcoder.getDestination(), engine.numTranscoders);
      }
    }
    engine.source = Conversion.bytes(source);
    engine.destination = Conversion.bytes(destination);
    return new Conversion(engine, source, destination, null);
  }

  @Builtin("source_encoding")
  public static Object sourceEncoding(Context ctx, RubyConverter self) {
    return Conversion.encodingNamed(ctx, self.conversion(ctx).source);
  }

  @Builtin("destination_encoding")
  public static Object destinationEncoding(Context ctx, RubyConverter self) {
    return Conversion.encodingNamed(ctx, self.conversion(ctx).destination);
  }

  @Builtin("convpath")
  public static RubyArray path(Context ctx, RubyConverter self) {
    return self.conversion(ctx).path(ctx);
  }

  @Builtin("inspect")
  public static String inspect(RubyConverter self) {
    Conversion conversion = self.conversion;
    String state =
        conversion == null ? "uninitialized" : conversion.source + " to " + conversion.destination;
    return "#<" + self.realClass() + ": " + state + ">";
  }

  @Builtin("==")
  public static Object isEqual(Context ctx, RubyConverter self, Object other) {
    EConv engine = self.conversion(ctx).engine;
    if (!(other instanceof RubyConverter that)) {
      return NIL;
    } else if (that.conversion == null) {
      return false;
    }
    // Asking for a replacement settles it, which must not make two converters differ.
    engine.makeReplacement();
    that.conversion.engine.makeReplacement();
    return engine.equals(that.conversion.engine);
  }

  @Builtin("convert")
  public static RubyString convert(Context ctx, RubyConverter self, RubyString input) {
    Conversion conversion = self.conversion(ctx);
    return conversion.convert(ctx, input, orBinary(ctx, conversion.destination), false);
  }

  @Builtin("finish")
  public static RubyString finish(Context ctx, RubyConverter self) {
    Conversion conversion = self.conversion(ctx);
    return conversion.convert(
        ctx, RubyString.of(ctx, ""), orBinary(ctx, conversion.destination), true);
  }

  @Builtin("primitive_convert")
  public static RubySymbol primitiveConvert(
      Context ctx,
      RubyConverter self,
      Object source,
      RubyString out,
      @Nullable Object byteOffset,
      @Nullable Object byteSize,
      @Nullable Object givenFlags,
      Keywords keywords) {
    Conversion conversion = self.conversion(ctx);
    boolean bounded = byteSize != null && byteSize != NIL;
    long offset =
        byteOffset == null || byteOffset == NIL ? out.length : Convert.toLong(ctx, byteOffset);
    long size = bounded ? Convert.toLong(ctx, Values.orNil(byteSize)) : 0;
    int flags = conversionFlags(ctx, givenFlags, keywords);
    RubyString input = source == NIL ? RubyString.of(ctx, "") : Convert.toStr(ctx, source);
    out.checkFrozen(ctx);
    if (input.length > 0) {
      input.checkFrozen(ctx);
    }
    if (offset < 0) {
      throw ctx.errors.argumentError("negative output_byteoffset");
    } else if (offset > out.length) {
      throw ctx.errors.argumentError("output_byteoffset too big");
    } else if (size < 0) {
      throw ctx.errors.argumentError("negative output_bytesize");
    }
    RubyString converted = RubyString.buffer(ctx, 0, out.encoding());
    EConvResult result =
        conversion.run(
            ctx, input, converted, bounded ? Math.clamp(size, 0, Integer.MAX_VALUE) : -1, flags);
    out.narrow(0, (int) Math.min(offset, out.length));
    out.appendBytes(converted, 0, converted.length);
    Encoding encoding = Encodings.find(ctx, conversion.destination);
    if (encoding != null) {
      out.setEncoding(encoding);
    }
    return RubySymbol.of(result.symbolicName());
  }

  private static int conversionFlags(Context ctx, @Nullable Object given, Keywords keywords) {
    if (given != null && given != NIL && !(given instanceof RubyHash)) {
      return Convert.toInt(ctx, given);
    }
    Keywords options = given instanceof RubyHash hash ? new Keywords(hash) : keywords;
    return (options.flag(ctx, "partial_input", false) ? EConvFlags.PARTIAL_INPUT : 0)
        | (options.flag(ctx, "after_output", false) ? EConvFlags.AFTER_OUTPUT : 0);
  }

  @Builtin("primitive_errinfo")
  public static RubyArray errorInformation(Context ctx, RubyConverter self) {
    EConv.LastError error = self.conversion(ctx).engine.lastError;
    RubySymbol result = RubySymbol.of(error.getResult().symbolicName());
    if (error.getErrorBytes() == null) {
      return RubyArray.of(ctx, result, NIL, NIL, NIL, NIL);
    }
    return RubyArray.of(
        ctx,
        result,
        RubyString.ofAscii(ctx, Conversion.text(error.getSource())),
        RubyString.ofAscii(ctx, Conversion.text(error.getDestination())),
        ConversionErrors.errorBytes(ctx, error),
        ConversionErrors.readAgainBytes(ctx, error));
  }

  @Builtin("last_error")
  public static Object lastError(Context ctx, RubyConverter self) {
    RaiseException error = ConversionErrors.last(ctx, self.conversion(ctx));
    return error == null ? NIL : error.exception;
  }

  @Builtin("insert_output")
  public static void insertOutput(Context ctx, RubyConverter self, RubyString text) {
    Conversion conversion = self.conversion(ctx);
    Encoding wanted =
        Encodings.find(ctx, Conversion.text(conversion.engine.encodingToInsertOutput()));
    if (!conversion.insert(wanted == null ? text : Transcoding.convert(ctx, text, wanted))) {
      throw ctx.errors.argumentError("too big string");
    }
  }

  @Builtin("putback")
  public static RubyString putBack(Context ctx, RubyConverter self, @Nullable Object most) {
    Conversion conversion = self.conversion(ctx);
    int available = conversion.engine.putbackable();
    int count =
        most == null || most == NIL ? available : Math.min(available, Convert.toInt(ctx, most));
    if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    }
    byte[] bytes = new byte[count];
    conversion.engine.putback(bytes, 0, count);
    return RubyString.of(ctx, bytes, orBinary(ctx, conversion.source));
  }

  @Builtin("replacement")
  public static RubyString replacement(Context ctx, RubyConverter self) {
    EConv engine = self.conversion(ctx).engine;
    engine.makeReplacement();
    return RubyString.of(
        ctx,
        Arrays.copyOf(engine.replacementString, engine.replacementLength),
        orBinary(ctx, Conversion.text(engine.replacementEncoding)));
  }

  @Builtin("replacement=")
  public static Object setReplacement(Context ctx, RubyConverter self, Object value) {
    if (!self.conversion(ctx).setReplacement(ConversionOptions.checkReplacement(ctx, value))) {
      throw ctx.errors.raise(ConversionErrors.UNDEFINED, "replacement character setup failed");
    }
    return value;
  }

  private static Encoding orBinary(Context ctx, String name) {
    Encoding encoding = Encodings.find(ctx, name);
    return encoding == null ? ASCIIEncoding.INSTANCE : encoding;
  }
}
