package balas.cli;

import java.util.List;
import java.util.Locale;

/** What {@code --enable} and {@code --disable} name. */
enum Feature {
  GEMS,
  DID_YOU_MEAN,
  ERROR_HIGHLIGHT,
  SYNTAX_SUGGEST,
  RUBYOPT,
  FROZEN_STRING_LITERAL,
  JIT;

  /** Scripts often disable the error helpers that CRuby preloads, and Balas lacks these two. */
  boolean exists() {
    return this != ERROR_HIGHLIGHT && this != SYNTAX_SUGGEST;
  }

  /** The start of a name will do, and dashes stand for underscores. */
  static List<Feature> named(String name) {
    String wanted = name.toUpperCase(Locale.ROOT).replace('-', '_');
    if (wanted.equals("ALL")) {
      return List.of(values());
    } else if (wanted.equals("YJIT") || wanted.equals("ZJIT")) {
      return List.of(JIT);
    }
    for (Feature feature : values()) {
      if (!wanted.isEmpty() && feature.name().startsWith(wanted)) {
        return List.of(feature);
      }
    }
    return List.of();
  }
}
