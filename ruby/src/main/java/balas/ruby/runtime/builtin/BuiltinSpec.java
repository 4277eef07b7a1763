package balas.ruby.runtime.builtin;

import java.util.List;

/**
 * The declaration of a builtin, shared by all runtimes.
 *
 * @param owner the path of its module, with a trailing "." for singleton methods
 * @param maximum the most arguments it takes, or -1
 * @param direct whether it takes at most three arguments, and no keywords or rest
 */
public record BuiltinSpec(
    String owner,
    Class<?> holder,
    String javaName,
    List<String> names,
    int minimum,
    int maximum,
    boolean direct,
    boolean takesBlock,
    int needs,
    Effect effect,
    Intrinsic intrinsic) {}
