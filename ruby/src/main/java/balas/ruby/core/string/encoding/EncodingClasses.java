package balas.ruby.core.string.encoding;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.ConstantTable;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jcodings.Config;
import org.jcodings.transcode.EConvFlags;

/** Defines what lies within Encoding, other than its instances. */
final class EncodingClasses {
  private EncodingClasses() {}

  static void define(RubyRuntime runtime, RubyClass encoding) {
    RubyClass singleton = RubyClass.singletonOf(encoding);
    singleton.methods.putInitial(new UndefinedMethod(singleton, Names.NEW));

    RubyString version = RubyString.ofAscii(runtime.mainContext, Config.UNICODE_VERSION_STRING);
    version.freeze();
    encoding.constants.set("UNICODE_VERSION", version);

    RubyClass error = runtime.classes.error(ErrorClass.ENCODING_ERROR);
    runtime.defineClass("Encoding::CompatibilityError", error, null);
    runtime.defineClass("Encoding::ConverterNotFoundError", error, null);
    defineConversionError(runtime, ConversionErrors.UNDEFINED, "error_char");
    defineConversionError(
        runtime, ConversionErrors.INVALID, "error_bytes", "readagain_bytes", "incomplete_input?");
    runtime.defineLazily(encoding, "Converter", ctx -> defineConverter(runtime));
  }

  private static void defineConversionError(RubyRuntime runtime, String path, String... details) {
    RubyClass type =
        runtime.defineClass(path, runtime.classes.error(ErrorClass.ENCODING_ERROR), null);
    List<String> readers = new ArrayList<>(List.of(details));
    Collections.addAll(
        readers,
        "source_encoding",
        "source_encoding_name",
        "destination_encoding",
        "destination_encoding_name");
    for (String reader : readers) {
      RubySymbol name = RubySymbol.of(reader);
      type.methods.putInitial(new AttributeMethod(type, name, name, false, null));
    }
  }

  private static void defineConverter(RubyRuntime runtime) {
    ConstantTable constants =
        runtime.defineClass(
                "Encoding::Converter",
                runtime.classes.object,
                (ctx, type) -> new RubyConverter(type.bareShape))
            .constants;
    constants.set("INVALID_MASK", (long) EConvFlags.INVALID_MASK);
    constants.set("INVALID_REPLACE", (long) EConvFlags.INVALID_REPLACE);
    constants.set("UNDEF_MASK", (long) EConvFlags.UNDEF_MASK);
    constants.set("UNDEF_REPLACE", (long) EConvFlags.UNDEF_REPLACE);
    constants.set("UNDEF_HEX_CHARREF", (long) EConvFlags.UNDEF_HEX_CHARREF);
    constants.set("PARTIAL_INPUT", (long) EConvFlags.PARTIAL_INPUT);
    constants.set("AFTER_OUTPUT", (long) EConvFlags.AFTER_OUTPUT);
    constants.set("UNIVERSAL_NEWLINE_DECORATOR", (long) EConvFlags.UNIVERSAL_NEWLINE_DECORATOR);
    constants.set("LF_NEWLINE_DECORATOR", (long) EConvFlags.LF_NEWLINE_DECORATOR);
    constants.set("CRLF_NEWLINE_DECORATOR", (long) EConvFlags.CRLF_NEWLINE_DECORATOR);
    constants.set("CR_NEWLINE_DECORATOR", (long) EConvFlags.CR_NEWLINE_DECORATOR);
    constants.set("XML_TEXT_DECORATOR", (long) EConvFlags.XML_TEXT_DECORATOR);
    constants.set("XML_ATTR_CONTENT_DECORATOR", (long) EConvFlags.XML_ATTR_CONTENT_DECORATOR);
    constants.set("XML_ATTR_QUOTE_DECORATOR", (long) EConvFlags.XML_ATTR_QUOTE_DECORATOR);
  }
}
