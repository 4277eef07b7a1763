package balas.ruby.compiler.inline;

import balas.jit.ir.Node;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.interpreter.Feedback;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call on its way to a target, which may differ from what the source says once a {@code send} or
 * a {@code new} has been seen through.
 *
 * @param block a proc or nil
 * @param feedback the kinds that the receiver and the first arguments have had; 0 where unknown
 */
public record Call(
    CallInfo info,
    Node receiver,
    Node block,
    List<Node> arguments,
    int feedback,
    Completion completion,
    @Nullable Node instance) {
  public int count() {
    return arguments.size();
  }

  /** Position 0 is the receiver, and the arguments follow. */
  public Node operand(int position) {
    return position == 0 ? receiver : arguments.get(position - 1);
  }

  public int kinds(int position) {
    return position < 3 ? Feedback.kindsAt(feedback, position) : 0;
  }

  public boolean isIrregular() {
    return (feedback & Feedback.IRREGULAR) != 0;
  }

  Call withReceiver(Node newReceiver) {
    return new Call(info, newReceiver, block, arguments, feedback & ~0xff, completion, instance);
  }

  /** With plain arguments in place of a splat. */
  Call spread(List<Node> plain) {
    return new Call(
        CallInfo.plain(info.name(), info.style()), receiver, block, plain, 0, completion, instance);
  }

  Call withoutKeywordHash() {
    return new Call(
        new CallInfo(info.name(), info.style(), info.splat(), List.of(), false),
        receiver,
        block,
        arguments.subList(0, count() - 1),
        feedback,
        completion,
        instance);
  }

  Call withoutFirstArgument() {
    return new Call(
        info,
        receiver,
        block,
        arguments.subList(1, count()),
        kinds(0) | kinds(2) << Feedback.SHIFT,
        completion,
        instance);
  }

  Call withFirstArgument(Node first) {
    List<Node> longer = new ArrayList<>(arguments);
    longer.addFirst(first);
    return new Call(info, receiver, block, longer, 0, completion, instance);
  }

  Call completedBy(Completion how, @Nullable Node newInstance) {
    return new Call(info, receiver, block, arguments, feedback, how, newInstance);
  }
}
