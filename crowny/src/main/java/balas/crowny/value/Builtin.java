package balas.crowny.value;

import static balas.crowny.value.Values.print;
import static balas.crowny.value.Values.toFloat;
import static balas.crowny.value.Values.toInteger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions that {@code __내장__} reaches by number, and any program by name. */
public enum Builtin {
  ROUND(0, 1, "반올림"),
  FLOOR(1, 1, "바닥"),
  CEIL(2, 1, "천장"),
  SIN(3, 1, "사인"),
  COS(4, 1, "코사인"),
  TAN(5, 1, "탄젠트"),
  SQRT(6, 1, "제곱근"),
  ABS(7, 1, "절대값"),
  LN(8, 1, "자연로그"),
  LOG10(9, 1, "상용로그"),
  SECONDS(10, 0, "초"),
  MILLISECONDS(11, 0, "밀리초"),
  TYPE_NAME(15, 1, "타입이름"),
  IS_INTEGER(16, 1, "정수인가"),
  IS_FLOAT(17, 1, "실수인가"),
  IS_STRING(18, 1, "문자열인가"),
  IS_ARRAY(19, 1, "배열인가"),
  LENGTH(30, 1, "글자수"),
  UPPER(31, 1, "대문자"),
  LOWER(32, 1, "소문자"),
  TRIM(33, 1, "공백제거"),
  REVERSE_STRING(34, 1, "문자열뒤집기"),
  SPLIT(35, 2, "나누기"),
  JOIN(36, 2, "합치기"),
  CONTAINS(37, 2, "포함"),
  STARTS_WITH(38, 2, "시작확인"),
  REPLACE(39, 3, "교체"),
  SORT(40, 1, "배열정렬"),
  REVERSE(41, 1, "배열뒤집기"),
  UNIQUE(42, 1, "유일값"),
  FLATTEN(43, 1, "평탄화"),
  SUM(44, 1, "합계"),
  TO_INTEGER(50, 1, "정수로"),
  TO_FLOAT(51, 1, "실수로"),
  TO_STRING(52, 1, "문자열로"),
  TO_TRIT(53, 1, "트릿으로"),
  RANDOM(60, 0, "랜덤"),
  BIT_AND(70, 2, "비트곱"),
  BIT_OR(71, 2, "비트합"),
  BIT_XOR(72, 2, "비트배타"),
  BIT_NOT(73, 1, "비트반전"),
  SHIFT_LEFT(74, 2, "왼밀"),
  SHIFT_RIGHT(75, 2, "오밀"),
  BYTE(76, 2, "바이트"),
  INPUT(-1, 0, "입력");

  public final int number;
  public final int arity;
  private final String koreanName;

  Builtin(int number, int arity, String koreanName) {
    this.number = number;
    this.arity = arity;
    this.koreanName = koreanName;
  }

  public static Optional<Builtin> numbered(long number) {
    return Arrays.stream(values()).filter(each -> each.number == number).findFirst();
  }

  /** By its Korean name, or its constant's in lower case. */
  public static Optional<Builtin> named(String name) {
    return Arrays.stream(values())
        .filter(
            each ->
                each.koreanName.equals(name) || each.name().toLowerCase(Locale.ROOT).equals(name))
        .findFirst();
  }

  public Object apply(World world, Object[] arguments) {
    Object a = arity > 0 ? arguments[0] : None.NONE;
    Object b = arity > 1 ? arguments[1] : None.NONE;
    return switch (this) {
      case ROUND, FLOOR, CEIL -> Integers.wrap(rounded(toFloat(a)));
      case SIN, COS, TAN, SQRT, ABS, LN, LOG10 -> onFloat(toFloat(a));
      case SECONDS -> Integers.wrap(world.epochNanos() / 1_000_000_000);
      case MILLISECONDS -> world.epochNanos() / 1e6;
      case TYPE_NAME -> Values.typeName(a);
      case IS_INTEGER -> Trit.of(a instanceof Long);
      case IS_FLOAT -> Trit.of(a instanceof Double);
      case IS_STRING -> Trit.of(a instanceof String);
      case IS_ARRAY -> Trit.of(a instanceof Array);
      case LENGTH -> Values.length(a);
      case UPPER -> print(a).toUpperCase(Locale.ROOT);
      case LOWER -> print(a).toLowerCase(Locale.ROOT);
      case TRIM -> print(a).strip();
      case REVERSE_STRING -> new StringBuilder(print(a)).reverse().toString();
      case SPLIT -> split(print(a), print(b));
      case JOIN -> elements(a).map(Values::print).collect(Collectors.joining(print(b)));
      case CONTAINS -> Trit.of(print(a).contains(print(b)));
      case STARTS_WITH -> Trit.of(print(a).startsWith(print(b)));
      case REPLACE -> JOIN.apply(world, new Object[] {split(print(a), print(b)), arguments[2]});
      case SORT, REVERSE, UNIQUE, FLATTEN ->
          a instanceof Array array ? Array.of(rearranged(array).toArray()) : a;
      case SUM -> elements(a).mapToDouble(Values::toFloat).reduce(0, Double::sum);
      case TO_INTEGER -> toInteger(a);
      case TO_FLOAT -> toFloat(a);
      case TO_STRING -> print(a);
      case TO_TRIT -> Trit.ofSign(Values.truth(a));
      case RANDOM -> world.random();
      case BIT_AND, BIT_OR, BIT_XOR, BIT_NOT, SHIFT_LEFT, SHIFT_RIGHT, BYTE ->
          Integers.wrap(onBits(toInteger(a), toInteger(b)));
      case INPUT -> Objects.<Object>requireNonNullElse(world.readLine(), None.NONE);
    };
  }

  /** Corrects the truncated value, as compiled code does. */
  private long rounded(double x) {
    long whole = (long) x;
    double rest = x - (double) whole;
    boolean up = this == ROUND ? rest >= 0.5 : this == CEIL && rest > 0;
    boolean down = this == ROUND ? rest <= -0.5 : this == FLOOR && rest < 0;
    return whole + (up ? 1 : 0) - (down ? 1 : 0);
  }

  public double onFloat(double x) {
    return switch (this) {
      case SIN -> StrictMath.sin(x);
      case COS -> StrictMath.cos(x);
      case TAN -> StrictMath.tan(x);
      case SQRT -> Math.sqrt(x);
      case ABS -> Math.abs(x);
      case LN -> StrictMath.log(x);
      default -> StrictMath.log10(x);
    };
  }

  public long onBits(long a, long b) {
    return switch (this) {
      case BIT_AND -> a & b;
      case BIT_OR -> a | b;
      case BIT_XOR -> a ^ b;
      case BIT_NOT -> ~a;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> a >>> b;
      default -> (a >>> (b * Byte.SIZE)) & 0xFF;
    };
  }

  private Stream<Object> rearranged(Array array) {
    Set<List<String>> seen = new HashSet<>();
    return switch (this) {
      case SORT -> array.stream().sorted(Comparator.comparingDouble(Values::toFloat));
      case REVERSE -> array.stream().toList().reversed().stream();
      case UNIQUE -> array.stream().filter(x -> seen.add(List.of(Values.typeName(x), print(x))));
      default -> array.stream().flatMap(Builtin::elements);
    };
  }

  private static Stream<Object> elements(Object value) {
    return value instanceof Array array ? array.stream() : Stream.of(value);
  }

  private static Array split(String text, String separator) {
    if (!separator.isEmpty()) {
      return Array.of(text.split(Pattern.quote(separator), -1));
    }
    List<String> parts = new ArrayList<>(List.of(""));
    text.codePoints().forEach(point -> parts.add(Character.toString(point)));
    parts.add("");
    return Array.of(parts.toArray());
  }
}
