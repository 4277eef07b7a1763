package balas.ruby.embed;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;

/**
 * A Java type with its arguments, as far as they are known.
 *
 * @param arguments those of a generic type, or an array's component; none if they are unknown
 */
record JavaType(Class<?> raw, List<JavaType> arguments) {
  static final JavaType ANY = of(Object.class);

  static JavaType of(Class<?> raw) {
    return new JavaType(raw, raw.isArray() ? List.of(of(raw.componentType())) : List.of());
  }

  JavaType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : ANY;
  }

  boolean isAny() {
    return raw == Object.class;
  }

  /** What a type that is written in this one, or in a supertype, means here. */
  JavaType resolve(Type written) {
    return switch (written) {
      case ParameterizedType generic ->
          new JavaType(
              erasure(generic),
              Arrays.stream(generic.getActualTypeArguments()).map(this::resolve).toList());
      case GenericArrayType array -> {
        JavaType component = resolve(array.getGenericComponentType());
        yield new JavaType(component.raw.arrayType(), List.of(component));
      }
      case WildcardType wildcard -> resolve(wildcard.getUpperBounds()[0]);
      case TypeVariable<?> variable -> valueOf(variable);
      default -> of(erasure(written));
    };
  }

  private JavaType valueOf(TypeVariable<?> variable) {
    JavaType value = ANY;
    if (variable.getGenericDeclaration() instanceof Class<?> owner && owner.isAssignableFrom(raw)) {
      value = seenAs(owner).argument(List.of(owner.getTypeParameters()).indexOf(variable));
    }
    return value.isAny() ? of(erasure(variable)) : value;
  }

  private JavaType seenAs(Class<?> supertype) {
    for (Type above : raw.getGenericInterfaces()) {
      if (supertype.isAssignableFrom(erasure(above))) {
        return resolve(above).seenAs(supertype);
      }
    }
    return this;
  }

  private static Class<?> erasure(Type type) {
    return switch (type) {
      case ParameterizedType generic -> erasure(generic.getRawType());
      case TypeVariable<?> variable -> erasure(variable.getBounds()[0]);
      default -> (Class<?>) type;
    };
  }
}
