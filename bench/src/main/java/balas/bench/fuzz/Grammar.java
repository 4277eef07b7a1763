package balas.bench.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes random text from rules.
 *
 * <p>A rule is {@code name:} and then its choices, each of which may go on over further lines. A
 * choice starts with {@code =} if it is always on offer, or with {@code -} if it is withheld once
 * the text is deep or long. Each seed also drops some of the latter for good, so that programs
 * differ in character. A weight may follow the mark, and {@code ?flag} makes a choice depend on a
 * flag. In the text, {@code <name>} expands a rule, {@code <name+on-off>} does so with flags
 * changed, {@code <#>} is a number that is unique to the choice, and {@code <>} is nothing.
 */
final class Grammar {
  private static final Pattern CHOICE = Pattern.compile("  ([=-])(\\d*) (?:\\?(\\w+) )?(.*)");
  private static final Pattern HOLE = Pattern.compile("<(#|[a-z_]*)((?:[+-][a-z]+)*)>");
  private static final Pattern FLAG = Pattern.compile("([+-])([a-z]+)");
  private static final String CONTINUATION = "    ";
  private static final int MAX_EXPANSIONS = 2500;

  private record Choice(boolean basic, int weight, @Nullable String flag, List<String> lines) {}

  private final Map<String, List<Choice>> rules = new LinkedHashMap<>();

  Grammar(List<String> lines) {
    List<Choice> rule = new ArrayList<>();
    for (String line : lines) {
      Matcher choice = CHOICE.matcher(line);
      if (choice.matches()) {
        rule.add(
            new Choice(
                choice.group(1).equals("="),
                choice.group(2).isEmpty() ? 1 : Integer.parseInt(choice.group(2)),
                choice.group(3),
                new ArrayList<>(List.of(choice.group(4)))));
      } else if (line.startsWith(CONTINUATION)) {
        rule.getLast().lines().add(line.substring(CONTINUATION.length()));
      } else if (line.matches("\\w+:")) {
        rule = new ArrayList<>();
        rules.put(line.replace(":", ""), rule);
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        throw new IllegalArgumentException("not part of a rule: " + line);
      }
    }
  }

  String generate(String rule, long seed) {
    return new Expansion(new SplittableRandom(seed)).expand(rule, Set.of(), 0) + "\n";
  }

  private final class Expansion {
    private final SplittableRandom random;
    private final Set<Choice> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
    private final int maxDepth;
    private int count;

    Expansion(SplittableRandom random) {
      this.random = random;
      this.maxDepth = random.nextInt(3, 8);
      double share = random.nextDouble(0.1, 0.8);
      rules.values().stream()
          .flatMap(List::stream)
          .filter(choice -> !choice.basic() && random.nextDouble() < share)
          .forEach(dropped::add);
    }

    String expand(String name, Set<String> flags, int depth) {
      String number = String.valueOf(++count);
      List<String> lines = new ArrayList<>();
      Choice choice = choose(name, flags, depth < maxDepth && count < MAX_EXPANSIONS);
      int below = choice.basic() ? depth : depth + 1;
      for (String line : choice.lines()) {
        String margin = line.substring(0, line.length() - line.stripLeading().length());
        lines.add(
            HOLE.matcher(line)
                .replaceAll(
                    hole ->
                        Matcher.quoteReplacement(
                            switch (hole.group(1)) {
                              case "" -> "";
                              case "#" -> number;
                              default ->
                                  expand(hole.group(1), changed(flags, hole.group(2)), below)
                                      .replace("\n", "\n" + margin);
                            })));
      }
      return String.join("\n", lines);
    }

    private Choice choose(String name, Set<String> flags, boolean mayGrow) {
      List<Choice> tickets = new ArrayList<>();
      for (Choice choice : Objects.requireNonNull(rules.get(name), name)) {
        if ((choice.basic() || (mayGrow && !dropped.contains(choice)))
            && (choice.flag() == null || flags.contains(choice.flag()))) {
          tickets.addAll(Collections.nCopies(choice.weight(), choice));
        }
      }
      return tickets.get(random.nextInt(tickets.size()));
    }
  }

  private static Set<String> changed(Set<String> flags, String changes) {
    Set<String> result = new HashSet<>(flags);
    for (Matcher change = FLAG.matcher(changes); change.find(); ) {
      if (change.group(1).equals("+")) {
        result.add(change.group(2));
      } else {
        result.remove(change.group(2));
      }
    }
    return result;
  }
}
