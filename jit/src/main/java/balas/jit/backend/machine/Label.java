package balas.jit.backend.machine;

/** A place in the code, which may be referred to before it is known. */
final class Label {
  final int id;
  int position = -1;

  Label(int id) {
    this.id = id;
  }
}
