package balas.bench.timing;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** An SVG picture on a white ground. */
final class Drawing {
  private final StringBuilder svg = new StringBuilder();

  Drawing(int width, int height) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
        width, height);
    box(0, 0, width, height, "white");
  }

  void box(double x, double y, double width, double height, String colour) {
    add(
        "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>",
        x, y, width, height, colour);
  }

  /** {@code anchor} is start, middle or end. The text is not escaped. */
  void text(double x, double y, String anchor, String colour, String text) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>", x, y, anchor, colour, text);
  }

  /** Through x and y coordinates in turn. */
  void line(String colour, double width, double... points) {
    String list =
        Arrays.stream(points)
            .mapToObj(value -> String.format(Locale.ROOT, "%.1f", value))
            .collect(Collectors.joining(" "));
    add("<polyline points='%s' fill='none' stroke='%s' stroke-width='%.1f'/>", list, colour, width);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }

  @Override
  public String toString() {
    return svg + "</svg>\n";
  }
}
