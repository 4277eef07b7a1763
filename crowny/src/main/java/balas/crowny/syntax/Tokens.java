package balas.crowny.syntax;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The tokens of a whole program, each import replaced by its file's, and a place among them. */
final class Tokens {
  private final List<Token> all = new ArrayList<>();
  private final Set<String> imported = new HashSet<>();
  private final Library library;
  int at;

  Tokens(String file, String text, Library library) {
    this.library = library;
    imported.add(file.substring(file.lastIndexOf('/') + 1));
    Token end = include(file, text);
    all.add(end);
  }

  /** Returns the file's end. */
  private Token include(String file, String text) {
    Lexer lexer = new Lexer(file, text);
    while (true) {
      Token token = lexer.next();
      switch (token.symbol()) {
        case END -> {
          return token;
        }
        case IMPORT -> load(lexer.next(), file.substring(0, file.lastIndexOf('/') + 1));
        default -> all.add(token);
      }
    }
  }

  private void load(Token name, String folder) {
    if (name.symbol() != Symbol.LITERAL || !(name.value() instanceof String)) {
      throw name.error("expected a name in quotes");
    }
    String file = name.text() + ".han";
    if (!imported.add(file)) {
      return;
    }
    for (String place : List.of(folder + "std/", folder, "std/", "")) {
      String text = library.read(place + file);
      if (text != null) {
        include(place + file, text);
        return;
      }
    }
    throw name.error("cannot find " + file);
  }

  Token peek(int ahead) {
    return all.get(Math.min(at + ahead, all.size() - 1));
  }

  boolean sees(int ahead, Symbol symbol) {
    return peek(ahead).symbol() == symbol;
  }

  Token take() {
    Token token = peek(0);
    at++;
    return token;
  }

  boolean accept(Symbol symbol) {
    boolean found = sees(0, symbol);
    at += found ? 1 : 0;
    return found;
  }

  Token expect(Symbol symbol) {
    if (!sees(0, symbol)) {
      throw unexpected(symbol == Symbol.NAME ? "a name" : symbol.spellings.getFirst());
    }
    return take();
  }

  CrownyError unexpected(String wanted) {
    return peek(0).error("expected " + wanted + " but found " + peek(0).text());
  }

  /** Where the last token taken is. */
  Position position() {
    return peek(at == 0 ? 0 : -1).position();
  }
}
