package balas.cli;

import java.util.ArrayList;
import java.util.List;

/** A list of words, cut into the options at its start and the operands after them. */
final class Words {
  /** An option as it was given. Its value is empty if it had none. */
  record Option(Flag flag, String spelling, String value) {}

  final List<Option> options = new ArrayList<>();
  final List<String> operands;

  private final List<String> words;
  private int next;

  Words(List<String> words) {
    this.words = words;
    while (next < words.size() && words.get(next).startsWith("-") && !words.get(next).equals("-")) {
      String word = words.get(next++);
      if (word.equals("--")) {
        break;
      } else if (word.startsWith("--")) {
        readLong(word);
      } else {
        readLetters(word);
      }
    }
    operands = words.subList(next, words.size());
  }

  /** The words of RUBYOPT or of a #! line. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    for (String word :
        line.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ').split(" ", -1)) {
      if (!word.isEmpty()) {
        words.add(word);
      }
    }
    return words;
  }

  private void readLong(String word) {
    if (word.startsWith("--yjit-") || word.startsWith("--zjit-")) {
      word = "--jit"; // The tuning of CRuby's compilers means nothing to ours.
    }
    int end = word.contains("=") ? word.indexOf('=') : word.length();
    Flag flag = Flag.spelled(word.substring(0, end));
    if (flag == null && word.indexOf('-', 2) > 0) {
      end = word.indexOf('-', 2);
      flag = Flag.spelled(word.substring(0, end));
      flag = flag != null && flag.value == Flag.Value.FEATURES ? flag : null;
    }
    if (flag == null || (flag.value == Flag.Value.NONE && end < word.length())) {
      throw invalid(word);
    }
    String spelling = word.substring(0, end);
    String value = end < word.length() ? word.substring(end + 1) : "";
    if (end == word.length()
        && (flag.value == Flag.Value.REQUIRED || flag.value == Flag.Value.FEATURES)) {
      value = nextWord(flag, spelling);
    }
    options.add(new Option(flag, spelling, value));
  }

  private void readLetters(String word) {
    int at = 1;
    while (at < word.length()) {
      String spelling = "-" + word.charAt(at++);
      Flag flag = Flag.spelled(spelling);
      if (flag == null) {
        throw invalid(spelling);
      }
      String value = word.substring(at, at + valueLength(flag, word.substring(at)));
      at += value.length();
      if (value.isEmpty() && flag.value == Flag.Value.REQUIRED) {
        value = nextWord(flag, spelling);
      }
      options.add(new Option(flag, spelling, value));
    }
  }

  private static int valueLength(Flag flag, String rest) {
    return switch (flag.value) {
      case NONE -> 0;
      case REQUIRED, ATTACHED, FEATURES -> rest.length();
      case OCTAL -> octalDigits(rest, 3);
      case LEVEL -> rest.startsWith(":") ? rest.length() : octalDigits(rest, 1);
      case LETTER -> Math.min(1, rest.length());
    };
  }

  private static int octalDigits(String text, int most) {
    int count = 0;
    while (count < Math.min(most, text.length()) && Character.digit(text.charAt(count), 8) >= 0) {
      count++;
    }
    return count;
  }

  private String nextWord(Flag flag, String spelling) {
    if (next == words.size()) {
      throw new UsageError(
          (flag == Flag.EVALUATE ? "no code specified for " : "missing argument for ") + spelling);
    }
    return words.get(next++);
  }

  private static UsageError invalid(String option) {
    return new UsageError("invalid option " + option + "  (-h will show valid options)");
  }
}
