package balas.ruby.parse;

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

/**
 * Prism, a C library compiled through WebAssembly to JVM bytecode. After any exception its memory
 * may be corrupt, and the instance must be dropped.
 */
final class PrismInstance {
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

  PrismInstance() {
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
  private static WasmModule loadModule() {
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

  /** The serialized tree, which includes any errors. */
  byte[] parse(byte[] source, byte[] options) {
    int sourcePointer = copyIn(source);
    int optionsPointer = copyIn(options);
    int buffer = call("pm_buffer_new");
    try {
      call("pm_serialize_parse", buffer, sourcePointer, source.length, optionsPointer);
    } catch (ChicoryException e) {
      if (e.getCause() instanceof StackOverflowError overflow) {
        throw overflow;
      }
      throw e;
    }
    byte[] tree =
        instance
            .memory()
            .readBytes(call("pm_buffer_value", buffer), call("pm_buffer_length", buffer));
    call("pm_buffer_free", buffer);
    call("free", optionsPointer);
    call("free", sourcePointer);
    return tree;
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

  private int copyIn(byte[] bytes) {
    int pointer = call("calloc", 1, bytes.length + 1L);
    instance.memory().write(pointer, bytes);
    return pointer;
  }

  private int call(String function, long... arguments) {
    long[] results = instance.export(function).apply(arguments);
    return results == null || results.length == 0 ? 0 : (int) results[0];
  }
}
