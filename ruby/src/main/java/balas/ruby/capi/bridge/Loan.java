package balas.ruby.capi.bridge;

/** A copy of an object's contents, to which C has a pointer. */
abstract class Loan {
  final Handle handle;
  long address;

  Loan(Handle handle) {
    this.handle = handle;
  }
}
