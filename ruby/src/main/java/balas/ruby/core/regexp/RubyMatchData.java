package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;

/** An instance of MatchData. */
public final class RubyMatchData extends RubyBasicObject {
  /** Frozen. */
  RubyString subject;

  /** The start and the end of each group, or -1 for one that took no part. */
  int[] offsets;

  /** A regexp, or the string that was sought until someone asks for it as a regexp. */
  private Object pattern;

  /** An empty match, for {@code dup} to fill. */
  RubyMatchData(Shape shape) {
    super(shape);
    subject = new RubyString(shape.metaClass.runtime.classes.string.bareShape.frozen());
    offsets = new int[2];
    pattern = subject;
  }

  RubyMatchData(RegexpEngine engine, Object pattern, RubyString subject, int[] offsets) {
    super(engine.matchShape);
    this.pattern = pattern instanceof RubyString text ? snapshot(engine, text) : pattern;
    this.subject = snapshot(engine, subject);
    this.offsets = offsets;
  }

  static RubyString snapshot(RegexpEngine engine, RubyString string) {
    return string.shape == engine.frozenStringShape
        ? string
        : string.copy(engine.frozenStringShape);
  }

  void copyFrom(RubyMatchData other) {
    subject = other.subject;
    offsets = other.offsets;
    pattern = other.pattern;
  }

  /** The number of groups, counting the whole match as group 0. */
  public int size() {
    return offsets.length / 2;
  }

  public int begin(int group) {
    return offsets[2 * group];
  }

  public int end(int group) {
    return offsets[2 * group + 1];
  }

  /**
   * The text of a group, or nil. A negative number counts from the last, but never reaches group 0.
   */
  public Object group(Context ctx, long number) {
    long group = number < 0 ? number + size() : number;
    return group >= size() || (number < 0 && group <= 0)
        ? NIL
        : slice(ctx, subject, offsets, (int) group);
  }

  static Object slice(Context ctx, RubyString subject, int[] offsets, int group) {
    int begin = offsets[2 * group];
    return begin < 0 ? NIL : subject.slice(ctx, begin, Math.max(offsets[2 * group + 1] - begin, 0));
  }

  RubyArray groupsFrom(Context ctx, int first) {
    Object[] groups = new Object[size() - first];
    for (int i = 0; i < groups.length; i++) {
      groups[i] = group(ctx, first + i);
    }
    return RubyArray.of(ctx, groups);
  }

  /** The last capture that took part, or nil. */
  Object lastGroup(Context ctx) {
    int group = size() - 1;
    while (group > 0 && begin(group) < 0) {
      group--;
    }
    return group == 0 ? NIL : group(ctx, group);
  }

  RubyString before(Context ctx) {
    return subject.slice(ctx, 0, begin(0));
  }

  RubyString after(Context ctx) {
    return subject.slice(ctx, end(0), subject.length - end(0));
  }

  RubyRegexp regexp(Context ctx) {
    if (pattern instanceof RubyString text) {
      pattern = RubyRegexp.of(ctx, RegexpText.quote(ctx, text), 0);
    }
    return (RubyRegexp) pattern;
  }

  Map<RubySymbol, int[]> groupsByName(Context ctx) {
    return pattern instanceof RubyRegexp regexp ? regexp.pattern(ctx).groupsByName() : Map.of();
  }

  /** Of groups that share a name, the last that took part. */
  int choose(int[] groups) {
    for (int i = groups.length - 1; i >= 0; i--) {
      if (begin(groups[i]) >= 0) {
        return groups[i];
      }
    }
    return groups[groups.length - 1];
  }

  /** The number that a name or an Integer stands for, which may be out of range. */
  public int numberOf(Context ctx, Object reference) {
    if (!(reference instanceof RubySymbol || reference instanceof RubyString)) {
      return Convert.toInt(ctx, reference);
    }
    int[] groups =
        groupsByName(ctx).get(reference instanceof RubyString name ? name.toSymbol() : reference);
    if (groups == null) {
      RubyString message = RubyString.ofAscii(ctx, "undefined group name reference: ");
      message.append(ctx, Subjects.from(ctx, reference));
      throw ctx.errors.raise(ErrorClass.INDEX_ERROR, message);
    }
    return choose(groups);
  }
}
