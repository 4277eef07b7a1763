package balas.cli;

import balas.ruby.core.exception.ErrorHint;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What {@code --enable} and {@code --disable} name. */
enum Feature {
  GEMS(null),
  DID_YOU_MEAN(ErrorHint.DID_YOU_MEAN),
  ERROR_HIGHLIGHT(ErrorHint.ERROR_HIGHLIGHT),
  SYNTAX_SUGGEST(ErrorHint.SYNTAX_SUGGEST),
  RUBYOPT(null),
  FROZEN_STRING_LITERAL(null),
  JIT(null);

  final @Nullable ErrorHint hint;

  Feature(@Nullable ErrorHint hint) {
    this.hint = hint;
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
