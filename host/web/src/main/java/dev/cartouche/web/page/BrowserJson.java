package dev.cartouche.web.page;

import dev.cartouche.spi.Data;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;

/** JSON to and from maps, lists and values, by way of the browser's own parser. */
final class BrowserJson {
  private static final int DEEPEST = 64;

  private final Glue.Store store;

  BrowserJson(Glue.Store store) {
    this.store = store;
  }

  /**
   * Reads an object. A null counts as absent.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  Map<String, Object> read(String text) {
    JSObject parsed = store.parse(text);
    if (parsed == null || !JSObjects.typeOf(parsed).equals("object") || JSArray.isArray(parsed)) {
      throw new IllegalArgumentException("it is not a JSON object");
    }
    return members(parsed, 1);
  }

  String write(Object value) {
    if (value instanceof Data document) {
      return write(document.values());
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(member -> write(member.getKey()) + ":" + write(member.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
    } else if (value instanceof List<?> list) {
      return list.stream().map(this::write).collect(Collectors.joining(",", "[", "]"));
    }
    return value instanceof String text ? store.quote(text) : value.toString();
  }

  /** An array's members are its items, in order. */
  private static Map<String, Object> members(JSObject whole, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("it is nested more than " + DEEPEST + " deep");
    }
    Map<String, Object> members = new LinkedHashMap<>();
    for (String name : JSObjects.keys(whole)) {
      JSObject member = member(whole, name);
      if (member != null) {
        members.put(name, value(member, depth + 1));
      }
    }
    return members;
  }

  private static Object value(JSObject value, int depth) {
    return switch (JSObjects.typeOf(value)) {
      case "string" -> text(value);
      case "boolean" -> Boolean.valueOf(text(value));
      case "bigint" -> Long.valueOf(text(value));
      case "number" -> number(value);
      default ->
          JSArray.isArray(value)
              ? new ArrayList<>(members(value, depth).values())
              : members(value, depth);
    };
  }

  @JSBody(
      params = {"whole", "name"},
      script = "return whole[name];")
  private static native @Nullable JSObject member(JSObject whole, String name);

  @JSBody(params = "value", script = "return '' + value;")
  private static native String text(JSObject value);

  @JSBody(params = "value", script = "return value;")
  private static native double number(JSObject value);
}
