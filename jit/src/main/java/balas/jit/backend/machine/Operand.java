package balas.jit.backend.machine;

/** Where a 64-bit value is. {@code number} is a register's, a slot's, or the value itself. */
record Operand(Place place, int number) {
  enum Place {
    GENERAL,
    FLOAT,
    STACK,
    STATE,
    IMMEDIATE
  }

  static Operand general(int number) {
    return new Operand(Place.GENERAL, number);
  }

  static Operand floating(int number) {
    return new Operand(Place.FLOAT, number);
  }

  static Operand state(int slot) {
    return new Operand(Place.STATE, slot);
  }

  static Operand immediate(int value) {
    return new Operand(Place.IMMEDIATE, value);
  }

  boolean isGeneral() {
    return place == Place.GENERAL;
  }

  boolean isFloat() {
    return place == Place.FLOAT;
  }

  boolean isImmediate() {
    return place == Place.IMMEDIATE;
  }

  boolean isMemory() {
    return place == Place.STACK || place == Place.STATE;
  }

  /** A slot's distance from its base. */
  int offset() {
    return number * Long.BYTES;
  }
}
