package balas.ruby.bytecode.translate;

import java.util.ArrayList;
import java.util.List;

/** A place in the code that jumps can name before it is reached. */
final class Label {
  int position = -1;

  /** The operands that wait for the position. */
  final List<Integer> references = new ArrayList<>();
}
