package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Probe;
import balas.ruby.literal.EncodingNames;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParsedSource;
import java.util.Set;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** What all the bodies of one file or eval share. */
record SourceFile(
    ParsedSource parsed,
    Encoding encoding,
    boolean core,
    @Nullable ProbePlan probes,
    @Nullable Provenance watcher) {
  static SourceFile of(ParsedSource parsed, boolean core, @Nullable Provenance watcher) {
    return new SourceFile(parsed, EncodingNames.find(parsed.encodingName()), core, null, watcher);
  }

  SourceFile probedFor(Set<Probe.Target> targets) {
    return targets.isEmpty()
        ? this
        : new SourceFile(parsed, encoding, core, new ProbePlan(this, targets), watcher);
  }

  String path() {
    return parsed.source().path();
  }

  int lineOf(int offset) {
    return parsed.lines().line(offset);
  }

  /** In bytes. */
  int columnOf(int offset) {
    byte[] text = parsed.source().bytes();
    int start = Math.min(offset, text.length);
    while (start > 0 && text[start - 1] != '\n') {
      start--;
    }
    return offset - start;
  }

  RubySymbol symbol(byte[] name) {
    return RubySymbol.of(name, encoding);
  }

  /** Where a method's name stands after its receiver: past blanks, comments and the dot. */
  int messageOffset(int receiverEnd, int callEnd) {
    byte[] text = parsed.source().bytes();
    int offset = receiverEnd;
    boolean comment = false;
    for (; offset < Math.min(callEnd - 1, text.length); offset++) {
      comment = text[offset] == '#' || (comment && text[offset] != '\n');
      if (!comment && " \t\r\n\\.".indexOf(text[offset]) < 0) {
        break;
      }
    }
    return offset;
  }
}
