package dev.cartouche.core.save;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.spi.Data;
import java.util.LinkedHashMap;
import java.util.Map;

/** The fields round a stored document, which are the same on every platform. */
public final class SaveEnvelope {
  private static final int FORMAT = 1;

  private SaveEnvelope() {}

  /** As JSON's maps, lists and values. */
  public static Map<String, Object> wrap(Content content) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("schema", content.schema());
    fields.put("data", content.document());
    return fields;
  }

  /**
   * What the fields hold.
   *
   * @throws IllegalArgumentException saying how they are damaged
   */
  public static Content unwrap(Map<?, ?> fields) {
    if (!(fields.get("format") instanceof Number format) || format.doubleValue() < 1) {
      throw new IllegalArgumentException("it has no format number");
    }
    if (format.doubleValue() > FORMAT) {
      return new Content(Integer.MAX_VALUE, Data.empty());
    }
    if (fields.get("schema") instanceof Number schema
        && schema.doubleValue() >= 1
        && schema.doubleValue() % 1 == 0
        && fields.get("data") instanceof Map<?, ?> data) {
      Map<String, Object> named = new LinkedHashMap<>();
      data.forEach((name, value) -> named.put(name.toString(), value));
      return new Content((int) schema.doubleValue(), Data.of(named));
    }
    throw new IllegalArgumentException("it has no schema number or no data");
  }
}
