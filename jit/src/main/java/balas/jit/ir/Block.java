package balas.jit.ir;

import java.util.ArrayList;
import java.util.List;

/** A straight run of nodes, the last of which ends it. Only a jump leads to a block with phis. */
public final class Block {
  public final int id;
  public final List<Node> phis = new ArrayList<>(0);
  public final List<Node> nodes = new ArrayList<>();

  /** In the order of the phis' inputs. */
  public final List<Block> predecessors = new ArrayList<>(2);

  public final List<Block> successors = new ArrayList<>(2);

  Block(int id) {
    this.id = id;
  }

  public Node end() {
    return nodes.getLast();
  }

  @Override
  public String toString() {
    return "b" + id;
  }
}
