package balas.crowny.bytecode;

import org.jspecify.annotations.Nullable;

/** One instruction in register form, with what it has seen. */
public final class Instruction {
  public final Opcode opcode;

  /** Registers, or the complements of constants' numbers. */
  public final int[] sources;

  public final Position position;

  /** The register for the result, if the opcode yields one. */
  public int target;

  public int operand;

  /** The results of an index or a call so far. */
  public @Nullable Kind seen;

  /** How often a region has been reached while cold. */
  public int arrivals;

  /** What the JIT keeps about a hot region. */
  public @Nullable Object site;

  Instruction(Opcode opcode, int target, int[] sources, int operand, Position position) {
    this.opcode = opcode;
    this.target = target;
    this.sources = sources;
    this.operand = operand;
    this.position = position;
  }

  public Object record(Object result) {
    seen = Kind.of(result).merge(seen);
    return result;
  }
}
