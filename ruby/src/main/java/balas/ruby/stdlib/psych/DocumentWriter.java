package balas.ruby.stdlib.psych;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out one document. */
final class DocumentWriter {
  static final Map<String, String> STANDARD_HANDLES = Map.of("!", "!", "!!", "tag:yaml.org,2002:");

  private static final int LONGEST_SIMPLE_KEY = 128;

  /** Where a node stands. A simple key has no "?" before it, and must fit on a line. */
  private enum Role {
    ITEM,
    SIMPLE_KEY,
    IN_MAPPING
  }

  private final Page page;
  private final boolean canonical;
  private final Map<String, String> handles = new LinkedHashMap<>();
  private int flowDepth;

  DocumentWriter(Page page, boolean canonical) {
    this.page = page;
    this.canonical = canonical;
  }

  void declareVersion(long minor) {
    page.word("%YAML 1." + minor);
    page.align();
  }

  void declareHandle(String handle, String prefix) {
    handles.put(handle, prefix);
    page.word("%TAG " + handle + " " + escape(prefix));
    page.align();
  }

  void write(YamlNode root) {
    STANDARD_HANDLES.forEach(handles::putIfAbsent);
    node(root, Role.ITEM);
    page.align();
  }

  private void node(YamlNode node, Role role) {
    switch (node) {
      case YamlNode.Alias alias ->
          page.word("*" + alias.anchor() + (role == Role.SIMPLE_KEY ? " " : ""));
      case YamlNode.Scalar scalar -> scalar(scalar, role == Role.SIMPLE_KEY);
      case YamlNode.Group group -> {
        properties(group.anchor(), group.tag());
        if (flowDepth > 0 || canonical || group.flow() || group.children().isEmpty()) {
          flow(group);
        } else {
          block(group, role);
        }
      }
    }
  }

  private void scalar(YamlNode.Scalar scalar, boolean key) {
    Style style = styleOf(scalar, key);
    boolean misread = scalar.tag() == null && !scalar.quoted() && style != Style.PLAIN;
    properties(scalar.anchor(), misread ? "!" : scalar.tag());
    int outer = page.deepen(true);
    new ScalarWriter(page, scalar.text(), !key).write(style, flowDepth > 0);
    page.indent = outer;
  }

  /** The style asked for, or else the simplest quotes that can carry the text. */
  private Style styleOf(YamlNode.Scalar scalar, boolean key) {
    ScalarText text = scalar.text();
    boolean confined = flowDepth > 0 || key;
    Style quotes = text.allowsSingleQuotes() ? Style.SINGLE_QUOTED : Style.DOUBLE_QUOTED;
    if (canonical || (key && text.multiline)) {
      return Style.DOUBLE_QUOTED;
    }
    return switch (scalar.style()) {
      case PLAIN ->
          text.allowsPlain(flowDepth > 0)
                  && !(confined && text.codes.length == 0)
                  && (scalar.plain() || scalar.tag() != null)
              ? Style.PLAIN
              : quotes;
      case SINGLE_QUOTED -> quotes;
      case LITERAL, FOLDED ->
          text.allowsBlock() && !confined ? scalar.style() : Style.DOUBLE_QUOTED;
      case DOUBLE_QUOTED -> Style.DOUBLE_QUOTED;
    };
  }

  private void properties(@Nullable String anchor, @Nullable String tag) {
    if (anchor != null) {
      page.word("&" + anchor);
    }
    if (tag != null) {
      page.word(shorten(tag));
    }
  }

  private String shorten(String tag) {
    for (Map.Entry<String, String> handle : handles.entrySet()) {
      if (tag.startsWith(handle.getValue()) && !tag.equals(handle.getValue())) {
        return handle.getKey() + escape(tag.substring(handle.getValue().length()));
      }
    }
    return tag.equals("!") ? tag : "!<" + escape(tag) + ">";
  }

  private static String escape(String uri) {
    StringBuilder escaped = new StringBuilder();
    for (byte next : uri.getBytes(StandardCharsets.UTF_8)) {
      if (next > 0
          && (Character.isLetterOrDigit(next) || "-_;/?:@&=+$,.~*'()[]".indexOf(next) >= 0)) {
        escaped.append((char) next);
      } else {
        escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits(next));
      }
    }
    return escaped.toString();
  }

  private void block(YamlNode.Group group, Role role) {
    List<YamlNode> children = group.children();
    boolean level = !group.mapping() && role == Role.IN_MAPPING && !page.bare;
    int outer = level ? page.indent : page.deepen(false);
    for (int i = 0; i < children.size(); i++) {
      page.align();
      if (!group.mapping()) {
        page.bullet("-");
      } else if (isSimpleKey(children.get(i))) {
        node(children.get(i++), Role.SIMPLE_KEY);
        page.put(":");
      } else {
        page.bullet("?");
        node(children.get(i++), Role.IN_MAPPING);
        page.align();
        page.bullet(":");
      }
      node(children.get(i), group.mapping() ? Role.IN_MAPPING : Role.ITEM);
    }
    page.indent = outer;
  }

  private void flow(YamlNode.Group group) {
    List<YamlNode> children = group.children();
    page.word(group.mapping() ? "{" : "[");
    page.separated = true;
    int outer = page.deepen(true);
    flowDepth++;
    for (int i = 0; i < children.size(); i++) {
      if (i > 0) {
        page.put(",");
      }
      wrap();
      if (group.mapping()) {
        flowKey(children.get(i++));
      }
      node(children.get(i), Role.ITEM);
    }
    flowDepth--;
    page.indent = outer;
    if (canonical && !children.isEmpty()) {
      page.put(",");
      page.align();
    }
    page.put(group.mapping() ? "}" : "]");
  }

  private void flowKey(YamlNode key) {
    if (!canonical && isSimpleKey(key)) {
      node(key, Role.SIMPLE_KEY);
      page.put(":");
    } else {
      page.word("?");
      node(key, Role.ITEM);
      wrap();
      page.word(":");
    }
  }

  private void wrap() {
    if (canonical || page.isFull()) {
      page.align();
    }
  }

  private boolean isSimpleKey(YamlNode key) {
    String anchor = key.anchor();
    String tag = key.tag();
    int length = (anchor == null ? 0 : anchor.length()) + (tag == null ? 0 : shorten(tag).length());
    if (key instanceof YamlNode.Scalar scalar) {
      return !scalar.text().multiline && length + scalar.text().byteLength <= LONGEST_SIMPLE_KEY;
    }
    return length <= LONGEST_SIMPLE_KEY
        && !(key instanceof YamlNode.Group group && !group.children().isEmpty());
  }
}
