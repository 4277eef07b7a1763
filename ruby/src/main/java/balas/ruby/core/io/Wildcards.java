package balas.ruby.core.io;

import balas.ruby.runtime.LongWork;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shell patterns: {@code *}, {@code ?}, brackets and braces. */
final class Wildcards {
  static final int NOESCAPE = 1;
  static final int PATHNAME = 2;
  static final int DOTMATCH = 4;
  static final int CASEFOLD = 8;
  static final int EXTGLOB = 16;

  private static final int NO_MATCH = -1;

  private Wildcards() {}

  static List<String> expandBraces(String pattern, int flags) {
    LongWork.checkStop();
    List<Integer> marks = new ArrayList<>();
    int depth = 0;
    for (int at = 0; at < pattern.length(); at++) {
      char next = pattern.charAt(at);
      if (next == '\\' && (flags & NOESCAPE) == 0) {
        at++;
      } else if ((next == '{' && depth++ == 0) || (next == ',' && depth == 1)) {
        marks.add(at);
      } else if (next == '}' && depth > 0 && --depth == 0) {
        marks.add(at);
        List<String> choices = new ArrayList<>();
        for (int i = 1; i < marks.size(); i++) {
          String choice = pattern.substring(marks.get(i - 1) + 1, marks.get(i));
          choices.addAll(
              expandBraces(
                  pattern.substring(0, marks.getFirst()) + choice + pattern.substring(at + 1),
                  flags));
        }
        return choices;
      }
    }
    return depth > 0 ? List.of() : List.of(pattern);
  }

  /** The name that a pattern spells, or null if it has wildcards. */
  static @Nullable String literal(String pattern, int flags) {
    StringBuilder name = new StringBuilder();
    for (int at = 0; at < pattern.length(); at++) {
      if ("*?[".indexOf(pattern.charAt(at)) >= 0) {
        return null;
      } else if (at == pattern.length() - 1
          && pattern.charAt(at) == '\\'
          && (flags & NOESCAPE) == 0) {
        break;
      }
      at = unescape(pattern, at, flags);
      name.append(pattern.charAt(at));
    }
    return name.toString();
  }

  static boolean matches(String pattern, String name, int flags) {
    return (flags & PATHNAME) == 0
        ? matchesName(pattern, name, flags)
        : matchesPath(pattern.split("/", -1), name.split("/", -1), flags);
  }

  private static boolean matchesPath(String[] patterns, String[] names, int flags) {
    int retryPattern = NO_MATCH;
    int retryName = 0;
    for (int p = 0, n = 0; p < patterns.length || n < names.length; ) {
      if (p < patterns.length - 1 && patterns[p].equals("**")) {
        retryPattern = ++p;
        retryName = n;
      } else if (p < patterns.length
          && n < names.length
          && matchesName(patterns[p], names[n], flags)) {
        p++;
        n++;
      } else if (retryPattern != NO_MATCH
          && retryName < names.length - 1
          && !isHidden(names[retryName], flags)) {
        p = retryPattern;
        n = ++retryName;
      } else {
        return false;
      }
    }
    return true;
  }

  static boolean isHidden(String name, int flags) {
    return (flags & DOTMATCH) == 0 && name.startsWith(".");
  }

  /** Only the latest star is ever retried, which keeps the time quadratic at worst. */
  static boolean matchesName(String pattern, String name, int flags) {
    if (isHidden(name, flags) && !pattern.startsWith(".", unescape(pattern, 0, flags))) {
      return false;
    }
    int retryPattern = NO_MATCH;
    int retryName = 0;
    for (int p = 0, n = 0; p < pattern.length() || n < name.length(); ) {
      if (pattern.startsWith("*", p)) {
        retryPattern = ++p;
        retryName = n;
        continue;
      }
      int next =
          p < pattern.length() && n < name.length()
              ? matchOne(pattern, p, name.codePointAt(n), flags)
              : NO_MATCH;
      if (next != NO_MATCH) {
        p = next;
        n = name.offsetByCodePoints(n, 1);
      } else if (retryPattern != NO_MATCH && retryName < name.length()) {
        p = retryPattern;
        n = retryName = name.offsetByCodePoints(retryName, 1);
      } else {
        return false;
      }
    }
    return true;
  }

  /** Where the pattern goes on after matching one character. */
  private static int matchOne(String pattern, int start, int character, int flags) {
    if (pattern.charAt(start) == '?') {
      return start + 1;
    } else if (pattern.charAt(start) == '[') {
      return matchBrackets(pattern, start + 1, character, flags);
    }
    int at = unescape(pattern, start, flags);
    int expected = pattern.codePointAt(at);
    return isWithin(character, expected, expected, flags)
        ? pattern.offsetByCodePoints(at, 1)
        : NO_MATCH;
  }

  private static int matchBrackets(String pattern, int start, int character, int flags) {
    boolean negated = pattern.startsWith("!", start) || pattern.startsWith("^", start);
    boolean found = false;
    for (int at = negated ? start + 1 : start;
        at < pattern.length();
        at = pattern.offsetByCodePoints(at, 1)) {
      if (pattern.charAt(at) == ']') {
        return found != negated ? at + 1 : NO_MATCH;
      }
      at = unescape(pattern, at, flags);
      int low = pattern.codePointAt(at);
      int dash = at + Character.charCount(low);
      if (dash + 1 < pattern.length()
          && pattern.charAt(dash) == '-'
          && pattern.charAt(dash + 1) != ']') {
        at = unescape(pattern, dash + 1, flags);
      }
      int high = pattern.codePointAt(at);
      found |= character == low || character == high || isWithin(character, low, high, flags);
    }
    return NO_MATCH;
  }

  private static boolean isWithin(int character, int low, int high, int flags) {
    int folded = Character.toUpperCase(character);
    return (low <= character && character <= high)
        || ((flags & CASEFOLD) != 0
            && Character.toUpperCase(low) <= folded
            && folded <= Character.toUpperCase(high));
  }

  private static int unescape(String pattern, int at, int flags) {
    return (flags & NOESCAPE) == 0 && at + 1 < pattern.length() && pattern.charAt(at) == '\\'
        ? at + 1
        : at;
  }
}
