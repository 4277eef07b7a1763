package balas.ruby.core.common;

import java.util.Comparator;

/**
 * A stable sort that, unlike the JDK's, accepts a comparison that contradicts itself, as a Ruby
 * block may.
 */
public final class MergeSort {
  private MergeSort() {}

  public static void sort(Object[] elements, Comparator<Object> order) {
    sort(elements, new Object[elements.length / 2], 0, elements.length, order);
  }

  private static void sort(
      Object[] elements, Object[] spare, int from, int to, Comparator<Object> order) {
    if (to - from < 2) {
      return;
    }
    int half = (to - from) / 2;
    int right = from + half;
    sort(elements, spare, from, right, order);
    sort(elements, spare, right, to, order);
    System.arraycopy(elements, from, spare, 0, half);
    int left = 0;
    int next = from;
    while (left < half && right < to) {
      elements[next++] =
          order.compare(spare[left], elements[right]) <= 0 ? spare[left++] : elements[right++];
    }
    System.arraycopy(spare, left, elements, next, half - left);
  }
}
