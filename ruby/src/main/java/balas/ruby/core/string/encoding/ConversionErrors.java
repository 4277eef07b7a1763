package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.Characters;
import balas.ruby.core.string.StringBasics;
import balas.ruby.core.string.StringDump;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jcodings.transcode.EConv;
import org.jcodings.transcode.EConvResult;
import org.jspecify.annotations.Nullable;

/** Turns the last error of a conversion into an exception. */
final class ConversionErrors {
  static final String INVALID = "Encoding::InvalidByteSequenceError";
  static final String UNDEFINED = "Encoding::UndefinedConversionError";

  private ConversionErrors() {}

  /** Null if the last step went well. */
  static @Nullable RaiseException last(Context ctx, Conversion conversion) {
    EConv.LastError error = conversion.engine.lastError;
    if (error.getErrorBytes() == null) {
      return null;
    }
    String source = Conversion.text(error.getSource());
    String destination = Conversion.text(error.getDestination());
    RaiseException raised =
        error.getResult() == EConvResult.UndefinedConversion
            ? undefined(ctx, conversion, source, destination)
            : invalid(ctx, error, source);
    return raised
        .with("source_encoding_name", RubyString.ofAscii(ctx, source))
        .with("destination_encoding_name", RubyString.ofAscii(ctx, destination))
        .with("source_encoding", Conversion.encodingNamed(ctx, source))
        .with("destination_encoding", Conversion.encodingNamed(ctx, destination));
  }

  private static RaiseException invalid(Context ctx, EConv.LastError error, String source) {
    RubyString bytes = errorBytes(ctx, error);
    RubyString again = readAgainBytes(ctx, error);
    boolean incomplete = error.getResult() == EConvResult.IncompleteInput;
    String message =
        (incomplete ? "incomplete " : "")
            + StringDump.dump(ctx, bytes)
            + (again.length == 0 ? "" : " followed by " + StringDump.dump(ctx, again))
            + " on "
            + source;
    return ctx.errors
        .raise(INVALID, message)
        .with("error_bytes", bytes)
        .with("readagain_bytes", again.length == 0 ? NIL : again)
        .with("incomplete_input?", incomplete);
  }

  private static RaiseException undefined(
      Context ctx, Conversion conversion, String source, String destination) {
    RubyString character = errorCharacter(ctx, conversion);
    StringBuilder message = new StringBuilder();
    if (character.encoding() == UTF8Encoding.INSTANCE && !character.isBroken()) {
      message.append(String.format("U+%04X", Characters.codeAt(character, 0)));
    } else {
      message.append(StringDump.dump(ctx, StringBasics.binary(ctx, character)));
    }
    if (source.equals(conversion.source) && destination.equals(conversion.destination)) {
      message.append(" from ").append(source).append(" to ").append(destination);
    } else {
      EConv engine = conversion.engine;
      message
          .append(" to ")
          .append(destination)
          .append(" in conversion from ")
          .append(conversion.source);
      for (int i = 0; i < engine.numTranscoders; i++) {
        var step = engine.elements[i].transcoding.transcoder;
        if (step.getSource().length > 0) {
          message.append(" to ").append(Conversion.text(step.getDestination()));
        }
      }
    }
    return ctx.errors.raise(UNDEFINED, message.toString()).with("error_char", character);
  }

  /** The character that the destination lacks, in the encoding of the step that failed. */
  static RubyString errorCharacter(Context ctx, Conversion conversion) {
    EConv.LastError error = conversion.engine.lastError;
    RubyString character = errorBytes(ctx, error);
    Encoding encoding = Encodings.find(ctx, Conversion.text(error.getSource()));
    if (encoding != null) {
      character.setEncoding(encoding);
    }
    return character;
  }

  static RubyString errorBytes(Context ctx, EConv.LastError error) {
    return part(ctx, error, 0, error.getErrorBytesLength());
  }

  static RubyString readAgainBytes(Context ctx, EConv.LastError error) {
    return part(ctx, error, error.getErrorBytesLength(), error.getReadAgainLength());
  }

  private static RubyString part(Context ctx, EConv.LastError error, int offset, int count) {
    int from = error.getErrorBytesP() + offset;
    return RubyString.of(
        ctx, Arrays.copyOfRange(error.getErrorBytes(), from, from + count), ASCIIEncoding.INSTANCE);
  }
}
