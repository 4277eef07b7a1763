package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** {@code def}, {@code class}, {@code module}, {@code alias} and {@code undef}. */
final class Declarations {
  private final Unit unit;

  Declarations(Unit unit) {
    this.unit = unit;
  }

  int method(Nodes.DefNode node, int hint) {
    RubySymbol name = unit.file.symbol(node.name);
    int code = unit.constant(new LazyCode(name, methodBody(node, name)));
    if (node.receiver == null) {
      return unit.primitive(hint, Helper.DEFINE_METHOD, code);
    }
    return unit.primitive(hint, Helper.DEFINE_SINGLETON_METHOD, unit.value(node.receiver), code);
  }

  private Code methodBody(Nodes.DefNode node, RubySymbol name) {
    SourceFile file = unit.file;
    Unit body =
        new Unit(file, new Scope(Code.Kind.METHOD, null), name.name, file.lineOf(node.startOffset));
    new ParameterList(body).translate(node.parameters, node.locals);
    if (node.body != null && node.body.endOffset() == node.endOffset()) {
      // The body of an endless method does not count as a statement.
      body.statementLine = file.lineOf(node.body.startOffset);
    }
    return body.finish(node, node.body);
  }

  int classBody(Nodes.ClassNode node, int hint) {
    int namespace = namespace(node.constant_path);
    int name = unit.symbol(node.name);
    int[] operands =
        node.superclass == null
            ? new int[] {namespace, name}
            : new int[] {namespace, name, unit.value(node.superclass)};
    unit.at(node);
    return body(
        unit.primitive(Unit.ANY, Helper.OPEN_CLASS, operands),
        "<class:" + unit.file.symbol(node.name) + ">",
        node,
        node.locals,
        node.body,
        hint);
  }

  int moduleBody(Nodes.ModuleNode node, int hint) {
    int module =
        unit.primitive(
            Unit.ANY, Helper.OPEN_MODULE, namespace(node.constant_path), unit.symbol(node.name));
    return body(
        module, "<module:" + unit.file.symbol(node.name) + ">", node, node.locals, node.body, hint);
  }

  /** A {@code return} in the body comes out of it wrapped, to be carried on from here. */
  int singletonBody(Nodes.SingletonClassNode node, int hint) {
    boolean returns = Control.contains(node.body, Nodes.ReturnNode.class);
    int result =
        body(
            unit.primitive(Unit.ANY, Helper.SINGLETON_CLASS, unit.value(node.expression)),
            "singleton class",
            node,
            node.locals,
            node.body,
            returns ? Unit.ANY : hint);
    if (returns) {
      Label done = new Label();
      unit.out.branch(
          Opcode.IF_FALSY, unit.primitive(Unit.ANY, Helper.IS_PENDING_RETURN, result), done);
      unit.control.leaveMethod(unit.primitive(Unit.ANY, Helper.PENDING_RETURN_VALUE, result));
      unit.out.bind(done);
    }
    return result;
  }

  private int namespace(Node path) {
    if (path instanceof Nodes.ConstantPathNode scoped) {
      return unit.primitive(
          Unit.ANY,
          Helper.PUBLIC_NAMESPACE,
          unit.assignments.namespace(scoped.parent),
          unit.symbol(Objects.requireNonNull(scoped.name)));
    }
    return unit.primitive(Unit.ANY, Helper.LEXICAL_MODULE);
  }

  private int body(
      int module, String label, Node node, byte[][] locals, @Nullable Node body, int hint) {
    Unit inner = unit.inner(Code.Kind.MODULE, label, node);
    inner.declareLocals(locals);
    return unit.primitive(
        hint, Helper.RUN_MODULE_BODY, module, unit.constant(inner.finish(node, body)));
  }

  int aliasGlobal(Nodes.AliasGlobalVariableNode node, int hint) {
    return unit.primitive(
        hint, Helper.ALIAS_GLOBAL, globalName(node.new_name), globalName(node.old_name));
  }

  private int globalName(Node node) {
    return unit.symbol(
        node instanceof Nodes.BackReferenceReadNode special
            ? special.name
            : ((Nodes.GlobalVariableReadNode) node).name);
  }

  int undefine(Nodes.UndefNode node) {
    for (Node name : node.names) {
      unit.primitive(Unit.ANY, Helper.UNDEFINE_METHOD, unit.value(name));
    }
    return unit.nil();
  }
}
