package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.Assumption;
import balas.ruby.compiler.support.CallSupport;
import balas.ruby.core.regexp.StringSubscripts;
import balas.ruby.interpreter.CallSite;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.MethodTable;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Truth, identity, class tests, blocks and the like, where what is known makes them trivial. */
final class ObjectIntrinsics {
  private ObjectIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    table.put("BasicObject#initialize/0", c -> c.b.nil);
    table.put("BasicObject#!/0", c -> c.b.ir.not(c.b.isTruthy(c.call.receiver())));
    for (String name : List.of("BasicObject#==", "BasicObject#equal?", "Symbol#==", "Symbol#===")) {
      table.put(name + "/1", c -> identical(c.b, c.call.receiver(), c.call.operand(1)));
    }
    table.put("Primitive#same?/2", c -> identical(c.b, c.call.operand(1), c.call.operand(2)));
    table.put("Kernel#nil?/0", c -> c.b.constant(false));
    table.put("NilClass#nil?/0", c -> c.b.constant(true));
    table.put("Kernel#block_given?/0", c -> c.b.ir.not(c.b.isNil(c.b.frames.homeBlock())));
    table.put("Kernel#class/0", ObjectIntrinsics::classOf);
    table.put("Kernel#respond_to?/1", ObjectIntrinsics::respondsTo);
    table.put("Kernel#is_a?/1", c -> isA(c.b, c.call.receiver(), c.call.operand(1)));
    table.put("Kernel#kind_of?/1", c -> isA(c.b, c.call.receiver(), c.call.operand(1)));
    table.put("Module#===/1", c -> isA(c.b, c.call.operand(1), c.call.receiver()));
    table.put("Primitive#is_a?/2", c -> isA(c.b, c.call.operand(1), c.call.operand(2)));
    table.put("Primitive#to_block/1", ObjectIntrinsics::toBlock);
    table.put("Primitive#as_string/1", c -> c.b.guards.known(c.call.operand(1), RubyString.class));
    table.put("Primitive#class_variable_get/1", c -> classVariable(c, "getIn"));
    table.put("Primitive#class_variable_set/2", c -> classVariable(c, "setIn"));
    table.put("String#[]/1", c -> substring(c, "characterAt"));
    table.put("String#[]/2", c -> substring(c, "substring"));
  }

  /** A call that means the same for every receiver, while no class has its own idea of it. */
  static @Nullable Node universal(Builder b, CallSite site, Call call) {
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

  private static @Nullable Node identical(Builder b, Node x, Node y) {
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

  private static @Nullable Node classOf(BuiltinCall c) {
    List<Shape> shapes = c.b.fields.possibleShapes(c.call.receiver());
    return shapes.size() == 1 ? c.b.constant(shapes.getFirst().metaClass.nonSingleton()) : null;
  }

  private static @Nullable Node isA(Builder b, Node value, Node moduleNode) {
    List<Shape> shapes = b.fields.possibleShapes(value);
    if (shapes.size() != 1
        || !moduleNode.isConstant()
        || !(moduleNode.detail() instanceof RubyModule module)) {
      return null;
    }
    RubyClass type = shapes.getFirst().metaClass;
    b.assume(type.hierarchy());
    return b.constant(type.hasAncestor(module));
  }

  private static @Nullable Node respondsTo(BuiltinCall c) {
    List<Shape> shapes = c.b.fields.possibleShapes(c.call.receiver());
    Node argument = c.call.operand(1);
    if (shapes.size() != 1
        || !argument.isConstant()
        || !(argument.detail() instanceof RubySymbol name)) {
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

  private static @Nullable Node toBlock(BuiltinCall c) {
    Builder b = c.b;
    Node value = c.call.operand(1);
    if (value == b.nil || RubyProc.class.isAssignableFrom(Blocks.nullableSource(value).type)) {
      if (value != b.nil && value.operation != Operation.PLACEHOLDER) {
        b.ir.call(
            Callee.of(CallSupport.class, "passOn", Callee.Access.READS),
            Blocks.nullableSource(value));
      }
      return value;
    }
    MethodLookup toProc = b.classes.symbol.methods.lookup(Names.TO_PROC);
    if (value.isConstant()
        && value.detail() instanceof RubySymbol name
        && toProc.method() instanceof BuiltinMethod) {
      b.assume(toProc.assumption());
      return b.constant(SymbolProc.of(b.runtime.mainContext, name));
    }
    return null;
  }

  /** These want only the lexical scope of the frame that they ask for. */
  private static Node classVariable(BuiltinCall c, String access) {
    Builder b = c.b;
    List<Node> inputs = new ArrayList<>(List.of(b.ctx, b.constant(b.activation.body.scope)));
    inputs.addAll(b.boxed(c.call.arguments()));
    Node result = b.invoke(Callee.of(ClassVariables.class, access, Callee.Access.WRITES), inputs);
    return result.type == void.class ? b.nil : result;
  }

  /** With Integers, indexing has no need of {@code $~}. */
  private static @Nullable Node substring(BuiltinCall c, String helper) {
    List<Node> inputs = new ArrayList<>(List.of(c.b.ctx, c.self(RubyString.class)));
    for (int position = 1; position <= c.call.count(); position++) {
      Node index = c.integer(position);
      if (index == null) {
        return null;
      }
      inputs.add(index);
    }
    return c.b.query(
        Callee.of(StringSubscripts.class, helper, Callee.Access.READS),
        inputs.toArray(Node[]::new));
  }
}
