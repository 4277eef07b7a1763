package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertThrows;

/** What tests expect to go wrong. */
final class Failures {
  private Failures() {}

  static RubyError of(Runnable call) {
    return assertThrows(RubyError.class, call::run);
  }

  /** The class of what the code raises. */
  static String classOf(Ruby ruby, String code) {
    return assertThrows(RubyError.class, () -> ruby.eval(code), code).rubyClass();
  }
}
