package dev.cartouche.kit.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads JSON as maps, lists, strings, doubles and booleans. It is the kit's own because the kit is
 * one jar, and a library of its own could clash with an author's.
 */
final class JsonParser {
  private static final int DEEPEST = 64;
  private static final int MOST_VALUES = 2_000_000;
  private static final Object NULL = new Object();

  private final String text;
  private int at;
  private int values;

  private JsonParser(String text) {
    this.text = text;
  }

  static Map<String, Object> parse(String text) {
    JsonParser parser = new JsonParser(text);
    parser.expect('{');
    Map<String, Object> document = parser.object(1);
    parser.skipSpace();
    if (parser.at < text.length()) {
      throw parser.damaged();
    }
    return document;
  }

  private Object value(int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("its JSON is nested past the limit of " + DEEPEST);
    } else if (++values > MOST_VALUES) {
      throw new IllegalArgumentException("its JSON is past the limit of two million values");
    } else if (take("{")) {
      return object(depth + 1);
    } else if (take("[")) {
      return list(depth + 1);
    } else if (take("\"")) {
      return string();
    } else if (take("true")) {
      return true;
    } else if (take("false")) {
      return false;
    }
    return take("null") ? NULL : number();
  }

  private Map<String, Object> object(int depth) {
    Map<String, Object> members = new LinkedHashMap<>();
    if (!take("}")) {
      do {
        expect('"');
        String key = string();
        expect(':');
        members.put(key, value(depth));
      } while (take(","));
      expect('}');
    }
    return members;
  }

  private List<Object> list(int depth) {
    List<Object> items = new ArrayList<>();
    if (!take("]")) {
      do {
        items.add(value(depth));
      } while (take(","));
      expect(']');
    }
    return items;
  }

  private String string() {
    StringBuilder read = new StringBuilder();
    for (char next = next(); next != '"'; next = next()) {
      read.append(next == '\\' ? escaped() : next);
    }
    return read.toString();
  }

  private char escaped() {
    char kind = next();
    if (kind != 'u') {
      return "\"\\/\b\f\n\r\t".charAt(placeIn("\"\\/bfnrt", kind));
    }
    int code = 0;
    for (int digit = 0; digit < 4; digit++) {
      code = code << 4 | placeIn("0123456789abcdef", Character.toLowerCase(next()));
    }
    return (char) code;
  }

  private Double number() {
    int start = at;
    while (at < text.length() && "+-.0123456789eE".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    try {
      return Double.valueOf(text.substring(start, at));
    } catch (NumberFormatException e) {
      throw damaged();
    }
  }

  private int placeIn(String choices, char found) {
    int place = choices.indexOf(found);
    if (place < 0) {
      throw damaged();
    }
    return place;
  }

  private char next() {
    if (at == text.length()) {
      throw damaged();
    }
    return text.charAt(at++);
  }

  private boolean take(String token) {
    skipSpace();
    boolean found = text.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }

  private void expect(char mark) {
    skipSpace();
    if (next() != mark) {
      throw damaged();
    }
  }

  private void skipSpace() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
  }

  private IllegalArgumentException damaged() {
    return new IllegalArgumentException("its JSON is damaged at character " + at);
  }
}
