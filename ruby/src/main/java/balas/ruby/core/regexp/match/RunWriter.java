package balas.ruby.core.regexp.match;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import balas.ruby.core.regexp.match.Instruction.Kind;
import balas.ruby.core.regexp.syntax.Term;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Writes {@link Runner#run} for a program: what the {@link Interpreter} does, with each instruction
 * in line and the state in locals. A failure jumps to one place, which pops the stack and switches
 * to the code that resumes the instruction found there.
 */
final class RunWriter {
  // The locals. The first four are the parameters.
  private static final int MATCH = 1;
  private static final int BYTES = 2;
  private static final int START = 3;
  private static final int LAST = 4;
  private static final int END = 5;
  private static final int AT = 6;
  private static final int REGISTERS = 7;
  private static final int STACK = 8;
  private static final int HEIGHT = 9;
  private static final int RESUME = 10;
  private static final int FLOOR = 11;
  private static final int SCRATCH = 12;
  private static final int FUEL = 13;

  private static final int LONGEST_INLINE_TEXT = 24;

  private static final ClassDesc MATCH_TYPE = Compiler.describe(Match.class);
  private static final ClassDesc INTS = CD_int.arrayType();
  private static final MethodTypeDesc PROBING =
      MethodTypeDesc.of(CD_int, MATCH_TYPE, Compiler.describe(byte[].class), CD_int);

  private final Compiler constants;
  private final Program program;
  private final CodeBuilder out;
  private final Label[] labels;
  private final Label fail;
  private final Label nextStart;
  private final Label gaveUp;

  /** For each instruction that leaves a choice, where to go with that off the stack. */
  private final List<SwitchCase> resumptions = new ArrayList<>();

  /**
   * Whether an instruction so far may have left something on the stack, or a later one jumps back.
   */
  private boolean mayHaveEntries;

  RunWriter(Compiler constants, Program program, CodeBuilder out) {
    this.constants = constants;
    this.program = program;
    this.out = out;
    this.labels = new Label[program.code.length];
    Arrays.setAll(labels, _ -> out.newLabel());
    this.fail = out.newLabel();
    this.nextStart = out.newLabel();
    this.gaveUp = out.newLabel();
  }

  void write() {
    Label search = out.newLabel();
    Label attempt = out.newLabel();
    Label none = out.newLabel();
    out.aload(MATCH).getfield(MATCH_TYPE, "end", CD_int).istore(END);
    out.aload(MATCH).getfield(MATCH_TYPE, "registers", INTS).astore(REGISTERS);
    out.aload(MATCH).getfield(MATCH_TYPE, "stack", INTS).astore(STACK);
    out.iconst_0().istore(FLOOR).loadConstant((long) Match.FUEL).lstore(FUEL);
    out.labelBinding(search).iload(START).iload(LAST).if_icmpge(attempt);
    constants.load(out, program.scouting().choose(true), Scout.class);
    out.aload(MATCH).aload(BYTES).iload(START);
    out.invokeinterface(Compiler.describe(Scout.class), "next", PROBING).istore(START);
    out.iload(START).iflt(none);
    out.labelBinding(attempt).iload(START).iload(LAST).if_icmpgt(none);
    out.iload(START).istore(AT).iload(START).iconst_1().iadd().istore(RESUME);
    out.iconst_0().istore(HEIGHT).aload(REGISTERS).iconst_0().iload(START).iastore();
    BitSet loopHeads = new BitSet();
    for (int pc = 0; pc < labels.length; pc++) {
      if (program.code[pc].target >= 0 && program.code[pc].target <= pc) {
        loopHeads.set(program.code[pc].target);
      }
    }
    for (int pc = 0; pc < labels.length; pc++) {
      mayHaveEntries |= loopHeads.get(pc);
      out.labelBinding(labels[pc]);
      write(pc, program.code[pc]);
    }
    writeBacktracking();
    out.labelBinding(nextStart);
    burnFuel();
    out.iload(RESUME).istore(START).goto_(search);
    out.labelBinding(none).aload(MATCH).lload(FUEL);
    out.invokevirtual(MATCH_TYPE, "noteUnused", MethodTypeDesc.of(ConstantDescs.CD_void, CD_long));
    out.loadConstant(Runner.NO_MATCH).ireturn();
    out.labelBinding(gaveUp).aload(MATCH).iload(START).putfield(MATCH_TYPE, "attempt", CD_int);
    out.loadConstant(Runner.GAVE_UP).ireturn();
  }

  private Label failure() {
    return mayHaveEntries ? fail : nextStart;
  }

  private void write(int pc, Instruction step) {
    switch (step.kind) {
      case TEXT -> text(step.text);
      case ONE -> one(step.set());
      case RUN -> scan(step);
      case GREEDY -> greedy(pc, step);
      case LAZY -> lazy(pc, step);
      case FORK -> fork(pc, step);
      case JUMP -> {
        if (step.target <= pc) {
          burnFuel();
        }
        out.goto_(labels[step.target]);
      }
      case PROBE ->
          probe(
              step.probe(), step.target == Instruction.BACKTRACK ? failure() : labels[step.target]);
      case SAVE -> {
        beginPush(~step.register);
        register(step.register).iaload();
        register(step.register + 1).iaload();
        endPush();
      }
      case OPEN, MARK -> {
        register(step.register).iload(AT).iastore();
        register(step.register + 1);
        (step.kind == Kind.MARK ? out.iload(HEIGHT) : out.iconst_m1()).iastore();
      }
      case CLOSE -> register(step.register + 1).iload(AT).iastore();
      case CUT -> register(step.register + 1).iaload().istore(HEIGHT);
      case REWIND -> register(step.register).iaload().istore(AT);
      case RETURN -> returnToCaller(step.register);
      case FAIL -> out.goto_(failure());
      case MATCH -> out.iload(AT).ireturn();
      case MEMO, SPAN ->
          throw new IllegalArgumentException("a program that remembers is interpreted");
    }
  }

  private CodeBuilder register(int index) {
    return out.aload(REGISTERS).loadConstant(index);
  }

  /** A call is a jump to after the end of the main program, and resumes at the next instruction. */
  private void returnToCaller(int register) {
    List<SwitchCase> callers = new ArrayList<>();
    for (int pc = 1; pc < labels.length; pc++) {
      Instruction before = program.code[pc - 1];
      if (before.kind == Kind.JUMP && program.code[pc].kind == Kind.SAVE) {
        callers.add(SwitchCase.of(pc, labels[pc]));
      }
    }
    burnFuel();
    register(register).iaload().lookupswitch(fail, callers);
  }

  private void text(Term.Text text) {
    byte[] wanted = text.bytes();
    if (wanted.length > LONGEST_INLINE_TEXT) {
      probe((match, bytes, at) -> Interpreter.text(text, bytes, at, match.end), failure());
      return;
    }
    out.iload(END).iload(AT).isub().loadConstant(wanted.length).if_icmplt(failure());
    for (int i = 0; i < wanted.length; i++) {
      out.aload(BYTES).iload(AT);
      (i == 0 ? out : out.loadConstant(i).iadd()).baload();
      int caseBit = Instruction.caseBit(text, wanted[i]);
      (caseBit == 0 ? out : out.loadConstant(caseBit).ior()).loadConstant(wanted[i]);
      out.if_icmpne(failure());
    }
    out.iinc(AT, wanted.length);
  }

  private void one(CharTest set) {
    Label done = out.newLabel();
    Label wide = set.isNarrow ? failure() : out.newLabel();
    unlessNextIn(set.singles, wide);
    out.iinc(AT, 1);
    if (!set.isNarrow) {
      out.goto_(done).labelBinding(wide);
      probe(set, failure());
    }
    out.labelBinding(done);
  }

  private void probe(Probe probe, Label otherwise) {
    constants.load(out, probe, Probe.class);
    out.aload(MATCH).aload(BYTES).iload(AT);
    out.invokeinterface(Compiler.describe(Probe.class), "match", PROBING);
    out.dup().istore(SCRATCH).iflt(otherwise).iload(SCRATCH).istore(AT);
  }

  /** Jumps unless the next byte, or the end, is in the set. */
  private void unlessNextIn(ByteSet set, Label otherwise) {
    if (set.size() <= ByteSet.END) {
      Label within = out.newLabel();
      out.iload(AT).iload(END).if_icmpge(set.has(ByteSet.END) ? within : otherwise);
      unlessByteIn(set, otherwise);
      out.labelBinding(within);
    }
  }

  private void unlessByteIn(ByteSet whole, Label otherwise) {
    ByteSet bytes = ByteSet.range(0, 0xff);
    ByteSet set = whole.and(bytes);
    if (set.size() == 1) {
      out.aload(BYTES).iload(AT).baload().loadConstant((byte) set.first()).if_icmpne(otherwise);
    } else if (set.size() == ByteSet.END - 1) {
      out.aload(BYTES).iload(AT).baload().loadConstant((byte) set.complement().first());
      out.if_icmpeq(otherwise);
    } else if (set.size() < ByteSet.END) {
      constants.load(out, set.toTable(), boolean[].class);
      out.aload(BYTES).iload(AT).baload().sipush(0xff).iand().baload().ifeq(otherwise);
    }
  }

  /** Leaves in FLOOR where the least that it must take ends. */
  private void scan(Instruction run) {
    ByteSet taken = run.runBytes();
    out.iload(AT).istore(FLOOR);
    if (taken != null) {
      scanBytes(taken, run.max);
    } else if (run.max == Term.UNBOUNDED && run.min <= 1) {
      Label again = out.newLabel();
      Label done = out.newLabel();
      out.labelBinding(again);
      scanBytes(run.set().singles, run.max);
      probe(run.set(), done);
      out.goto_(again).labelBinding(done);
    } else {
      out.lload(FUEL).loadConstant((long) run.min).lsub().lstore(FUEL);
      probe((match, bytes, at) -> run.set().span(match, bytes, at, run.min, run.max), failure());
    }
    chargeSince(FLOOR);
    if (run.leads) {
      out.iload(RESUME).iload(AT);
      out.invokestatic(
          Compiler.describe(Math.class), "max", MethodTypeDesc.of(CD_int, CD_int, CD_int));
      out.istore(RESUME);
    }
    if (run.min > 0) {
      out.iload(AT).iload(FLOOR).isub().loadConstant(run.min).if_icmplt(failure());
      out.iload(FLOOR).loadConstant(run.min).iadd().istore(FLOOR);
    }
  }

  private void scanBytes(ByteSet taken, int max) {
    Label again = out.newLabel();
    Label done = out.newLabel();
    if (max != Term.UNBOUNDED) {
      out.iload(END).iload(AT).isub().loadConstant(max);
      out.invokestatic(
          Compiler.describe(Math.class), "min", MethodTypeDesc.of(CD_int, CD_int, CD_int));
      out.iload(AT).iadd().istore(SCRATCH);
    }
    out.labelBinding(again).iload(AT).iload(max == Term.UNBOUNDED ? END : SCRATCH).if_icmpge(done);
    unlessByteIn(taken, done);
    out.iinc(AT, 1).goto_(again).labelBinding(done);
  }

  private void greedy(int pc, Instruction run) {
    Label retreat = out.newLabel();
    Label settle = out.newLabel();
    Label done = out.newLabel();
    scan(run);
    mayHaveEntries = true;
    out.goto_(settle);
    resumeHere(pc);
    out.aload(STACK).iload(HEIGHT).iconst_2().iadd().iaload().istore(FLOOR);
    out.labelBinding(retreat).iinc(AT, -1).iload(AT).iload(FLOOR).if_icmplt(fail);
    out.labelBinding(settle);
    unlessNextIn(run.next, retreat);
    out.iload(AT).iload(FLOOR).if_icmple(done);
    pushChoice(pc);
    out.labelBinding(done);
  }

  private void lazy(int pc, Instruction run) {
    Label take = out.newLabel();
    Label settle = out.newLabel();
    mayHaveEntries = true;
    out.goto_(settle);
    resumeHere(pc);
    out.labelBinding(take).lload(FUEL).lconst_1().lsub().lstore(FUEL);
    one(run.set());
    out.labelBinding(settle);
    unlessNextIn(run.next, take);
    pushChoice(pc);
  }

  private void fork(int pc, Instruction fork) {
    Label done = out.newLabel();
    unlessNextIn(fork.next, labels[fork.target]);
    if (fork.next.meets(fork.other)) {
      unlessNextIn(fork.other.or(fork.next.complement()), done);
      resumptions.add(SwitchCase.of(pc, labels[fork.target]));
      pushChoice(pc);
    }
    out.labelBinding(done);
  }

  private void resumeHere(int pc) {
    Label here = out.newLabel();
    resumptions.add(SwitchCase.of(pc, here));
    out.labelBinding(here);
  }

  private void pushChoice(int pc) {
    beginPush(pc);
    out.iload(AT).iload(FLOOR);
    endPush();
  }

  private void beginPush(int what) {
    mayHaveEntries = true;
    out.aload(MATCH).aload(STACK).iload(HEIGHT).loadConstant(what);
  }

  private void endPush() {
    out.invokevirtual(
        MATCH_TYPE, "push", MethodTypeDesc.of(INTS, INTS, CD_int, CD_int, CD_int, CD_int));
    out.astore(STACK).iinc(HEIGHT, Match.ENTRY);
  }

  private void writeBacktracking() {
    Label restore = out.newLabel();
    out.labelBinding(fail).iload(HEIGHT).ifeq(nextStart);
    burnFuel();
    out.iinc(HEIGHT, -Match.ENTRY);
    out.aload(STACK).iload(HEIGHT).iconst_1().iadd().iaload().istore(AT);
    out.aload(STACK)
        .iload(HEIGHT)
        .iaload()
        .dup()
        .istore(SCRATCH)
        .lookupswitch(restore, resumptions);
    out.labelBinding(restore).iload(SCRATCH).iconst_m1().ixor().istore(SCRATCH);
    out.aload(REGISTERS).iload(SCRATCH).iload(AT).iastore();
    out.aload(REGISTERS).iload(SCRATCH).iconst_1().iadd();
    out.aload(STACK).iload(HEIGHT).iconst_2().iadd().iaload().iastore().goto_(fail);
  }

  private void chargeSince(int position) {
    out.lload(FUEL).iload(AT).iload(position).isub().i2l().lsub().lstore(FUEL);
  }

  private void burnFuel() {
    Label enough = out.newLabel();
    out.lload(FUEL).lconst_1().lsub().dup2().lstore(FUEL).lconst_0().lcmp().ifge(enough);
    out.aload(MATCH).lload(FUEL).iload(AT);
    out.invokevirtual(MATCH_TYPE, "refuel", MethodTypeDesc.of(CD_long, CD_long, CD_int));
    out.dup2().lstore(FUEL).lconst_0().lcmp().iflt(gaveUp).labelBinding(enough);
  }
}
