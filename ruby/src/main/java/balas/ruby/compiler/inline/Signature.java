package balas.ruby.compiler.inline;

import balas.jit.ir.Callee;
import balas.ruby.bytecode.Parameters;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.TypedEntry;

/**
 * How a body's compiled code takes its arguments and gives its result, in the letters of {@code
 * TypedEntry}. Caller and callee each derive it from the profile; if they differ, boxing bridges.
 */
public record Signature(String parameters, char result) {
  public static Signature of(Body body) {
    Parameters declared = body.code.parameters;
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < declared.count; i++) {
      letters.append(
          declared.count <= Entry.MAX_UNBOXED && i < declared.required ? letter(body, i) : 'L');
    }
    boolean ignored =
        declared.count > Entry.MAX_DIRECT || body.code.origin.label().equals("initialize");
    return new Signature(letters.toString(), ignored ? 'L' : letter(body, Feedback.RESULT));
  }

  static Signature boxed(Body body) {
    return new Signature("L".repeat(body.code.parameters.count), 'L');
  }

  private static char letter(Body body, int position) {
    int kinds = Feedback.kindsAt(body.signatureFeedback, position);
    return kinds == Feedback.LONG ? 'J' : kinds == Feedback.DOUBLE ? 'D' : 'L';
  }

  /** Whether the arguments come in one array. */
  public boolean isPacked() {
    return parameters.length() > Entry.MAX_DIRECT;
  }

  public Class<?> parameterType(int index) {
    char letter = parameters.charAt(index);
    return letter == 'J' ? long.class : letter == 'D' ? double.class : Object.class;
  }

  public Callee entry() {
    return Callee.of(
        TypedEntry.class,
        isPacked() ? "invokeN" : "enter" + parameters + "_" + result,
        Callee.Access.WRITES);
  }
}
