package balas.ruby.core.marshal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.ExceptionMethods;
import balas.ruby.core.hash.SetPrimitives;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ranges, exceptions and sets travel as plain objects, with their state in made-up fields. */
final class InnerFields {
  private static final RubySymbol EXCLUSIVE = RubySymbol.of("excl");
  private static final RubySymbol BEGIN = RubySymbol.of("begin");
  private static final RubySymbol END = RubySymbol.of("end");
  private static final RubySymbol MESSAGE = RubySymbol.of("mesg");
  private static final RubySymbol BACKTRACE = RubySymbol.of("bt");
  private static final RubySymbol CAUSE = RubySymbol.of("cause");
  private static final RubySymbol SET_MEMBERS = RubySymbol.of("@hash");

  /** The details of exceptions that travel with them. */
  private static final List<String> DETAILS =
      List.of(
          "name", "args", "private_call?", "receiver", "key", "errno", "status", "signo", "result");

  private InnerFields() {}

  /** Whether the object has no state beyond its variables and these fields. */
  static boolean suffice(RubyBasicObject object) {
    return object instanceof RubyRange
        || object instanceof RubyException
        || SetPrimitives.membersOf(object) != null
        || (object instanceof RubyObject && object.realClass().allocator == Allocator.PLAIN);
  }

  static Map<RubySymbol, Object> of(Context ctx, RubyBasicObject object) {
    Map<RubySymbol, Object> fields = new LinkedHashMap<>();
    RubyHash members = SetPrimitives.membersOf(object);
    if (object instanceof RubyRange range) {
      fields.put(EXCLUSIVE, range.exclusive);
      fields.put(BEGIN, range.begin);
      fields.put(END, range.end);
    } else if (object instanceof RubyException exception) {
      fields.put(MESSAGE, exception.message);
      fields.put(BACKTRACE, Values.orNil(ExceptionMethods.backtrace(ctx, exception)));
      if (exception.cause instanceof RubyException cause) {
        fields.put(CAUSE, cause);
      }
      boolean keyError = ctx.isA(exception, ctx.classes.error(ErrorClass.KEY_ERROR));
      for (String name : DETAILS) {
        Object detail = exception.detail(name);
        if (detail != null && (keyError || !name.equals("receiver"))) {
          fields.put(RubySymbol.of(name), detail);
        }
      }
    } else if (members != null) {
      RubyHash copy = members.copy(ctx);
      copy.defaultValue = false;
      fields.put(SET_MEMBERS, copy);
    }
    return fields;
  }

  /** Says whether {@code name} was one of the object's inner fields. */
  static boolean restore(RubyBasicObject object, RubySymbol name, Object value) {
    RubyHash members = name == SET_MEMBERS ? SetPrimitives.membersOf(object) : null;
    if (members != null && value instanceof RubyHash loaded) {
      members.copyEntriesFrom(loaded);
    } else if (object instanceof RubyRange range && name == EXCLUSIVE) {
      range.exclusive = Values.isTruthy(value);
    } else if (object instanceof RubyRange range && name == BEGIN) {
      range.begin = value;
    } else if (object instanceof RubyRange range && name == END) {
      range.end = value;
    } else if (!(object instanceof RubyException exception)) {
      return false;
    } else if (name == MESSAGE) {
      exception.message = value;
    } else if (name == BACKTRACE) {
      exception.backtraceLines = value instanceof RubyArray ? value : null;
    } else if (name == CAUSE) {
      exception.cause = value instanceof RubyException ? value : NIL;
    } else if (DETAILS.contains(name.name)) {
      exception.setDetail(name.name, value);
    } else {
      return false;
    }
    return true;
  }
}
