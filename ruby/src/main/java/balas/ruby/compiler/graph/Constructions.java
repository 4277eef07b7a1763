package balas.ruby.compiler.graph;

import balas.jit.ir.Construction;
import balas.jit.ir.LinksTo;
import balas.jit.tiering.Stress;
import balas.ruby.compiler.support.ArraySupport;
import balas.ruby.compiler.support.CallSupport;
import balas.ruby.compiler.support.EffectAudit;
import balas.ruby.compiler.support.HashSupport;
import balas.ruby.compiler.support.LoopEntry;
import balas.ruby.compiler.support.NumberSupport;
import balas.ruby.compiler.support.WideMath;
import balas.ruby.core.regexp.MatchSteps;
import balas.ruby.core.regexp.StringSubscripts;
import balas.ruby.core.thread.RubyMutex;
import balas.ruby.core.thread.Signals;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.ConstantSite;
import balas.ruby.interpreter.FieldSite;
import balas.ruby.interpreter.Invocation;
import balas.ruby.interpreter.Target;
import balas.ruby.interpreter.Unwinding;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.Interrupts;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.foreign.Bridge;
import balas.ruby.runtime.foreign.OperandKind;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.monitor.RubyMonitor;

/** How compiled code makes the runtime's objects. */
@LinksTo({
  Arguments.class,
  ArraySupport.class,
  BlockProc.class,
  Body.class,
  BoundMethod.class,
  Bridge.class,
  CallSite.class,
  CallSupport.class,
  ClassVariables.class,
  ConstantSite.class,
  Context.class,
  EffectAudit.class,
  Entry.class,
  Field.class,
  FieldSite.class,
  Frame.class,
  GlobalVariable.class,
  HashSupport.class,
  History.class,
  Interrupts.class,
  Invocation.class,
  Long.class,
  LoopEntry.class,
  MatchSteps.class,
  Math.class,
  NumberSupport.class,
  OperandKind.class,
  RubyArray.class,
  RubyBasicObject.class,
  RubyClass.class,
  RubyHash.class,
  RubyMethod.class,
  RubyMonitor.class,
  RubyMutex.class,
  RubyProc.class,
  RubyRange.class,
  Shape.class,
  Signals.class,
  SpecialVariables.class,
  Stress.class,
  StringSubscripts.class,
  Target.class,
  Unwind.class,
  Unwinding.class,
  Values.class,
  WideMath.class
})
public final class Constructions {

  public static final Construction ARRAY =
      Construction.filling(
          RubyArray.class,
          Links.RubyBasicObject.shape(),
          Links.RubyArray.store(),
          Links.RubyArray.size(),
          Links.RubyArray.site());
  public static final Construction RANGE =
      Construction.filling(
          RubyRange.class,
          Links.RubyBasicObject.shape(),
          Links.RubyRange.begin(),
          Links.RubyRange.end(),
          Links.RubyRange.exclusive());
  public static final Construction PROC =
      Construction.filling(
          BlockProc.class,
          Links.RubyBasicObject.shape(),
          Links.BlockProc.body(),
          Links.BlockProc.outer(),
          Links.BlockProc.self(),
          Links.BlockProc.lambda());
  static final Construction FRAME =
      Construction.filling(
          Frame.class,
          Links.Frame.body(),
          Links.Frame.registers(),
          Links.Frame.outer(),
          Links.Frame.proc());
  public static final Construction ARGUMENTS =
      Construction.filling(Arguments.class, Links.Arguments.values(), Links.Arguments.keywords());
  public static final Construction STRING = Construction.opaque(RubyString.class, 2);
  public static final Construction HASH = Construction.opaque(RubyHash.class, 1);
  static final Construction SPECIALS =
      Construction.filling(
          SpecialVariables.class,
          Links.SpecialVariables.lastMatch(),
          Links.SpecialVariables.lastLine());

  private Constructions() {}
}
