package balas.ruby.parse;

import com.dylibso.chicory.runtime.ByteArrayMemory;
import com.dylibso.chicory.runtime.HostFunction;
import com.dylibso.chicory.runtime.ImportValues;
import com.dylibso.chicory.runtime.Instance;
import com.dylibso.chicory.wasm.ChicoryException;
import com.dylibso.chicory.wasm.WasmModule;
import com.dylibso.chicory.wasm.types.FunctionImport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.ruby_lang.prism.wasm.PrismParserMachine;

/**
 * Prism, a C library compiled through WebAssembly to JVM bytecode. After any exception its memory
 * may be corrupt, and the instance must be dropped.
 */
final class PrismInstance {
  /** Prism's own C stack holds some 100 levels of nesting; this one holds thousands. */
  private static final int STACK_SIZE = 8 << 20;

  /** Nothing guards the C stack, so its far end must still be zero after each parse. */
  private static final int RED_ZONE = 4096;

  private static final int STACK_POINTER_GLOBAL = 0;

  private final Instance instance;
  private final int stackEnd;

  PrismInstance() {
    WasmModule module = loadModule();
    instance =
        Instance.builder(module)
            .withImportValues(refusingImports(module))
            .withMemoryFactory(ByteArrayMemory::new)
            .withMachineFactory(PrismParserMachine::new)
            .withStart(false)
            .build();
    stackEnd = call("malloc", STACK_SIZE);
    instance.memory().write(stackEnd, new byte[RED_ZONE]);
    instance.global(STACK_POINTER_GLOBAL).setValue((stackEnd + STACK_SIZE) & -16);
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
      checkStack();
      throw e;
    }
    checkStack();
    byte[] tree =
        instance
            .memory()
            .readBytes(call("pm_buffer_value", buffer), call("pm_buffer_length", buffer));
    call("pm_buffer_free", buffer);
    call("free", optionsPointer);
    call("free", sourcePointer);
    return tree;
  }

  private void checkStack() {
    if (!Arrays.equals(instance.memory().readBytes(stackEnd, RED_ZONE), new byte[RED_ZONE])) {
      throw new ChicoryException("nesting too deep");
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
