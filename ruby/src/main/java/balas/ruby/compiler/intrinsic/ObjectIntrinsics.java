package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.Assumption;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.inline.Blocks;
import balas.ruby.compiler.inline.Call;
import balas.ruby.interpreter.CallSite;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.MethodTable;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Truth, identity, class tests, blocks and the like, where what is known makes them trivial. */
public final class ObjectIntrinsics {
  private ObjectIntrinsics() {}

  /** A call that means the same for every receiver, while no class has its own idea of it. */
  public static @Nullable Node universal(Builder b, CallSite site, Call call) {
    RubySymbol name = site.info.name();
    Assumption untouched =
        call.count() == 0 && b.activation.body.scope.refinements == null && site.isOrdinary()
            ? b.runtime.invalidation.universal(name)
            : null;
    if (untouched == null || !untouched.isValid()) {
      return null;
    }
    b.assume(untouched);
    return name.name.equals("!") ? b.ir.not(b.isTruthy(call.receiver())) : b.isNil(call.receiver());
  }

  static @Nullable Node identical(Builder b, Node x, Node y) {
    Node first = b.state.best(x);
    Node second = b.state.best(y);
    if (first.type == second.type && first.type.isPrimitive() && first.type != double.class) {
      return b.ir.compare(Condition.EQUAL, first, second);
    }
    for (Node value : List.of(first, second)) {
      List<Shape> shapes = b.fields.possibleShapes(value);
      boolean numeric =
          shapes.isEmpty()
              ? b.guards.mayBe(value, long.class) || b.guards.mayBe(value, double.class)
              : shapes.getFirst().metaClass.hasAncestor(b.classes.numeric);
      if (!numeric) {
        return second == b.nil
            ? b.isNil(first)
            : b.ir.compare(Condition.EQUAL, b.boxed(first), b.boxed(second));
      }
    }
    return null;
  }

  static @Nullable Node classOf(BuiltinCall c) {
    List<Shape> shapes = c.b.fields.possibleShapes(c.call.receiver());
    return shapes.size() == 1 ? c.b.constant(shapes.getFirst().metaClass.nonSingleton()) : null;
  }

  static @Nullable Node isA(Builder b, Node value, Node moduleNode) {
    List<Shape> shapes = b.fields.possibleShapes(value);
    if (!(moduleNode.constantValue() instanceof RubyModule module)) {
      return null;
    } else if (shapes.size() != 1) {
      return isImmediateOf(b, value, module);
    }
    RubyClass type = shapes.getFirst().metaClass;
    b.assume(type.hierarchy());
    return b.constant(type.hasAncestor(module));
  }

  /** Some classes are known by the Java class of their instances. */
  private static @Nullable Node isImmediateOf(Builder b, Node value, RubyModule module) {
    CoreClasses core = b.classes;
    boolean byJavaClass =
        module == core.symbol
            || module == core.floatClass
            || module == core.nilClass
            || module == core.trueClass
            || module == core.falseClass;
    if (byJavaClass) {
      return b.fields.hasAny(value, List.of(((RubyClass) module).bareShape), true);
    }
    Class<?> type =
        module == core.string
            ? RubyString.class
            : module == core.array
                ? RubyArray.class
                : module == core.hash
                    ? RubyHash.class
                    : module == core.range
                        ? RubyRange.class
                        : module == core.module
                            ? RubyModule.class
                            : module == core.classClass ? RubyClass.class : null;
    return type == null
        ? null
        : !b.guards.mayBe(value, type) ? b.constant(false) : b.ir.instanceOf(b.boxed(value), type);
  }

  static @Nullable Node hasField(BuiltinCall c) {
    Shape shape = c.b.fields.knownShape(c.subject(0));
    return shape != null && c.subject(1).constantValue() instanceof RubySymbol name
        ? c.b.constant(shape.find(name) != null)
        : null;
  }

  static @Nullable Node respondsTo(BuiltinCall c) {
    List<Shape> shapes = c.b.fields.possibleShapes(c.call.receiver());
    Node argument = c.call.operand(1);
    if (shapes.size() != 1 || !(argument.constantValue() instanceof RubySymbol name)) {
      return null;
    }
    MethodTable methods = shapes.getFirst().metaClass.methods;
    MethodLookup lookup = methods.lookup(name);
    c.b.assume(lookup.assumption());
    if (lookup.method() instanceof RubyMethod method && method.visibility == Visibility.PUBLIC) {
      return c.b.constant(!(method instanceof UnsupportedMethod));
    }
    MethodLookup hook = methods.lookup(Names.RESPOND_TO_MISSING);
    c.b.assume(hook.assumption());
    return hook.method() instanceof BuiltinMethod ? c.b.constant(false) : null;
  }

  static @Nullable Node toBlock(BuiltinCall c) {
    Builder b = c.b;
    Node value = c.call.operand(1);
    if (value == b.nil || RubyProc.class.isAssignableFrom(Blocks.nullableSource(value).type)) {
      if (value != b.nil && value.operation != Operation.PLACEHOLDER) {
        b.ir.call(Links.CallSupport.passOn(READS), Blocks.nullableSource(value));
      }
      return value;
    }
    MethodLookup toProc = b.classes.symbol.methods.lookup(Names.TO_PROC);
    if (value.constantValue() instanceof RubySymbol name
        && toProc.method() instanceof BuiltinMethod) {
      b.assume(toProc.assumption());
      return b.constant(SymbolProc.of(b.runtime.mainContext, name));
    }
    return null;
  }

  static @Nullable Node frozenLiteral(BuiltinCall c) {
    MethodLookup freeze = c.b.classes.string.methods.lookup(Names.FREEZE);
    c.b.assume(freeze.assumption());
    return freeze.method() instanceof BuiltinMethod ? c.call.operand(1) : null;
  }

  /** These want only the lexical scope of the frame that they ask for. */
  static Node classVariable(BuiltinCall c) {
    Callee access =
        c.call.count() == 1
            ? Links.ClassVariables.getIn(WRITES)
            : Links.ClassVariables.setIn(WRITES);
    Builder b = c.b;
    List<Node> inputs = new ArrayList<>(List.of(b.ctx, b.constant(b.activation.body.scope)));
    inputs.addAll(b.boxed(c.call.arguments()));
    Node result = b.invoke(access, inputs);
    return result.type == void.class ? b.nil : result;
  }

  /** With Integers, indexing has no need of {@code $~}. */
  static @Nullable Node substring(BuiltinCall c) {
    List<Node> inputs = new ArrayList<>(List.of(c.b.ctx, c.self(RubyString.class)));
    for (int position = 1; position <= c.call.count(); position++) {
      Node index = c.integer(position);
      if (index == null) {
        return null;
      }
      inputs.add(index);
    }
    return c.b.query(
        c.call.count() == 1
            ? Links.StringSubscripts.characterAt(READS)
            : Links.StringSubscripts.substring(READS),
        inputs.toArray(Node[]::new));
  }
}
