package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyException;

/**
 * The libraries that add to {@code detailed_message}. CRuby loads them at start-up. Here each waits
 * until its module is named, or an error of a kind that it explains is described.
 */
public enum ErrorHint {
  ERROR_HIGHLIGHT("ErrorHighlight", "error_highlight"),
  DID_YOU_MEAN("DidYouMean", "did_you_mean"),
  SYNTAX_SUGGEST("SyntaxSuggest", "syntax_suggest");

  public final String module;
  public final String feature;

  ErrorHint(String module, String feature) {
    this.module = module;
    this.feature = feature;
  }

  /** Whether any library was loaded. */
  static boolean loadFor(Context ctx, RubyException exception) {
    boolean loaded = false;
    for (ErrorHint hint : values()) {
      if (hint.explains(ctx, exception)
          && ExceptionSettings.of(ctx.runtime).awaitedHints.remove(hint)) {
        loaded |= hint.load(ctx);
      }
    }
    return loaded;
  }

  private boolean load(Context ctx) {
    Object current = ctx.currentException;
    try {
      ctx.constant(module);
      return true;
    } catch (RaiseException unavailable) {
      // The error is still to be described, if without a hint.
      ctx.currentException = current;
      return false;
    }
  }

  private boolean explains(Context ctx, RubyException exception) {
    return switch (this) {
      case ERROR_HIGHLIGHT ->
          isAny(
              ctx,
              exception,
              ErrorClass.NAME_ERROR,
              ErrorClass.TYPE_ERROR,
              ErrorClass.ARGUMENT_ERROR);
      case DID_YOU_MEAN ->
          isAny(
              ctx,
              exception,
              ErrorClass.NAME_ERROR,
              ErrorClass.KEY_ERROR,
              ErrorClass.LOAD_ERROR,
              ErrorClass.NO_MATCHING_PATTERN_KEY_ERROR);
      case SYNTAX_SUGGEST -> isAny(ctx, exception, ErrorClass.SYNTAX_ERROR);
    };
  }

  private static boolean isAny(Context ctx, RubyException exception, ErrorClass... kinds) {
    for (ErrorClass kind : kinds) {
      if (ctx.isA(exception, ctx.classes.error(kind))) {
        return true;
      }
    }
    return false;
  }
}
