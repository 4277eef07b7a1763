package balas.ruby.capi.bridge;

/** A copy of an object's contents, to which C has a pointer. */
abstract class Loan {
  final Handle handle;
  long address;

  Loan(Handle handle) {
    this.handle = handle;
  }

  /** Its object has died. True if it can serve the handle's next. */
  boolean recycle() {
    return false;
  }
}
