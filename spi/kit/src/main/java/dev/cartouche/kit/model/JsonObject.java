package dev.cartouche.kit.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An object in a file's JSON. It knows where it is, so that a refusal can name it. */
final class JsonObject {
  /** Far beyond any real model, and small enough that products of a few still fit a float. */
  static final double LARGEST_NUMBER = 1e10;

  private final String path;
  private final Map<?, ?> members;

  JsonObject(String path, Map<?, ?> members) {
    this.path = path;
    this.members = members;
  }

  boolean has(String key) {
    return members.containsKey(key);
  }

  /** Empty if it is missing. */
  JsonObject object(String key) {
    return new JsonObject(pathOf(key), get(key, Map.class, Map.of(), "an object"));
  }

  List<JsonObject> objects(String key) {
    List<JsonObject> objects = new ArrayList<>();
    for (Map<?, ?> item : items(key, Map.class, "a list of objects")) {
      objects.add(new JsonObject(pathOf(key) + "[" + objects.size() + "]", item));
    }
    return objects;
  }

  String text(String key, String fallback) {
    return get(key, String.class, fallback, "text");
  }

  List<String> texts(String key) {
    return items(key, String.class, "a list of texts");
  }

  boolean flag(String key) {
    return get(key, Boolean.class, false, "true or false");
  }

  double number(String key, double fallback) {
    return moderate(key, get(key, Double.class, fallback, "a number"));
  }

  /** As many as the fallback has. */
  double[] numbers(String key, double... fallback) {
    if (!has(key)) {
      return fallback;
    }
    String kind = "a list of " + fallback.length + " numbers";
    List<Double> items = items(key, Double.class, kind);
    if (items.size() != fallback.length) {
      throw mistyped(key, kind);
    }
    double[] numbers = new double[items.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = moderate(key, items.get(i));
    }
    return numbers;
  }

  /** A whole number, not below 0. */
  int count(String key, int fallback) {
    return has(key) ? count(key) : fallback;
  }

  int count(String key) {
    if (!has(key)) {
      throw damaged("lacks \"" + key + "\"");
    }
    double number = number(key, 0);
    if (number < 0 || number != (int) number) {
      throw mistyped(key, "a whole number");
    }
    return (int) number;
  }

  /** A place in a list of this size. */
  int index(String key, int size) {
    return within(key, count(key), size);
  }

  int[] indices(String key, int size) {
    List<Double> items = items(key, Double.class, "a list of numbers");
    int[] indices = new int[items.size()];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = within(key, items.get(i), size);
    }
    return indices;
  }

  /** The item that a member refers to by its place. */
  <T> T pick(String key, List<T> choices) {
    return choices.get(index(key, choices.size()));
  }

  /** An extension's data here; empty if there is none. */
  JsonObject extension(String name) {
    return object("extensions").object(name);
  }

  IllegalArgumentException damaged(String problem) {
    return new IllegalArgumentException(this + " " + problem);
  }

  IllegalArgumentException unsupported(String feature, String advice) {
    return damaged("uses " + feature + ", which the kit does not support; " + advice);
  }

  private int within(String key, double index, int size) {
    if (index < 0 || index >= size || index != (int) index) {
      throw damaged("has in \"" + key + "\" the index " + (long) index + ", of " + size + " items");
    }
    return (int) index;
  }

  private double moderate(String key, double number) {
    if (Math.abs(number) > LARGEST_NUMBER) {
      throw damaged("has too large a number in \"" + key + "\"");
    }
    return number;
  }

  private <T> List<T> items(String key, Class<T> type, String kind) {
    List<T> items = new ArrayList<>();
    for (Object item : get(key, List.class, List.of(), kind)) {
      if (!type.isInstance(item)) {
        throw mistyped(key, kind);
      }
      items.add(type.cast(item));
    }
    return items;
  }

  private <T> T get(String key, Class<T> type, T fallback, String kind) {
    Object value = members.get(key);
    if (value == null) {
      return fallback;
    } else if (!type.isInstance(value)) {
      throw mistyped(key, kind);
    }
    return type.cast(value);
  }

  private IllegalArgumentException mistyped(String key, String kind) {
    return damaged("has a \"" + key + "\" that is not " + kind);
  }

  private String pathOf(String key) {
    return path.isEmpty() ? key : this + "." + key;
  }

  /** Such as {@code meshes[2] ("Crate").primitives[0]}. */
  @Override
  public String toString() {
    if (path.isEmpty()) {
      return "it";
    }
    return members.get("name") instanceof String name
        ? path + " (\"" + name.substring(0, Math.min(name.length(), 64)) + "\")"
        : path;
  }
}
