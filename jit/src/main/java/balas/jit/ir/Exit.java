package balas.jit.ir;

/** Where a failed check goes: the state to resume from, and the front end's note of what failed. */
public record Exit(FrameState state, Object cause) {}
