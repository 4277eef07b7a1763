package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that can be assigned, with its receiver and arguments evaluated already. */
sealed interface Place {
  /** Returns an operand with the present value. */
  int read(Unit unit);

  void write(Unit unit, int value);

  /** For {@code ||=}: jumps to {@code unset} if reading would raise or warn. */
  default void checkSet(Unit unit, Label unset) {}

  private static void require(Unit unit, Label unset, Helper test, int... operands) {
    unit.out.branch(Opcode.IF_FALSY, unit.primitive(Unit.ANY, test, operands), unset);
  }

  record Local(Scope.Variable variable) implements Place {
    @Override
    public int read(Unit unit) {
      return unit.read(variable, Unit.ANY);
    }

    @Override
    public void write(Unit unit, int value) {
      if (variable.depth() == 0) {
        unit.move(variable.register(), value);
      } else {
        unit.out.emit(Opcode.SET_OUTER, variable.depth(), variable.register(), value);
      }
    }
  }

  /** An instance variable or a global. */
  record Named(Opcode getter, Opcode setter, RubySymbol name) implements Place {
    @Override
    public int read(Unit unit) {
      return unit.load(getter, Unit.ANY, name);
    }

    @Override
    public void write(Unit unit, int value) {
      unit.out.emit(setter, unit.out.site(name), value);
    }

    @Override
    public void checkSet(Unit unit, Label unset) {
      if (getter == Opcode.GET_GLOBAL) {
        require(unit, unset, Helper.HAS_GLOBAL, unit.constant(name));
      }
    }
  }

  record ClassVariable(RubySymbol name) implements Place {
    @Override
    public int read(Unit unit) {
      return unit.primitive(Unit.ANY, Helper.CLASS_VARIABLE_GET, unit.constant(name));
    }

    @Override
    public void write(Unit unit, int value) {
      unit.primitive(Unit.ANY, Helper.CLASS_VARIABLE_SET, unit.constant(name), value);
    }

    @Override
    public void checkSet(Unit unit, Label unset) {
      require(unit, unset, Helper.HAS_CLASS_VARIABLE, unit.constant(name));
    }
  }

  record LexicalConstant(RubySymbol name) implements Place {
    @Override
    public int read(Unit unit) {
      return unit.load(Opcode.GET_CONSTANT, Unit.ANY, name);
    }

    @Override
    public void write(Unit unit, int value) {
      unit.primitive(
          Unit.ANY,
          Helper.SET_CONSTANT,
          unit.primitive(Unit.ANY, Helper.LEXICAL_MODULE),
          unit.constant(name),
          value);
    }

    @Override
    public void checkSet(Unit unit, Label unset) {
      require(unit, unset, Helper.HAS_LEXICAL_CONSTANT, unit.constant(name));
    }
  }

  record ScopedConstant(int namespace, RubySymbol name) implements Place {
    @Override
    public int read(Unit unit) {
      return unit.assignments.scopedConstant(Unit.ANY, namespace, name.text.bytes);
    }

    @Override
    public void write(Unit unit, int value) {
      unit.primitive(Unit.ANY, Helper.SET_CONSTANT, namespace, unit.constant(name), value);
    }

    @Override
    public void checkSet(Unit unit, Label unset) {
      require(unit, unset, Helper.HAS_SCOPED_CONSTANT, namespace, unit.constant(name));
    }
  }

  /** An attribute, or an index with its arguments. */
  record Accessor(
      int receiver,
      CallInfo.Style style,
      RubySymbol getter,
      RubySymbol setter,
      Calls.ArgumentList arguments,
      boolean safe)
      implements Place {
    @Override
    public int read(Unit unit) {
      return unit.invoke(
          Opcode.CALL,
          Unit.ANY,
          arguments.info(getter, style),
          receiver,
          unit.nil(),
          arguments.operands());
    }

    @Override
    public void write(Unit unit, int value) {
      Label done = new Label();
      if (safe) {
        unit.out.branch(Opcode.IF_NIL, receiver, done);
      }
      unit.calls.store(receiver, setter, style, arguments, value);
      unit.out.bind(done);
    }
  }

  /** The left side of a multiple assignment; {@code rest} is there only if it has a name. */
  record Several(List<Place> before, boolean splat, @Nullable Place rest, List<Place> after)
      implements Place {
    @Override
    public int read(Unit unit) {
      throw new IllegalStateException("a list of targets has no value");
    }

    @Override
    public void write(Unit unit, int value) {
      int array = unit.primitive(Unit.ANY, Helper.DESTRUCTURE, value);
      int leading = unit.constant((long) before.size());
      int trailing = unit.constant((long) after.size());
      // All are read before any is written: a target may be an element of the array itself.
      List<Place> targets = new ArrayList<>(before);
      List<Integer> values = new ArrayList<>();
      for (int i = 0; i < before.size(); i++) {
        values.add(unit.element(Unit.ANY, array, unit.constant((long) i)));
      }
      if (rest != null) {
        targets.add(rest);
        values.add(unit.primitive(Unit.ANY, Helper.ARRAY_MIDDLE, array, leading, trailing));
      }
      targets.addAll(after);
      for (int i = 0; i < after.size(); i++) {
        values.add(
            unit.primitive(
                Unit.ANY,
                Helper.ARRAY_TRAILING,
                array,
                leading,
                trailing,
                unit.constant((long) i)));
      }
      for (int i = 0; i < targets.size(); i++) {
        targets.get(i).write(unit, values.get(i));
      }
    }
  }
}
