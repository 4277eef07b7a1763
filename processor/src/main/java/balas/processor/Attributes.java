package balas.processor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** The values written in one annotation, read as text, since its class is not on our class path. */
record Attributes(Map<String, Object> values) {
  static final String GENERATED = "@javax.annotation.processing.Generated(\"balas.processor\")\n";

  static Attributes of(Element element, String annotation) {
    Map<String, Object> values = new HashMap<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement().getSimpleName().contentEquals(annotation)) {
        mirror
            .getElementValues()
            .forEach((key, value) -> values.put(key.getSimpleName().toString(), value.getValue()));
      }
    }
    return new Attributes(values);
  }

  String text(String name, String absent) {
    return values.getOrDefault(name, absent).toString();
  }

  List<String> texts(String name) {
    if (values.get(name) instanceof List<?> list) {
      return list.stream().map(item -> ((AnnotationValue) item).getValue().toString()).toList();
    }
    return List.of(text(name, ""));
  }

  List<Integer> numbers(String name) {
    return texts(name).stream().map(Integer::valueOf).toList();
  }
}
