package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** An instance of Psych::Emitter. It gathers each document's events, and writes it at its end. */
@CoreModule("Psych::Emitter")
public final class YamlEmitter extends RubyBasicObject {
  private static final long FLOW_STYLE = 2;

  private final Page page = new Page();
  private final Deque<YamlNode.Group> open = new ArrayDeque<>();
  private Object io = NIL;
  private boolean canonical;
  private boolean streaming;
  private boolean firstDocument = true;

  /** Whether the latest document ended without "...". */
  private boolean unterminated;

  private @Nullable DocumentWriter document;
  private @Nullable YamlNode root;

  YamlEmitter(Shape shape) {
    super(shape);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, YamlEmitter self, Object io, @Nullable Object options) {
    self.io = io;
    if (options != null) {
      setWidth(self, Convert.toInt(ctx, ctx.send(options, "line_width")));
      setIndentation(self, Convert.toInt(ctx, ctx.send(options, "indentation")));
      setCanonical(self, ctx.send(options, "canonical"));
    }
  }

  @Builtin("canonical")
  public static boolean isCanonical(YamlEmitter self) {
    return self.canonical;
  }

  @Builtin("canonical=")
  public static void setCanonical(YamlEmitter self, Object flag) {
    self.canonical = flag.equals(true);
  }

  @Builtin("indentation")
  public static int indentation(YamlEmitter self) {
    return self.page.step;
  }

  @Builtin("indentation=")
  public static void setIndentation(YamlEmitter self, int step) {
    self.page.step = step > 1 && step < 10 ? step : 2;
  }

  @Builtin("line_width")
  public static int width(YamlEmitter self) {
    return self.page.width;
  }

  @Builtin("line_width=")
  public static void setWidth(YamlEmitter self, int width) {
    self.page.width = Math.max(width, -1);
  }

  @Builtin("start_stream")
  public static Object startStream(Context ctx, YamlEmitter self, long encoding) {
    if (encoding > 1) {
      throw ctx.errors.notImplemented("writing YAML as UTF-16");
    }
    self.streaming = true;
    return self;
  }

  @Builtin("end_stream")
  public static Object endStream(Context ctx, YamlEmitter self) {
    self.expectDocumentStart(ctx);
    if (self.page.openEnded) {
      self.terminate();
    }
    return self.flush(ctx);
  }

  @Builtin("start_document")
  public static Object startDocument(
      Context ctx, YamlEmitter self, RubyArray version, Object tags, boolean implicit) {
    self.expectDocumentStart(ctx);
    Object[] handles = tags == NIL ? Context.NO_ARGUMENTS : Convert.toAry(ctx, tags).toArray();
    boolean directives = version.size > 0 || handles.length > 0;
    if (directives && self.unterminated) {
      self.terminate();
    }
    self.page.openEnded = false;
    DocumentWriter document = new DocumentWriter(self.page, self.canonical);
    if (version.size > 0) {
      document.declareVersion(Convert.toLong(ctx, version.at(1)));
    }
    for (Object handle : handles) {
      RubyArray pair = Convert.toAry(ctx, handle);
      if (pair.size < 2) {
        throw ctx.errors.runtimeError("tag tuple must be of length 2");
      }
      document.declareHandle(
          utf8(ctx, Convert.toStr(ctx, pair.get(0))).toString(),
          utf8(ctx, Convert.toStr(ctx, pair.get(1))).toString());
    }
    if (!implicit || directives || self.canonical || !self.firstDocument) {
      self.page.align();
      self.page.word("---");
    }
    if (self.canonical) {
      self.page.align();
    }
    self.firstDocument = false;
    self.document = document;
    return self;
  }

  @Builtin("end_document")
  public static Object endDocument(Context ctx, YamlEmitter self, boolean implicit) {
    if (self.document == null || self.root == null || !self.open.isEmpty()) {
      throw self.unexpected(ctx);
    }
    self.document.write(self.root);
    self.document = null;
    self.root = null;
    self.unterminated = true;
    if (!implicit) {
      self.terminate();
    }
    return self.flush(ctx);
  }

  @Builtin("scalar")
  public static Object scalar(
      Context ctx,
      YamlEmitter self,
      Object value,
      Object anchor,
      Object tag,
      boolean plain,
      boolean quoted,
      long style) {
    ScalarText text = new ScalarText(utf8(ctx, value));
    String shown = self.tag(ctx, tag, plain || quoted);
    if (shown == null && !plain && !quoted) {
      throw ctx.errors.runtimeError("neither tag nor implicit flags are specified");
    }
    return self.add(
        ctx, new YamlNode.Scalar(anchor(ctx, anchor), shown, text, plain, quoted, Style.of(style)));
  }

  @Builtin("alias")
  public static Object alias(Context ctx, YamlEmitter self, Object anchor) {
    return self.add(ctx, new YamlNode.Alias(checkedName(ctx, anchor, "alias")));
  }

  @Builtin("start_sequence")
  public static Object startSequence(
      Context ctx, YamlEmitter self, Object anchor, Object tag, boolean implicit, long style) {
    return self.start(ctx, anchor, self.tag(ctx, tag, implicit), false, style);
  }

  @Builtin("start_mapping")
  public static Object startMapping(
      Context ctx, YamlEmitter self, Object anchor, Object tag, boolean implicit, long style) {
    return self.start(ctx, anchor, self.tag(ctx, tag, implicit), true, style);
  }

  @Builtin("end_sequence")
  public static Object endSequence(Context ctx, YamlEmitter self) {
    return self.end(ctx, false);
  }

  @Builtin("end_mapping")
  public static Object endMapping(Context ctx, YamlEmitter self) {
    return self.end(ctx, true);
  }

  private Object start(
      Context ctx, Object anchor, @Nullable String tag, boolean mapping, long style) {
    YamlNode.Group group =
        new YamlNode.Group(
            anchor(ctx, anchor), tag, mapping, style == FLOW_STYLE, new ArrayList<>());
    add(ctx, group);
    open.push(group);
    return this;
  }

  private Object end(Context ctx, boolean mapping) {
    YamlNode.Group group = open.peek();
    if (group == null
        || group.mapping() != mapping
        || (mapping && group.children().size() % 2 > 0)) {
      throw unexpected(ctx);
    }
    open.pop();
    return this;
  }

  private Object add(Context ctx, YamlNode node) {
    if (!open.isEmpty()) {
      open.element().children().add(node);
    } else if (document != null && root == null) {
      root = node;
    } else {
      throw unexpected(ctx);
    }
    return this;
  }

  private void expectDocumentStart(Context ctx) {
    if (!streaming || document != null) {
      throw unexpected(ctx);
    }
  }

  private RaiseException unexpected(Context ctx) {
    String node = "SCALAR, SEQUENCE-START, MAPPING-START, or ALIAS";
    String inDocument = root != null && open.isEmpty() ? "DOCUMENT-END" : node;
    String inStream = document == null ? "DOCUMENT-START or STREAM-END" : inDocument;
    return ctx.errors.runtimeError("expected " + (streaming ? inStream : "STREAM-START"));
  }

  private void terminate() {
    page.word("...");
    page.align();
    page.openEnded = false;
    unterminated = false;
  }

  private Object flush(Context ctx) {
    if (!page.text.isEmpty()) {
      RubyString text = RubyString.of(ctx, page.text.toString());
      page.text.setLength(0);
      ctx.send(io, "write", text);
    }
    return this;
  }

  private @Nullable String tag(Context ctx, Object tag, boolean implicit) {
    String text = tag == NIL ? null : utf8(ctx, tag).toString();
    return implicit && !canonical ? null : text;
  }

  private static @Nullable String anchor(Context ctx, Object anchor) {
    return anchor == NIL ? null : checkedName(ctx, anchor, "anchor");
  }

  private static String checkedName(Context ctx, Object given, String kind) {
    String name = utf8(ctx, given).toString();
    if (!name.matches("[-\\w]+")) {
      throw ctx.errors.runtimeError(kind + " value must contain alphanumerical characters only");
    }
    return name;
  }

  private static RubyString utf8(Context ctx, Object value) {
    if (!(value instanceof RubyString text)) {
      throw ctx.errors.wrongType(value, "String");
    }
    return text.isAscii() || text.encoding().isUTF8() || text.encoding() == ASCIIEncoding.INSTANCE
        ? text
        : Transcoding.convert(ctx, text, UTF8Encoding.INSTANCE);
  }
}
