package balas.ruby.core.kernel;

import balas.ruby.core.Family;
import balas.ruby.core.common.SourceFolders;
import balas.ruby.literal.Names;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyBinding;
import java.util.List;

/** Sets up Kernel's methods, the main object, and the globals and constants of the interpreter. */
public final class KernelFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
    balas.ruby.core.common.PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    CoreClasses classes = runtime.classes;
    runtime.builtins.attach(MainObject.PATH, RubyClass.singletonOf(runtime.mainObject));
    for (RubyClass type :
        List.of(classes.nilClass, classes.trueClass, classes.falseClass, classes.binding)) {
      type.metaClass().methods.putInitial(new UndefinedMethod(type.metaClass(), Names.NEW));
    }
    for (String name : List.of("syscall", "set_trace_func")) {
      UnsupportedMethod.define(classes.kernel, name, Visibility.PRIVATE);
      UnsupportedMethod.define(RubyClass.singletonOf(classes.kernel), name, Visibility.PUBLIC);
    }
    Frame top = Frame.emptyTopLevel(runtime);
    classes.object.constants.set("TOPLEVEL_BINDING", RubyBinding.of(runtime.mainContext, top));
    SourceFolders.of(runtime);
    Release.defineConstants(runtime);
    InterpreterGlobals.define(runtime);
  }

  @Override
  public List<String> files() {
    return List.of("core/kernel");
  }
}
