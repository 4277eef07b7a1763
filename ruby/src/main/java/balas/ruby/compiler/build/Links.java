package balas.ruby.compiler.build;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Construction;
import balas.jit.ir.Member;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.stream.IntStream;

/** The fields and methods of the runtime that more than one part of the builder refers to. */
final class Links {
  static final Member SHAPE = Member.of(RubyBasicObject.class, "shape");
  static final Member META_CLASS = Member.of(Shape.class, "metaClass");
  static final Member FRAME_REGISTERS = Member.of(Frame.class, "registers");
  static final Member FRAME_CAPTURED = Member.of(Frame.class, "captured");
  static final Member FRAME_PC = Member.of(Frame.class, "pc");
  static final Member FRAME_OUTER = Member.of(Frame.class, "outer");
  static final Member PROC_OUTER = Member.of(BlockProc.class, "outer");
  static final Member PROC_SELF = Member.of(BlockProc.class, "self");
  static final Member PROC_LAMBDA = Member.of(BlockProc.class, "lambda");
  static final Member PROC_ORPHAN = Member.of(BlockProc.class, "orphan");
  static final Member METHOD_NEEDS = Member.of(RubyMethod.class, "needs");

  static final Construction NEW_ARRAY =
      Construction.filling(RubyArray.class, "shape", "store", "size", "site");
  static final Construction NEW_RANGE =
      Construction.filling(RubyRange.class, "shape", "begin", "end", "exclusive");
  static final Construction NEW_PROC =
      Construction.filling(BlockProc.class, "shape", "body", "outer", "self", "lambda");
  static final Construction NEW_FRAME =
      Construction.filling(Frame.class, "body", "registers", "outer", "proc");
  static final Construction NEW_ARGUMENTS =
      Construction.filling(Arguments.class, "values", "keywords");
  static final Construction NEW_STRING = Construction.opaque(RubyString.class, 2);
  static final Construction NEW_HASH = Construction.opaque(RubyHash.class, 1);
  static final Construction NEW_SPECIALS =
      Construction.filling(SpecialVariables.class, "lastMatch", "lastLine");

  static final Callee OR_NIL = Callee.of(Values.class, "orNil", NONE);
  static final Callee UNWIND_FROM = Callee.of(Unwind.class, "from", READS);
  static final Callee CALL_N = Callee.of(RubyMethod.class, "callN", WRITES);

  /** By the number of arguments. */
  static final List<Callee> CALLS =
      IntStream.range(0, 4)
          .mapToObj(count -> Callee.of(RubyMethod.class, "call" + count, WRITES))
          .toList();

  private Links() {}
}
