package balas.ruby.core.encoding;

import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyClass;

/** Defines the classes within Encoding. */
final class EncodingClasses {
  private EncodingClasses() {}

  static void define(RubyRuntime runtime, RubyClass encoding) {
    RubyClass error = runtime.classes.error(ErrorClass.ENCODING_ERROR);
    runtime.defineClass("Encoding::CompatibilityError", error, null);
    runtime.defineClass("Encoding::UndefinedConversionError", error, null);
    runtime.defineClass("Encoding::InvalidByteSequenceError", error, null);
    runtime.defineClass("Encoding::ConverterNotFoundError", error, null);
  }
}
