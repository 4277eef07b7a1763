package balas.cli;

import static balas.ruby.literal.Nil.NIL;

import balas.crowny.Crowny;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.Rationing;
import balas.ruby.boot.Program;
import balas.ruby.host.OsString;
import balas.ruby.parse.StringLiterals;
import balas.ruby.runtime.RuntimeOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the options ask for, gathered from RUBYOPT, the command line and the script's #! line. */
final class Settings {
  final Program program = new Program();
  final List<String> codeLines = new ArrayList<>();
  final List<String> folders = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  /** Not an EnumSet, whose reflection costs a start-up over a millisecond. */
  final Set<Flag> given = new HashSet<>();

  @Nullable String report;

  private final Map<Feature, Boolean> features = new HashMap<>();
  private final Set<String> dumps = new HashSet<>();
  private int jitThreshold = JitOptions.DEFAULT_THRESHOLD;
  private Choice backend = Choice.AUTO;
  private boolean onStack;
  private OptionalLong stressSeed = OptionalLong.empty();
  private @Nullable String external;
  private @Nullable String internal;

  /** Later lists override earlier ones, and their folders and libraries come first. */
  void apply(List<Words.Option> options) {
    int earlierFolders = program.loadPath.size();
    int earlierLibraries = program.requires.size();
    external = null;
    internal = null;
    for (Words.Option option : options) {
      given.add(option.flag());
      apply(option, option.value());
    }
    Collections.rotate(program.loadPath, -earlierFolders);
    Collections.rotate(program.requires, -earlierLibraries);
    program.externalEncoding = external != null ? external : program.externalEncoding;
    program.internalEncoding = internal != null ? internal : program.internalEncoding;
  }

  boolean isOn(Feature feature) {
    return features.getOrDefault(feature, true);
  }

  Crowny.Options crownyOptions(Map<String, String> environment) {
    return new Crowny.Options(
        onStack, dumps.contains("bytecode"), runtimeOptions(environment).jit());
  }

  private BackendOptions backendOptions(Map<String, String> environment) {
    Set<Choice> dumped = new HashSet<>();
    for (Choice choice : Choice.values()) {
      if (dumps.contains(choice == Choice.MACHINE ? "asm" : choice.toString())) {
        dumped.add(choice);
      }
    }
    String compiler = environment.getOrDefault("CC", "");
    return new BackendOptions(
        backend, dumped, compiler.isEmpty() ? BackendOptions.DEFAULT.compiler() : compiler);
  }

  RuntimeOptions runtimeOptions(Map<String, String> environment) {
    JitOptions jit =
        new JitOptions(
            isOn(Feature.JIT),
            stressSeed.isPresent() && !given.contains(Flag.JIT_THRESHOLD)
                ? JitOptions.STRESS_THRESHOLD
                : jitThreshold,
            stressSeed.isPresent() || given.contains(Flag.JIT_SYNC),
            given.contains(Flag.JIT_STATS),
            dumps.contains("ir"),
            stressSeed,
            Rationing.NONE,
            backendOptions(environment));
    Boolean frozen = features.get(Feature.FROZEN_STRING_LITERAL);
    StringLiterals literals =
        frozen == null
            ? StringLiterals.UNSPECIFIED
            : frozen ? StringLiterals.FROZEN : StringLiterals.MUTABLE;
    return new RuntimeOptions(jit, dumps.contains("bytecode"), literals);
  }

  private void apply(Words.Option option, String value) {
    switch (option.flag()) {
      case EVALUATE -> {
        codeLines.add(value);
        program.letters += "e";
      }
      case INCLUDE -> Collections.addAll(program.loadPath, value.split(":", -1));
      case REQUIRE -> program.requires.add(value);
      case CHECK -> program.checkOnly = true;
      case LOOP -> program.letters += "n";
      case PRINT_LOOP -> program.letters += "np";
      case SPLIT -> program.letters += "a";
      case FIELD_SEPARATOR -> program.fieldPattern = value.isEmpty() ? null : value;
      case CHOMP -> {
        program.letters += "l";
        program.globals.put("$\\", program.globals.getOrDefault("$/", "\n"));
      }
      case RECORD_SEPARATOR -> program.globals.put("$/", recordSeparator(value));
      case IN_PLACE -> program.globals.put("$-i", value);
      case EMBEDDED -> {
        program.letters += "x";
        if (!value.isEmpty()) {
          folders.add(value);
        }
      }
      case FOLDER -> folders.add(value);
      case WARN, VERBOSE, VERSION_VERBOSE -> setWarnings("2");
      case WARNING_LEVEL -> setWarnings(value);
      case DEBUG -> {
        program.globals.put("$DEBUG", true);
        program.globals.put("$VERBOSE", true);
      }
      case BACKTRACE_LIMIT -> program.backtraceLimit = number(option, -1);
      case ENCODING -> setEncodings(option);
      case EXTERNAL_ENCODING -> external = once("default_external", external, value);
      case INTERNAL_ENCODING -> internal = once("default_internal", internal, value);
      case INTERNAL_UTF8 -> internal = once("default_internal", internal, "UTF-8");
      case KANJI_CODE -> setKanjiCode(value);
      case ENABLE, DISABLE -> setFeatures(option);
      case JIT ->
          features.put(Feature.JIT, value.isEmpty() || choice(option, "on", "off").equals("on"));
      case JIT_THRESHOLD -> jitThreshold = number(option, 1);
      case JIT_STRESS -> stressSeed = OptionalLong.of(value.isEmpty() ? 0 : number(option, 0));
      case JIT_REPORT -> report = value;
      case DUMP -> dumps.add(choice(option, "bytecode", "ir", "jvm", "asm", "c"));
      case JIT_BACKEND ->
          backend =
              Choice.valueOf(
                  choice(option, "auto", "jvm", "machine", "c").toUpperCase(Locale.ROOT));
      case VM -> onStack = choice(option, "register", "stack").equals("stack");
      case SWITCHES, SEARCH, JIT_SYNC, JIT_STATS, VERSION, COPYRIGHT, HELP -> {
        // That these were given says all.
      }
    }
  }

  /** Zero means paragraphs, and a number that is no byte means the whole input. */
  private static Object recordSeparator(String octal) {
    int code = Integer.parseInt("0" + octal, 8);
    if (code > 0xff) {
      return NIL;
    }
    return code == 0 && !octal.isEmpty() ? "" : OsString.decode(new byte[] {(byte) code}, 0, 1);
  }

  private void setWarnings(String level) {
    if (level.startsWith(":")) {
      boolean off = level.startsWith(":no-");
      program.warningCategories.put(level.substring(off ? ":no-".length() : 1), !off);
      return;
    }
    boolean all = !level.equals("0") && !level.equals("1");
    program.globals.put("$VERBOSE", level.equals("0") ? NIL : all);
    program.warningCategories.put("deprecated", all);
    program.warningCategories.put("experimental", !level.equals("0"));
  }

  private void setEncodings(Words.Option option) {
    String[] names = option.value().split(":", 3);
    if (names.length == 3 && !names[2].isEmpty()) {
      throw new UsageError("extra argument for " + option.spelling() + ": " + names[2]);
    }
    if (!names[0].isEmpty()) {
      external = once("default_external", external, names[0]);
    }
    if (names.length > 1 && !names[1].isEmpty()) {
      internal = once("default_internal", internal, names[1]);
    }
  }

  private static String once(String setting, @Nullable String earlier, String name) {
    if (earlier != null && !earlier.equalsIgnoreCase(name)) {
      throw new UsageError(setting + " already set to " + earlier);
    }
    return name;
  }

  private void setKanjiCode(String letter) {
    String name =
        switch (letter.toLowerCase(Locale.ROOT)) {
          case "e" -> "EUC-JP";
          case "s" -> "Windows-31J";
          case "u" -> "UTF-8";
          case "a", "n" -> "ASCII-8BIT";
          default -> null;
        };
    if (name != null) {
      program.sourceEncoding = name;
      program.externalEncoding = name;
    }
  }

  private void setFeatures(Words.Option option) {
    for (String name : option.value().split(",", -1)) {
      List<Feature> named = Feature.named(name);
      if (named.isEmpty()) {
        warnings.add("unknown argument for " + option.spelling() + ": '" + name + "'");
      }
      for (Feature feature : named) {
        features.put(feature, option.flag() == Flag.ENABLE);
      }
    }
  }

  private static int number(Words.Option option, int least) {
    try {
      int number = Integer.parseInt(option.value());
      if (number >= least) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Reported below, as one that is too small is.
    }
    throw new UsageError(
        option.spelling()
            + " takes a whole number from "
            + least
            + " up, not '"
            + option.value()
            + "'");
  }

  private static String choice(Words.Option option, String... choices) {
    if (!List.of(choices).contains(option.value())) {
      throw new UsageError(
          option.spelling()
              + " takes "
              + String.join(" or ", choices)
              + ", not '"
              + option.value()
              + "'");
    }
    return option.value();
  }
}
