package balas.ruby.runtime;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The classes that the runtime itself needs. Each family of core defines its others. */
public final class CoreClasses {
  public final RubyClass basicObject;
  public final RubyClass object;
  public final RubyClass module;
  public final RubyClass classClass;
  public final RubyModule kernel;
  public final RubyModule comparable;
  public final RubyModule enumerable;
  public final RubyClass nilClass;
  public final RubyClass trueClass;
  public final RubyClass falseClass;
  public final RubyClass numeric;
  public final RubyClass integer;
  public final RubyClass floatClass;
  public final RubyClass symbol;
  public final RubyClass string;
  public final RubyClass array;
  public final RubyClass hash;
  public final RubyClass range;
  public final RubyClass proc;
  public final RubyClass binding;
  public final RubyClass exception;

  /** The error for a fault in Balas itself. No constant names it. */
  public final RubyClass fault;

  /**
   * Holds the primitives, which only bytecode and the core library's Ruby files can name. No other
   * object has its class, so it also serves to fail any test of shape.
   */
  public final RubyModule primitives;

  private final RubyRuntime runtime;
  private final Map<String, RubyModule> byPath = new HashMap<>();

  private final @Nullable RubyClass[] resolved = new RubyClass[CoreClass.values().length];

  CoreClasses(RubyRuntime runtime) {
    this.runtime = runtime;
    List<RubyClass> roots = RubyClass.createRoots(runtime);
    basicObject = roots.get(0);
    object = roots.get(1);
    module = roots.get(2);
    classClass = roots.get(3);
    publish("BasicObject", basicObject);
    publish("Object", object);
    publish("Module", module);
    publish("Class", classClass);
    basicObject.constants.set(RubySymbol.of("BasicObject"), basicObject, null);
    module.allocator = (ctx, type) -> new RubyModule(type.bareShape, runtime);
    classClass.allocator = Allocator.NONE;
    kernel = newModule("Kernel");
    comparable = newModule("Comparable");
    enumerable = newModule("Enumerable");
    object.include(kernel);
    nilClass = newClass("NilClass", object, Allocator.NONE);
    trueClass = newClass("TrueClass", object, Allocator.NONE);
    falseClass = newClass("FalseClass", object, Allocator.NONE);
    numeric = newClass("Numeric", object, Allocator.PLAIN, comparable);
    integer = newClass("Integer", numeric, Allocator.NONE);
    floatClass = newClass("Float", numeric, Allocator.NONE);
    symbol = newClass("Symbol", object, Allocator.NONE, comparable);
    string = newClass("String", object, (ctx, type) -> new RubyString(type.bareShape), comparable);
    array = newClass("Array", object, (ctx, type) -> new RubyArray(type.bareShape), enumerable);
    hash = newClass("Hash", object, (ctx, type) -> new RubyHash(type.bareShape), enumerable);
    range =
        newClass(
            "Range",
            object,
            (ctx, type) -> new RubyRange(type.bareShape, NIL, NIL, false),
            enumerable);
    proc = newClass("Proc", object, Allocator.NONE);
    binding = newClass("Binding", object, Allocator.NONE);
    exception = newClass("Exception", object, (ctx, type) -> new RubyException(type.bareShape));
    for (ErrorClass error : ErrorClass.values()) {
      ErrorClass parent = error.parent;
      publish(error.path, RubyClass.create(parent == null ? exception : error(parent)));
    }
    fault = RubyClass.create(exception);
    fault.setName("Balas::InternalError", true);
    primitives = new RubyModule(module.bareShape, runtime);
    RubyClass.singletonOf(primitives);
    runtime.builtins.attach(BuiltinRegistry.PRIMITIVES, primitives);
  }

  public RubyClass error(ErrorClass error) {
    return (RubyClass) named(error.path);
  }

  /** Defines the class first, if that has been put off. No program can change the answer. */
  public RubyClass get(Context ctx, CoreClass known) {
    RubyClass type = resolved[known.ordinal()];
    if (type == null) {
      type = (RubyClass) defined(ctx, known.path);
      resolved[known.ordinal()] = type;
    }
    return type;
  }

  /** As {@link #get}, for a library's module: the one that the path led to when first asked. */
  public RubyModule defined(Context ctx, String path) {
    int split = path.lastIndexOf("::");
    RubyModule owner =
        byPath.containsKey(path) || split < 0 ? object : defined(ctx, path.substring(0, split));
    if (!byPath.containsKey(path)) {
      RubySymbol name = RubySymbol.of(path.substring(split < 0 ? 0 : split + 2));
      byPath.putIfAbsent(path, (RubyModule) ConstantLookup.scoped(ctx, owner, name));
    }
    return named(path);
  }

  /** Notes a module that a file of the core library has defined. */
  public void remember(RubyModule module) {
    byPath.putIfAbsent(module.displayName(), module);
  }

  /** A core class or module that is defined already, whatever has since become of its constant. */
  public RubyModule named(String path) {
    return Objects.requireNonNull(byPath.get(path), path);
  }

  /** Names a core module, stores it in its constant and gives it its builtins. */
  public void publish(String path, RubyModule defined) {
    int split = path.lastIndexOf("::");
    RubyModule owner = split < 0 ? object : named(path.substring(0, split));
    defined.setName(path, true);
    owner.constants.set(RubySymbol.of(path.substring(split < 0 ? 0 : split + 2)), defined, null);
    adopt(path, defined);
  }

  /** Gives a module the builtins of {@code path}, once, and makes it known to {@link #named}. */
  public void adopt(String path, RubyModule module) {
    if (byPath.put(path, module) != module) {
      runtime.builtins.attach(path, module);
    }
  }

  Shape shapeOfImmediate(Object value) {
    if (value instanceof Long) {
      return integer.bareShape;
    } else if (value == NIL) {
      return nilClass.bareShape;
    } else if (value instanceof Double) {
      return floatClass.bareShape;
    } else if (value instanceof RubySymbol) {
      return symbol.bareShape;
    } else if (value instanceof Boolean truth) {
      return truth ? trueClass.bareShape : falseClass.bareShape;
    } else if (value instanceof BigInteger) {
      return integer.bareShape;
    }
    throw new IllegalArgumentException("not a Ruby value: " + value.getClass());
  }

  private RubyModule newModule(String path) {
    RubyModule defined = new RubyModule(module.bareShape, runtime);
    publish(path, defined);
    return defined;
  }

  private RubyClass newClass(
      String path, RubyClass superclass, Allocator allocator, RubyModule... mixins) {
    RubyClass defined = RubyClass.create(superclass);
    defined.allocator = allocator;
    publish(path, defined);
    for (RubyModule mixin : mixins) {
      defined.include(mixin);
    }
    return defined;
  }
}
