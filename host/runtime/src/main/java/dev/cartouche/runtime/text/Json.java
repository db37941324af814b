package dev.cartouche.runtime.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON to and from maps, lists, strings, numbers and booleans. It uses Jackson's streaming API,
 * which starts four times faster than its data binding.
 */
public final class Json {
  private static final int DEEPEST = 64;

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxNameLength(16 << 20)
                  .build())
          .build();

  private Json() {}

  /** A file that is not the JSON it should be. The message gives the line and the cause. */
  public static final class Malformed extends Exception {
    private Malformed(String message) {
      super(message);
    }
  }

  /**
   * Reads an object, in UTF-8 or UTF-16, with or without a byte order mark. Comments and trailing
   * commas are allowed, and a null counts as absent.
   */
  public static Map<String, Object> read(byte[] file) throws Malformed {
    try (JsonParser parser = FACTORY.createParser(file)) {
      try {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
          throw new JsonParseException(parser, "it should start with {");
        }
        Map<String, Object> object = readObject(parser);
        if (parser.nextToken() != null) {
          throw new JsonParseException(parser, "there is more after the last }");
        }
        return object;
      } catch (JsonProcessingException e) {
        JsonLocation where = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
        throw new Malformed("line " + Math.max(1, where.getLineNr()) + ": " + causeOf(e));
      }
    } catch (IOException e) {
      throw new Malformed("line 1: it is not text");
    }
  }

  /** The line of the value that these keys lead to, in a file that {@link #read} accepts. */
  public static int lineOf(byte[] file, List<String> keys) {
    JsonPointer wanted = JsonPointer.empty();
    for (String key : keys) {
      wanted = wanted.appendProperty(key);
    }
    int line = 1;
    try (JsonParser parser = FACTORY.createParser(file)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        // Of two values under one key the later counts, here as there.
        if (token == JsonToken.FIELD_NAME
            && parser.getParsingContext().getNestingDepth() == keys.size()
            && parser.getParsingContext().pathAsPointer().equals(wanted)) {
          line = parser.currentTokenLocation().getLineNr();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line;
  }

  /** A file's worth, indented for people to read. */
  public static byte[] file(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = FACTORY.createGenerator(bytes).useDefaultPrettyPrinter()) {
      write(json, value);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** One line that is safe to print on a terminal. */
  public static String line(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return SafeText.escaped(text.toString());
  }

  private static String causeOf(JsonProcessingException failure) {
    String message = failure.getOriginalMessage();
    if (failure instanceof StreamConstraintsException) {
      return message.contains("nesting")
          ? "it is nested more than " + DEEPEST + " deep"
          : "a value is too long";
    }
    if (message.startsWith("Invalid UTF-8")) {
      return "it is not UTF-8 text; save it as UTF-8";
    }
    // Jackson goes on to name its own options and source locations, which help no player.
    return message.startsWith("Unexpected end-of-input")
        ? "it ends too soon"
        : SafeText.line(message.split(" \\(for |: enable |: was expecting \\(JSON", 2)[0], 160);
  }

  private static Map<String, Object> readObject(JsonParser parser) throws IOException {
    Map<String, Object> object = new LinkedHashMap<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      Object value = readValue(parser, parser.nextToken());
      if (value != null) {
        object.put(name, value);
      }
    }
    return object;
  }

  private static List<Object> readList(JsonParser parser) throws IOException {
    List<Object> list = new ArrayList<>();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      Object item = readValue(parser, token);
      if (item != null) {
        list.add(item);
      }
    }
    return list;
  }

  private static @Nullable Object readValue(JsonParser parser, JsonToken token) throws IOException {
    return switch (token) {
      case START_OBJECT -> readObject(parser);
      case START_ARRAY -> readList(parser);
      case VALUE_STRING -> parser.getText();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> readNumber(parser);
      default -> null;
    };
  }

  private static Object readNumber(JsonParser parser) throws IOException {
    JsonParser.NumberType type = parser.getNumberType();
    if (type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG) {
      return parser.getLongValue();
    }
    return parser.getDoubleValue();
  }

  private static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof Data document) {
      write(json, document.values());
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(json, item);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
