package balas.cli;

import balas.ruby.host.Host;
import java.io.Closeable;
import java.io.IOError;
import java.io.IOException;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Parser.ParseContext;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The REPL's line editor. */
final class Prompt implements Closeable {
  private final Terminal terminal;
  private final LineReader reader;

  Prompt(Repl repl, Completion completion, Host host) throws IOException {
    terminal = TerminalBuilder.builder().system(true).provider("ffm").dumb(true).build();
    terminal.handle(Terminal.Signal.INT, signal -> repl.interrupt());
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(
                (text, cursor, purpose) -> {
                  if (purpose == ParseContext.ACCEPT_LINE && !repl.isComplete(text + "\n")) {
                    throw new EOFError(-1, cursor, "the entry goes on");
                  }
                  return new Entry(text, cursor);
                })
            .completer(
                (editor, entry, candidates) -> {
                  for (String name : completion.of(entry.word())) {
                    candidates.add(new Candidate(name, name, null, null, null, null, false));
                  }
                })
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, ".. ")
            .build();
    String home = host.environment().get("HOME");
    if (home != null && host.isFolder(home)) {
      reader.setVariable(LineReader.HISTORY_FILE, home + "/.balas_history");
    }
  }

  /** A whole entry, or null at the end of input. Ctrl-C drops what was typed. */
  @Nullable String read() {
    try {
      return reader.readLine(">> ");
    } catch (UserInterruptException e) {
      return "";
    } catch (EndOfFileException | IOError e) {
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  /** An entry whose one word is the chain of names before the cursor. Nothing in it is quoted. */
  private record Entry(String line, int cursor) implements CompletingParsedLine {
    @Override
    public String word() {
      int start = cursor;
      while (start > 0
          && (Character.isLetterOrDigit(line.charAt(start - 1))
              || "_.:@$".indexOf(line.charAt(start - 1)) >= 0)) {
        start--;
      }
      return line.substring(start, cursor);
    }

    @Override
    public int wordCursor() {
      return word().length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return wordCursor();
    }
  }
}
