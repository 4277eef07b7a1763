package balas.ruby.stdlib.openssl;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter or a result, as a declaration spells it. */
record Slot(Kind kind, @Nullable NativeType declaredType, long constant) {
  /** Each has its spelling, in which T stands for a type. Those with a ">" give Ruby a value. */
  enum Kind {
    /**
     * A number; "$" and a function that gives one; or "@" and a callback, which runs the block of
     * whichever call is under way.
     */
    CONSTANT(""),
    /** An Integer, or true or false. */
    INT("int"),
    LONG("long"),
    /** As a result it is ours, and null is an error. */
    OBJECT("T"),
    /** The same, but null is nil. */
    OPTIONAL("T?"),
    /** The function gets a copy to own. */
    GIVEN("T!"),
    /** The first parameter's object goes on pointing to it. May be nil. */
    KEPT("T^"),
    /** A result that stays the library's, or nil. */
    BORROWED("&T"),
    /** The same, but Ruby gets one more reference to it, where a copy would take long. */
    SHARED("+T"),
    /** A callback's parameter, which cannot be used once that has returned. */
    LENT("~T"),
    /** A String or nil, as a pointer and a length. */
    BYTES("bytes"),
    /** The same without the length, which the Ruby code has checked. */
    DATA("data"),
    /** A String, as a pointer to a pointer and a length. */
    DER("der"),
    /** A String to read, or nil. */
    BIO("bio"),
    /** A file's name, or nil. It needs the right to files. */
    PATH("path"),
    /** The number of a descriptor that the runtime has. */
    DESCRIPTOR("descriptor"),
    /** Passes nothing: the function needs the right to files. */
    FILES("files"),
    /** Passes nothing: other threads run meanwhile, unless there is a block. */
    SLOW("slow"),
    OUT_INT(">int"),
    OUT_LONG(">long"),
    OUT_OBJECT(">T"),
    OUT_BORROWED(">&T"),
    OUT_BIO(">bio"),
    /** A pointer that the function sets to new bytes, whose count it returns. */
    OUT_ALLOCATED(">allocated"),
    /** A pointer and a count that the function sets to bytes that stay its own. */
    OUT_BYTES(">&bytes"),
    /** A pointer and a pointer to a size, which a first call without the former sets. */
    OUT_SIZED(">sized"),
    /** Ruby gives a size. A pointer to so many bytes, all of which come back. */
    OUT_ROOM(">room"),
    /** The same, and the size. */
    OUT_BUFFER(">buffer"),
    /** The same, but only so many come back as the function returns. */
    OUT_FILLED(">filled"),
    /** Ruby gives a size. A pointer to so many bytes, and one to how many are to come back. */
    OUT_COUNTED(">counted"),
    /** Passes nothing, and gives the reason for the latest error, or nil. */
    OUT_REASON(">reason"),
    OUT_ERRNO(">errno"),
    /** As a result, nothing; as a callback's parameter, one that Ruby does not see. */
    VOID("void"),
    /** A result that is true if positive. */
    BOOL("bool"),
    /** A result that is an error unless positive, and gives no value. */
    OK("ok"),
    /** The same, but a negative one alone is an error, and it gives true or false. */
    VERDICT("verdict"),
    /** The count if it is positive, and otherwise SSL_get_error's answer, negated. */
    TLS("tls"),
    /** A pointer that the function returns, to as many bytes as its {@code >int} says. */
    VIEW("view"),
    /** A callback's String, which goes into the buffer that its first two parameters describe. */
    PASSWORD("password"),
    /** A callback's String, to which its second and third parameters are to point. */
    PROTOCOL("protocol"),
    /** The same with a wider count. */
    PROTOCOLS("protocols"),
    /** A callback's Integer, which its third parameter is to hold. */
    SECONDS("seconds");

    final String spelling;

    Kind(String spelling) {
      this.spelling = spelling;
    }
  }

  NativeType type() {
    return Objects.requireNonNull(declaredType);
  }
}
