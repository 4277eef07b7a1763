package balas.ruby.capi.bridge;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.io.RubyIO;
import balas.ruby.core.numeric.RubyComplex;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.core.regexp.RubyMatchData;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.core.struct.Members;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;

/** What {@code TYPE} says of an object. */
public final class Types {
  private Types() {}

  /** For one that is not immediate. */
  static int of(Object object) {
    return switch (object) {
      case RubyString _ -> Shared.T_STRING;
      case RubyArray _ -> Shared.T_ARRAY;
      case RubyHash _ -> Shared.T_HASH;
      case RubyData _ -> Shared.T_DATA;
      case RubySymbol _ -> Shared.T_SYMBOL;
      case Double _ -> Shared.T_FLOAT;
      case Number _ -> Shared.T_BIGNUM;
      case RubyObject plain ->
          Members.find(plain.realClass()) == null ? Shared.T_OBJECT : Shared.T_STRUCT;
      case RubyException _ -> Shared.T_OBJECT;
      case RubyClass _ -> Shared.T_CLASS;
      case RubyModule _ -> Shared.T_MODULE;
      case RubyRange _ -> Shared.T_STRUCT;
      case RubyRegexp _ -> Shared.T_REGEXP;
      case RubyMatchData _ -> Shared.T_MATCH;
      case RubyIO _ -> Shared.T_FILE;
      case RubyRational _ -> Shared.T_RATIONAL;
      case RubyComplex _ -> Shared.T_COMPLEX;
      default -> Shared.T_DATA;
    };
  }

  public static int ofAny(Object object) {
    if (object instanceof Boolean truth) {
      return truth ? Shared.T_TRUE : Shared.T_FALSE;
    }
    return object == NIL
        ? Shared.T_NIL
        : Immediates.isFixnum(object) ? Shared.T_FIXNUM : of(object);
  }

  public static String nameOf(int type) {
    return switch (type) {
      case Shared.T_OBJECT -> "Object";
      case Shared.T_CLASS -> "Class";
      case Shared.T_MODULE -> "Module";
      case Shared.T_FLOAT -> "Float";
      case Shared.T_STRING -> "String";
      case Shared.T_REGEXP -> "Regexp";
      case Shared.T_ARRAY -> "Array";
      case Shared.T_HASH -> "Hash";
      case Shared.T_STRUCT -> "Struct";
      case Shared.T_BIGNUM, Shared.T_FIXNUM -> "Integer";
      case Shared.T_FILE -> "File";
      case Shared.T_DATA -> "Data";
      case Shared.T_MATCH -> "MatchData";
      case Shared.T_COMPLEX -> "Complex";
      case Shared.T_RATIONAL -> "Rational";
      case Shared.T_NIL -> "nil";
      case Shared.T_TRUE -> "true";
      case Shared.T_FALSE -> "false";
      case Shared.T_SYMBOL -> "Symbol";
      default -> "type " + type;
    };
  }
}
