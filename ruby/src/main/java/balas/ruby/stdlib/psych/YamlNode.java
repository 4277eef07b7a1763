package balas.ruby.stdlib.psych;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a document that waits to be written. Its tag is null unless it must be shown. */
sealed interface YamlNode {
  @Nullable String anchor();

  @Nullable String tag();

  record Alias(String anchor) implements YamlNode {
    @Override
    public @Nullable String tag() {
      return null;
    }
  }

  /** {@code plain} and {@code quoted} say in which styles the value needs no tag. */
  record Scalar(
      @Nullable String anchor,
      @Nullable String tag,
      ScalarText text,
      boolean plain,
      boolean quoted,
      Style style)
      implements YamlNode {}

  /** A mapping's keys and values alternate. */
  record Group(
      @Nullable String anchor,
      @Nullable String tag,
      boolean mapping,
      boolean flow,
      List<YamlNode> children)
      implements YamlNode {}
}
