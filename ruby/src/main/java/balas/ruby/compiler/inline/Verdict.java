package balas.ruby.compiler.inline;

/** Whether a call was inlined, and if not, why. */
public enum Verdict {
  INLINED(""),
  TOO_DEEP("the inlined calls are too deep here"),
  NEVER_RAN("it had never run"),
  RECURSIVE("it is recursive"),
  TOO_LARGE("it is too large"),
  RARELY_CALLED("it is rarely called from here"),
  NO_ROOM("the compiled code is already large"),
  JAVA("it is written in Java"),
  DIRECT_JAVA("it is a direct call of Java code"),
  ARGUMENTS("its arguments are matched at each call"),
  MANY_CLASSES("its receiver has had too many classes"),
  UNKNOWN_METHOD("the method is looked up at each call"),
  UNKNOWN_BLOCK("it is not always the same one, or its arguments vary");

  public final String why;

  Verdict(String why) {
    this.why = why;
  }

  public Verdict unless(boolean acceptable) {
    return acceptable ? INLINED : this;
  }
}
