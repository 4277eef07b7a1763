package balas.ruby.boot;

import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.core.common.Paths;
import balas.ruby.core.exception.ErrorHint;
import balas.ruby.core.exception.ExceptionSettings;
import balas.ruby.core.io.LineEditing;
import balas.ruby.core.kernel.Features;
import balas.ruby.core.kernel.Release;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.GlobalVariable;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import balas.ruby.stdlib.StandardLibrary;
import balas.ruby.stdlib.adapters.Adapters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Brings a booted runtime to the point where a program's first line can run. */
record Startup(Context ctx, Program program) {
  TranslatedSource prepare() {
    ctx.runtime.globals.get("$0").value = text(Release.ENGINE); // Whom early errors come from.
    setEncodings();
    setArguments();
    setGlobals();
    ExceptionSettings settings = ExceptionSettings.of(ctx.runtime);
    settings.backtraceLimit = program.backtraceLimit;
    for (Map.Entry<String, Boolean> category : program.warningCategories.entrySet()) {
      if (settings.warningCategories.replace(category.getKey(), category.getValue()) == null) {
        Warnings.warnAt(ctx, null, "unknown warning category: '" + category.getKey() + "'");
      }
    }
    if (has('n')) {
      LineEditing.define(ctx.runtime);
    }
    extendLoadPath();
    for (Map.Entry<String, Library> library : program.libraries.entrySet()) {
      StandardLibrary.offer(ctx.runtime, library.getKey(), library.getValue());
    }
    if (!program.gems) {
      StandardLibrary.disableGems(ctx.runtime);
    } else {
      for (ErrorHint hint : ErrorHint.values()) {
        if (program.hints.contains(hint) && !program.checkOnly) {
          settings.awaitedHints.add(hint);
        } else {
          ctx.classes.object.constants.remove(RubySymbol.of(hint.module));
        }
      }
    }
    for (String library : program.requires) {
      ctx.send(ctx.runtime.mainObject, "require", text(library));
    }
    ParseOptions options =
        new ParseOptions(
            ParseOptions.Kind.MAIN, program.sourceEncoding, List.of(), program.letters);
    TranslatedSource script = ctx.runtime.evaluator.load(ctx, adapted(program.script), options);
    if (script.dataOffset() >= 0 && !has('e')) {
      ctx.classes.object.constants.set("DATA", openData(script));
    }
    return script;
  }

  private void setEncodings() {
    if (program.externalEncoding != null) {
      ctx.send(ctx.constant("Encoding"), "default_external=", text(program.externalEncoding));
    }
    if (program.internalEncoding != null) {
      ctx.send(ctx.constant("Encoding"), "default_internal=", text(program.internalEncoding));
    }
  }

  private void setArguments() {
    ctx.runtime.globals.get("$0").value = text(program.script.path());
    for (String argument : program.arguments) {
      ctx.send(ctx.constant("ARGV"), "<<", text(argument));
    }
  }

  /** Runs while deprecation warnings are still off, since some of these would draw one. */
  private void setGlobals() {
    for (Map.Entry<String, Object> global : program.globals.entrySet()) {
      assign(
          global.getKey(),
          global.getValue() instanceof String value ? text(value) : global.getValue());
    }
    if (program.fieldPattern != null) {
      assign("$;", ctx.send(ctx.constant("Regexp"), "new", text(program.fieldPattern)));
    }
    for (char letter : "alp".toCharArray()) {
      ctx.runtime.globals.get("$-" + letter).define(has(letter), GlobalVariable.READ_ONLY);
    }
  }

  /** The program's folders are made absolute, and those of RUBYLIB follow as they are. */
  private void extendLoadPath() {
    List<Object> folders = new ArrayList<>();
    for (String folder : program.loadPath) {
      if (!folder.isEmpty()) {
        folders.add(ctx.send(ctx.constant("File"), "expand_path", text(folder)));
      }
    }
    for (String folder :
        ctx.runtime.host.environment().getOrDefault("RUBYLIB", "").split(":", -1)) {
      if (!folder.isEmpty()) {
        folders.add(text(folder));
      }
    }
    if (!folders.isEmpty()) {
      ctx.send(Features.of(ctx.runtime).loadPath.entries, "unshift", folders.toArray());
    }
  }

  private void assign(String name, Object value) {
    ctx.runtime.globals.get(name).set(ctx, null, RubySymbol.of(name), value);
  }

  /** A script on standard input was read only as far as its end marker. */
  private Object openData(TranslatedSource script) {
    Object data = ctx.constant("STDIN");
    if (!script.source().path().equals("-")) {
      data = ctx.send(ctx.constant("File"), "new", text(script.source().path()));
      ctx.send(data, "seek", (long) script.dataOffset());
    }
    ctx.send(data, "set_encoding", text(script.code().origin.encoding().toString()));
    return data;
  }

  private boolean has(char letter) {
    return program.letters.indexOf(letter) >= 0;
  }

  private RubyString text(String text) {
    return Paths.toRuby(ctx, text, Encodings.defaultExternal(ctx));
  }

  /** RubyGems runs an extension's configuration from its folder. */
  private Source adapted(Source script) {
    String path =
        script.path().equals("extconf.rb")
            ? ctx.runtime.host.workingFolder() + "/extconf.rb"
            : script.path();
    return new Source(script.path(), Adapters.adapt(path, script.bytes()), script.firstLine());
  }
}
