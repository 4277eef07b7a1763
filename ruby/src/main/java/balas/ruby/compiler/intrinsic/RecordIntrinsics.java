package balas.ruby.compiler.intrinsic;

import balas.jit.ir.Node;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.inline.Call;
import balas.ruby.compiler.inline.Forwarding;
import balas.ruby.core.struct.Members;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.object.MethodLookup;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a Struct or a Data in place, as {@code new} does a plain object. */
public final class RecordIntrinsics {
  private RecordIntrinsics() {}

  /** Null, with nothing done, unless this is their {@code new} with the usual initialize. */
  public static @Nullable Node instantiate(Builder b, BuiltinMethod method, Call call) {
    boolean data = method.spec.intrinsic() == Intrinsic.NEW_DATA;
    if (!data && method.spec.intrinsic() != Intrinsic.NEW_STRUCT) {
      return null;
    }
    RubyClass type = Forwarding.classOf(b, call.receiver());
    Members members = type == null ? null : Members.find(type);
    Shape blank = type == null ? null : type.instanceShape();
    if (type == null || members == null || blank == null) {
      return null;
    }
    MethodLookup initialize = type.methods.lookup(Names.INITIALIZE);
    List<Node> values = inOrder(b, members, call, data);
    if (values == null
        || !(initialize.method() instanceof BuiltinMethod builtin)
        || !builtin.isDeclaredAs(Names.INITIALIZE)
        || builtin.spec.intrinsic() != Intrinsic.FILL_RECORD) {
      return null;
    }
    b.assume(initialize.assumption());
    b.assume(type.stableLayout());
    return b.fields.allocateFilled(blank, members.fields(), values, data);
  }

  private static @Nullable List<Node> inOrder(Builder b, Members members, Call call, boolean data) {
    List<RubySymbol> keywords = call.info().keywords();
    boolean fits =
        keywords.isEmpty()
            ? call.count() <= members.size() && !Values.isTruthy(members.keywordInit)
            : call.count() == keywords.size()
                && members.names.containsAll(keywords)
                && !Boolean.FALSE.equals(members.keywordInit);
    List<Node> values = new ArrayList<>();
    for (int i = 0; fits && i < members.size(); i++) {
      int given = keywords.isEmpty() ? i : keywords.lastIndexOf(members.names.get(i));
      boolean present = given >= 0 && given < call.count();
      fits = present || !data;
      values.add(present ? call.arguments().get(given) : b.nil);
    }
    return fits ? values : null;
  }
}
