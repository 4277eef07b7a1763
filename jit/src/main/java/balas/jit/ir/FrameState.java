package balas.jit.ir;

/**
 * What the interpreter needs to go on from some point. Only the front end can read the layout; to
 * the passes, a state is a list of values that must stay available. Several guards may share one.
 */
public final class FrameState {
  public final Object layout;
  public final Node[] values;

  public FrameState(Object layout, Node[] values) {
    this.layout = layout;
    this.values = values;
  }
}
