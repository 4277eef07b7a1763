package balas.jit.backend.machine;

import balas.jit.ir.Graph;
import balas.jit.region.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The processors for which code can be written. Any machine can write it for any of them. */
public enum Processor {
  X86_64,
  AARCH64;

  /**
   * A function in the C convention of Linux, which starts at its first byte and runs anywhere.
   *
   * @param dump takes the listing
   */
  public byte[] assemble(Region region, @Nullable Consumer<String> dump) {
    Target target =
        this == X86_64
            ? new X64(new X64Assembler(dump != null))
            : new A64(new A64Assembler(dump != null));
    Assembler out = target.assembler;
    List<Label> functions = new ArrayList<>();
    region.graphs.forEach(_ -> functions.add(out.newLabel()));
    target.paste(Stencil.Sequence.ENTRY);
    out.call(functions.getFirst());
    target.paste(Stencil.Sequence.EXIT);
    for (Graph graph : region.graphs) {
      new FunctionWriter(region, graph, target, functions).write();
    }
    if (dump != null) {
      dump.accept("/* " + region.root.name + " */\n" + out.listing());
    }
    return out.finish();
  }
}
