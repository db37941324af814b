package dev.cartouche.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * An immutable document: names, in alphabetical order, with values. A value is a string, a boolean,
 * a finite number, a {@code Data}, or a list of values, nested at most 60 deep.
 *
 * <p>Getters never throw: a missing value, or one of another kind, gives the fallback, and a list
 * leaves out items of another kind.
 */
public final class Data {
  private static final int DEEPEST = 60;
  private static final Data EMPTY = new Data(new TreeMap<>(), 1);

  private final Map<String, Object> values;
  private final int depth;

  private Data(Map<String, Object> values, int depth) {
    Check.that(depth <= DEEPEST, "A document's depth", "must be at most " + DEEPEST, depth);
    this.values = Collections.unmodifiableMap(values);
    this.depth = depth;
  }

  /** A document with no names. */
  public static Data empty() {
    return EMPTY;
  }

  /** A copy of a map, whose values are as for {@link #with}. */
  public static Data of(Map<String, ?> values) {
    return copyOf(values, 1);
  }

  /**
   * A copy with one value set. Besides the kinds above, it takes a map with string keys for a
   * {@code Data}, and an {@code int[]} or {@code double[]} for a list.
   */
  public Data with(String name, Object value) {
    Map<String, Object> changed = new TreeMap<>(values);
    changed.put(name, value);
    return of(changed);
  }

  /** A copy that lacks this name. */
  public Data without(String name) {
    Map<String, Object> changed = new TreeMap<>(values);
    changed.remove(name);
    return of(changed);
  }

  /** Whether the name has a value, of any kind. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** A string. */
  public String text(String name, String fallback) {
    return values.get(name) instanceof String text ? text : fallback;
  }

  /** A boolean. */
  public boolean flag(String name, boolean fallback) {
    return values.get(name) instanceof Boolean flag ? flag : fallback;
  }

  /** A whole number, such as 3 or 3.0, that fits an {@code int}. */
  public int integer(String name, int fallback) {
    return values.get(name) instanceof Number number && fitsInt(number)
        ? number.intValue()
        : fallback;
  }

  /** A whole number of up to 64 bits, such as a seed. */
  public long longInteger(String name, long fallback) {
    return values.get(name) instanceof Number number && isWhole(number)
        ? number.longValue()
        : fallback;
  }

  /** Any number, whole or not. */
  public double number(String name, double fallback) {
    return values.get(name) instanceof Number number ? number.doubleValue() : fallback;
  }

  /** A nested document, or an empty one. */
  public Data child(String name) {
    return values.get(name) instanceof Data child ? child : EMPTY;
  }

  /** A list of nested documents. */
  public List<Data> children(String name) {
    return items(name, Data.class);
  }

  /** A list of strings. */
  public List<String> texts(String name) {
    return items(name, String.class);
  }

  /** A list of numbers as {@link #integer} takes them. */
  public List<Integer> integers(String name) {
    return items(name, Number.class).stream().filter(Data::fitsInt).map(Number::intValue).toList();
  }

  /** A list of numbers, whole or not. */
  public List<Double> numbers(String name) {
    return items(name, Number.class).stream().map(Number::doubleValue).toList();
  }

  /**
   * Every name with its value, read-only, as a String, Boolean, Long, Double, Data or List of
   * these.
   */
  public Map<String, Object> values() {
    return values;
  }

  private <T> List<T> items(String name, Class<T> kind) {
    return values.get(name) instanceof List<?> list
        ? list.stream().filter(kind::isInstance).map(kind::cast).toList()
        : List.of();
  }

  private static boolean fitsInt(Number number) {
    return number.doubleValue() == number.intValue();
  }

  private static boolean isWhole(Number number) {
    double value = number.doubleValue();
    return number instanceof Long || (Math.abs(value) < 0x1p63 && value == Math.rint(value));
  }

  private static Data copyOf(Map<?, ?> source, int level) {
    Map<String, Object> copy = new TreeMap<>();
    int deepest = 0;
    for (Map.Entry<?, ?> entry : source.entrySet()) {
      if (!(entry.getKey() instanceof String name)) {
        throw new IllegalArgumentException("A name must be a string, but is " + entry.getKey());
      }
      Object value = normal(name, entry.getValue(), level + 1);
      deepest = Math.max(deepest, depthOf(value));
      copy.put(name, value);
    }
    return new Data(copy, deepest + 1);
  }

  private static Object normal(String name, Object value, int level) {
    Objects.requireNonNull(value, () -> "The value of \"" + name + "\" is null");
    Check.that(level <= DEEPEST + 1, "A document's depth", "must be at most " + DEEPEST, level);
    if (value instanceof String || value instanceof Boolean || value instanceof Data) {
      return value;
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      Check.that(Double.isFinite(number), '"' + name + '"', "must be a finite number", number);
      return number;
    } else if (value instanceof int[] array) {
      return Arrays.stream(array).asLongStream().boxed().toList();
    } else if (value instanceof double[] array) {
      return normal(name, Arrays.stream(array).boxed().toList(), level);
    } else if (value instanceof Map<?, ?> map) {
      return copyOf(map, level);
    } else if (value instanceof List<?> list) {
      List<Object> copy = new ArrayList<>(list.size());
      for (Object item : list) {
        copy.add(normal(name, item, level + 1));
      }
      return Collections.unmodifiableList(copy);
    }
    throw new IllegalArgumentException(
        "\""
            + name
            + "\" is a "
            + value.getClass().getTypeName()
            + "; a save holds only maps, lists, strings, numbers and booleans");
  }

  private static int depthOf(Object value) {
    if (value instanceof List<?> list) {
      int deepest = 0;
      for (Object item : list) {
        deepest = Math.max(deepest, depthOf(item));
      }
      return deepest + 1;
    }
    return value instanceof Data child ? child.depth : 0;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Data that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
