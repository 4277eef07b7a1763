package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Emitter;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Types;
import balas.jit.tiering.Assumption;
import balas.ruby.compiler.inline.Remarks;
import balas.ruby.compiler.inline.Signature;
import balas.ruby.compiler.support.LoopEntry;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.TypedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The graphs for one request, and the assumptions that they rest on.
 *
 * @param superclass what the generated class extends
 */
public record Compilation(
    Class<?> superclass,
    List<JvmBackend.Function> functions,
    Set<Assumption> assumptions,
    Remarks remarks) {
  private static final int MAX_ATTEMPTS = 40;
  private static final List<Callee> INVOKES =
      List.of(
          Links.Entry.invoke0(WRITES),
          Links.Entry.invoke1(WRITES),
          Links.Entry.invoke2(WRITES),
          Links.Entry.invoke3(WRITES));

  /** {@code discard} is for the code to call if it is given arguments that it was not made for. */
  public static Compilation build(Request request, Runnable discard) {
    Lessons lessons = new Lessons();
    Signature signature = Signature.of(request.body());
    Callee entry = request.isLoop() ? Links.LoopEntry.enter(WRITES) : signature.entry();
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      Builder builder =
          new Builder(
              request,
              signature,
              lessons,
              graphFor(request.body() + (request.isLoop() ? " at a loop" : ""), entry));
      builder.activations.buildRoot();
      if (!lessons.takeLearned()) {
        List<JvmBackend.Function> functions =
            new ArrayList<>(
                List.of(new JvmBackend.Function(entry.method().getName(), builder.ir.graph)));
        if (!request.isLoop() && !signature.isPacked()) {
          functions.add(boxedBridge(request.body(), signature, discard));
        }
        return new Compilation(
            request.isLoop() ? LoopEntry.class : TypedEntry.class,
            functions,
            builder.assumptions,
            builder.remarks);
      }
    }
    throw new IllegalStateException("the graph does not settle");
  }

  private static Graph graphFor(String name, Callee entry) {
    List<Class<?>> types = entry.inputTypes();
    types.set(0, types.getFirst() == Entry.class ? TypedEntry.class : types.getFirst());
    return new Graph(name, entry.method().getReturnType(), types);
  }

  /** The entry that the interpreter calls, which unboxes and goes on to the main one. */
  private static JvmBackend.Function boxedBridge(Body body, Signature signature, Runnable discard) {
    int count = signature.parameters().length();
    boolean packed = count > Entry.MAX_UNBOXED;
    Callee boxed = packed ? Links.Entry.invokeN(WRITES) : INVOKES.get(count);
    Emitter ir = new Emitter(graphFor("bridge", boxed));
    List<Node> given = ir.graph.parameters;
    List<Node> arguments = new ArrayList<>(given.subList(0, 4));
    Block misfit = ir.graph.newBlock();
    for (int i = 0; i < count; i++) {
      Node argument = packed ? ir.loadElement(given.get(4), ir.constant(i)) : given.get(4 + i);
      Class<?> box = Types.boxed(signature.parameterType(i));
      if (box != Object.class) {
        Block fits = ir.graph.newBlock();
        ir.branch(ir.instanceOf(argument, box), fits, misfit);
        ir.moveTo(fits);
        argument = ir.unbox(ir.narrow(argument, box));
      }
      arguments.add(argument);
    }
    Node result = ir.call(signature.entry(), arguments.toArray(Node[]::new));
    if (result.type.isPrimitive()) {
      result =
          ir.call(
              result.type == long.class
                  ? Links.CallSupport.boxLong(WRITES)
                  : Links.CallSupport.boxDouble(WRITES),
              given.get(1),
              result);
    }
    ir.returnValue(result);
    if (!misfit.predecessors.isEmpty()) {
      ir.moveTo(misfit);
      Node bound = ir.newArray(Object[].class, given.subList(4, given.size()));
      Node runnable = ir.graph.reference(new Discard(discard));
      ir.returnValue(
          ir.call(
              Links.CallSupport.misfit(WRITES),
              runnable,
              ir.constant(body),
              given.get(1),
              given.get(2),
              given.get(3),
              bound));
    }
    return new JvmBackend.Function(boxed.method().getName(), ir.graph);
  }

  /** A Runnable of a class that generated code can name. */
  public record Discard(Runnable action) implements Runnable {
    @Override
    public void run() {
      action.run();
    }
  }
}
