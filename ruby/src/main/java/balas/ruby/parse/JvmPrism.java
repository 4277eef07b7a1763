package balas.ruby.parse;

import balas.ruby.host.Wasm;
import com.dylibso.chicory.runtime.ByteArrayMemory;
import com.dylibso.chicory.runtime.GlobalInstance;
import com.dylibso.chicory.runtime.HostFunction;
import com.dylibso.chicory.runtime.ImportValues;
import com.dylibso.chicory.runtime.Instance;
import com.dylibso.chicory.wasm.ChicoryException;
import com.dylibso.chicory.wasm.WasmModule;
import com.dylibso.chicory.wasm.types.FunctionImport;
import com.dylibso.chicory.wasm.types.MutabilityType;
import com.dylibso.chicory.wasm.types.ValType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.ruby_lang.prism.wasm.PrismParserMachine;

/** Prism, a C library compiled through WebAssembly to JVM bytecode. */
public final class JvmPrism implements Wasm {
  /**
   * Prism's own C stack holds some 100 levels of nesting; this one holds over 1,000. It must run
   * out before Prism reaches its own limit of depth, from which it recovers in quadratic time and
   * space.
   */
  private static final int STACK_SIZE = 2 << 20;

  /** Room for functions that call nothing, which use the stack without moving its pointer. */
  private static final int RED_ZONE = 64 << 10;

  private static final int STACK_POINTER_GLOBAL = 0;

  private final Instance instance;

  JvmPrism() {
    WasmModule module = loadModule();
    instance =
        Instance.builder(module)
            .withImportValues(refusingImports(module))
            .withMemoryFactory(ByteArrayMemory::new)
            .withMachineFactory(PrismParserMachine::new)
            .withGlobalFactory(GuardedGlobal::new)
            .withStart(false)
            .build();
    int stackEnd = call("malloc", STACK_SIZE);
    GuardedGlobal stackPointer = (GuardedGlobal) instance.global(STACK_POINTER_GLOBAL);
    stackPointer.setValue((stackEnd + STACK_SIZE) & -16);
    stackPointer.floor = stackEnd + RED_ZONE;
  }

  /** Prism's own loader would bring in its native runner, and validate what cannot be wrong. */
  public static WasmModule loadModule() {
    try (InputStream in = PrismParserMachine.class.getResourceAsStream("PrismParser.meta")) {
      byte[] bytes = in.readAllBytes();
      return com.dylibso.chicory.wasm.Parser.builder()
          .withValidation(false)
          .build()
          .parse(() -> new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Parsing makes no system calls, short of aborting. */
  private static ImportValues refusingImports(WasmModule module) {
    ImportValues.Builder imports = ImportValues.builder();
    for (int i = 0; i < module.importSection().importCount(); i++) {
      FunctionImport wanted = (FunctionImport) module.importSection().getImport(i);
      imports.addFunction(
          new HostFunction(
              wanted.module(),
              wanted.name(),
              module.typeSection().getType(wanted.typeIndex()),
              (caller, arguments) -> {
                throw new ChicoryException("aborted in " + wanted.name());
              }));
    }
    return imports.build();
  }

  /** Nothing else guards the C stack. */
  private static final class GuardedGlobal extends GlobalInstance {
    private long floor = Long.MIN_VALUE;

    GuardedGlobal(long low, long high, ValType type, MutabilityType mutability) {
      super(low, high, type, mutability);
    }

    @Override
    public void setValue(long value) {
      if (value < floor) {
        throw new ChicoryException("nesting too deep");
      }
      super.setValue(value);
    }
  }

  @Override
  public int call(String function, long... arguments) {
    try {
      long[] results = instance.export(function).apply(arguments);
      return results == null || results.length == 0 ? 0 : (int) results[0];
    } catch (ChicoryException e) {
      if (e.getCause() instanceof StackOverflowError overflow) {
        throw overflow;
      }
      throw new Trap(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void write(int address, byte[] bytes) {
    instance.memory().write(address, bytes);
  }

  @Override
  public byte[] read(int address, int length) {
    return instance.memory().readBytes(address, length);
  }
}
