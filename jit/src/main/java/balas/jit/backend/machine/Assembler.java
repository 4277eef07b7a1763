package balas.jit.backend.machine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A buffer of code with labels. On request it keeps a listing, which GNU as accepts. */
abstract class Assembler {
  private record Reference(int position, Label label) {}

  private final @Nullable StringBuilder listing;
  private final List<Reference> references = new ArrayList<>();
  private final List<Integer> holes = new ArrayList<>();
  private ByteBuffer code = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
  private int labels;

  Assembler(boolean listed) {
    this.listing = listed ? new StringBuilder() : null;
  }

  /** Makes the jump noted at {@code position} go to {@code target}. */
  abstract void link(ByteBuffer buffer, int position, int target);

  /** Puts a constant into the hole at {@code position}. */
  abstract void patch(ByteBuffer buffer, int position, long value);

  abstract String describe(Operand operand);

  abstract void jump(Label target);

  abstract void call(Label target);

  final Label newLabel() {
    return new Label(labels++);
  }

  final void bind(Label label) {
    label.position = code.position();
    if (listing != null) {
      listing.append(describePart(label)).append(":\n");
    }
  }

  final void refer(Label label) {
    references.add(new Reference(code.position(), label));
  }

  final void hole() {
    holes.add(code.position());
  }

  final void put8(int value) {
    room(1).put((byte) value);
  }

  final void put32(int value) {
    room(Integer.BYTES).putInt(value);
  }

  final boolean isListed() {
    return listing != null;
  }

  final void note(String mnemonic, Object... parts) {
    if (listing != null) {
      StringJoiner line = new StringJoiner(", ", "  " + mnemonic + " ", "");
      for (Object part : parts) {
        line.add(describePart(part));
      }
      listing.append(line.toString().stripTrailing()).append('\n');
    }
  }

  private String describePart(Object part) {
    return switch (part) {
      case Operand operand -> describe(operand);
      case Label label -> "L" + label.id + Stencil.SITE;
      default -> part.toString();
    };
  }

  final void paste(Stencil stencil, long... values) {
    int start = code.position();
    room(stencil.code().length).put(stencil.code());
    for (int i = 0; i < stencil.holes().length; i++) {
      patch(code, start + stencil.holes()[i], values[i]);
    }
    if (listing != null) {
      String text = stencil.listing().replace(Stencil.SITE, "_" + start);
      for (int i = 0; i < values.length; i++) {
        text = text.replace(Stencil.HOLE + i, "0x" + Long.toHexString(values[i]));
      }
      listing.append(text);
    }
  }

  /** How the listing shows the next hole. */
  final String nextHole() {
    return Stencil.HOLE + holes.size();
  }

  final byte[] finish() {
    references.forEach(each -> link(code, each.position, each.label.position));
    return Arrays.copyOf(code.array(), code.position());
  }

  final Stencil toStencil() {
    return new Stencil(
        finish(), holes.stream().mapToInt(Integer::intValue).toArray(), String.valueOf(listing));
  }

  final String listing() {
    return String.valueOf(listing).replace(Stencil.SITE, "");
  }

  private ByteBuffer room(int bytes) {
    if (code.remaining() < bytes) {
      code = ByteBuffer.allocate(2 * code.capacity() + bytes).order(code.order()).put(code.flip());
    }
    return code;
  }
}
