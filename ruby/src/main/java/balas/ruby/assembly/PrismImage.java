package balas.ruby.assembly;

import static java.nio.charset.StandardCharsets.US_ASCII;

import balas.ruby.host.WasmImage;
import balas.ruby.parse.JvmPrism;
import com.dylibso.chicory.wasm.WasmModule;
import com.dylibso.chicory.wasm.types.ActiveDataSegment;
import com.dylibso.chicory.wasm.types.ActiveElement;
import com.dylibso.chicory.wasm.types.DataSegment;
import com.dylibso.chicory.wasm.types.Export;
import com.dylibso.chicory.wasm.types.ExternalType;
import com.dylibso.chicory.wasm.types.Instruction;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.ruby_lang.prism.wasm.PrismParserMachine;

/** Lays out the x86-64 code in Prism's jar as a {@link WasmImage}. */
final class PrismImage {
  /** Counted with a disassembler. Another count means another build, or a false match. */
  private static final int TRAPS = 19_727;

  private static final String USED_EXPORTS =
      "calloc|free|strlen|pm_(arena|buffer|options|parser)_(new|free|read|value|length)"
          + "|pm_(serialize_)?(parse|lex)|pm_dump_json|pm_token_type";

  private static final int LAST_TRAP_CODE = 13;
  private static final int SYSTEM_PAGE = 4096;
  private static final int ROOM_FOR_TABLES = 8 * SYSTEM_PAGE;
  private static final int TABLE_ENTRY_SIZE = 16;

  /** For the C stack, which nothing guards: far more than goes with the machine's own. */
  private static final int STACK_PAGES = 512;

  private final WasmModule module = JvmPrism.loadModule();
  private final int imports = module.importSection().importCount();
  private final ByteBuffer image = ByteBuffer.allocate(4 << 20).order(ByteOrder.LITTLE_ENDIAN);
  private final List<Integer> functions = new ArrayList<>();
  private final List<Integer> pointers = new ArrayList<>();

  private PrismImage() {}

  static byte[] build() throws IOException {
    PrismImage builder = new PrismImage();
    builder.image.putInt(WasmImage.CODE, ROOM_FOR_TABLES).position(ROOM_FOR_TABLES);
    builder.writeStubs();
    builder.writeFunctions();
    int end = builder.writeMemory();
    builder.image.position(WasmImage.CONTEXT_SIZE).limit(ROOM_FOR_TABLES);
    builder.writeTables();
    builder.writeDirectory();
    return Arrays.copyOf(builder.image.array(), end);
  }

  private void writeStubs() {
    // push rbp; mov rbp, rsp; mov rsp, rsi; call [rsi + CALLEE]; leave; ret
    image.putInt(WasmImage.ENTRY, align(16));
    code("55 4889e5 4889f4 ff56").put((byte) WasmImage.CALLEE);
    code("c9 c3");

    // mov eax, [rdi + PAGES]; mov ecx, [rdi + GROWTH]; add ecx, eax; cmp ecx, MOST_PAGES
    point(WasmImage.GROW, align(16));
    code("8b87").putInt(WasmImage.PAGES);
    code("8b4f").put((byte) WasmImage.GROWTH);
    code("01c1 81f9").putInt(WasmImage.MOST_PAGES);
    // ja past; mov [rdi + PAGES], ecx; ret
    code("7707 898f").putInt(WasmImage.PAGES);
    code("c3");
    // past: mov rsi, rdi
    point(WasmImage.RARE_OPERATIONS, image.position());
    code("4889fe");

    // Parsing makes no system calls, short of aborting.
    while (functions.size() < imports) {
      functions.add(image.position());
    }
    // mov byte [rsi + INTERRUPT], 1; or eax, -1; ret
    code("c646").put((byte) WasmImage.INTERRUPT);
    code("01 83c8ff c3");
  }

  private void writeFunctions() throws IOException {
    ByteBuffer compiled;
    try (InputStream in =
        PrismParserMachine.class.getResourceAsStream("PrismParser.x86_64-linux.native")) {
      // After a mark, a version and a count, each function follows its length.
      compiled = ByteBuffer.wrap(in.readAllBytes()).position(3 * Integer.BYTES);
    }
    int traps = 0;
    while (compiled.hasRemaining()) {
      byte[] function = new byte[compiled.getInt()];
      compiled.get(function);
      traps += makeTrapsInterrupt(function);
      functions.add(align(16));
      image.put(function);
    }
    if (traps != TRAPS) {
      throw new IOException("Prism's machine code has changed: it has " + traps + " traps");
    }
  }

  /**
   * A function that traps stores a code and returns, and its caller goes on as if all were well,
   * perhaps for ever. Storing the code as an interrupt makes all the callers return too.
   */
  private static int makeTrapsInterrupt(byte[] code) {
    ByteBuffer words = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN);
    int found = 0;
    for (int at = 1; at + 8 < code.length; at++) {
      // mov dword [register + TRAP_CODE], code. With r12 it has one more byte.
      boolean wide = (code[at - 1] & 0xfe) == 0x48;
      if (!wide && code[at] == (byte) 0xc7 && (code[at + 1] & 0xf8) == 0x40) {
        boolean indexed = code[at + 1] == 0x44;
        int offset = at + (indexed ? 3 : 2);
        int value = words.getInt(offset + 1);
        if ((!indexed || code[at + 2] == 0x24)
            && code[offset] == WasmImage.TRAP_CODE
            && value > 0
            && value <= LAST_TRAP_CODE) {
          code[offset] = WasmImage.INTERRUPT;
          found++;
        }
      }
    }
    return found;
  }

  /** Returns where the file ends. */
  private int writeMemory() {
    int memory = align(SYSTEM_PAGE);
    int end = memory;
    point(WasmImage.MEMORY, memory);
    for (DataSegment segment : module.dataSection().dataSegments()) {
      int start = memory + operand(((ActiveDataSegment) segment).offsetInstructions());
      image.put(start, segment.data());
      end = Math.max(end, start + segment.data().length);
    }
    return end;
  }

  private void writeTables() {
    int pages = module.memorySection().orElseThrow().getMemory(0).limits().initialPages();
    image.putInt(WasmImage.PAGES, pages + STACK_PAGES);
    point(WasmImage.GLOBALS, image.position());
    image.putLong((long) (pages + STACK_PAGES) * WasmImage.PAGE_SIZE);
    for (int i = 1; i < module.globalSection().globalCount(); i++) {
      image.putLong(operand(module.globalSection().getGlobal(i).initInstructions()));
    }

    // Each call leaves a copy of its arguments here.
    point(WasmImage.ARGUMENTS, image.position());
    image.put(new byte[64 * Long.BYTES]);

    point(WasmImage.FUNCTIONS, image.position());
    functions.forEach(this::putPointer);

    point(WasmImage.TABLES, image.position());
    putPointer(image.position() + Long.BYTES);
    ActiveElement indirect = (ActiveElement) module.elementSection().getElement(0);
    int first = operand(indirect.offset());
    image.putInt(first + indirect.elementCount()).putInt(first + indirect.elementCount());
    image.put(new byte[first * TABLE_ENTRY_SIZE]);
    for (List<Instruction> element : indirect.initializers()) {
      int function = operand(element);
      // The linker has already merged equal types.
      image.putInt(module.functionSection().getFunctionType(function - imports)).putInt(function);
      putPointer(functions.get(function));
    }
  }

  private void writeDirectory() {
    image.putInt(WasmImage.POINTERS, image.position());
    pointers.forEach(image::putInt);
    image.putInt(-1);

    StringJoiner exports = new StringJoiner(" ", "", "\0");
    for (int i = 0; i < module.exportSection().exportCount(); i++) {
      Export export = module.exportSection().getExport(i);
      if (export.exportType() == ExternalType.FUNCTION && export.name().matches(USED_EXPORTS)) {
        exports.add(export.name() + " " + functions.get(export.index()));
      }
    }
    image.putInt(WasmImage.EXPORTS, image.position()).put(exports.toString().getBytes(US_ASCII));
  }

  private static int operand(List<Instruction> constant) {
    return (int) constant.getFirst().operand(0);
  }

  private ByteBuffer code(String hex) {
    return image.put(HexFormat.of().parseHex(hex.replace(" ", "")));
  }

  private int align(int unit) {
    return image.position((image.position() + unit - 1) & -unit).position();
  }

  private void point(int word, int target) {
    image.putLong(word, target);
    pointers.add(word);
  }

  private void putPointer(int target) {
    pointers.add(image.position());
    image.putLong(target);
  }
}
