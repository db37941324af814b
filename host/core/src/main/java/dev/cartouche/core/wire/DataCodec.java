package dev.cartouche.core.wire;

import dev.cartouche.spi.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Saved documents on the wire, where none is more than twice as long as its JSON. */
final class DataCodec {
  private enum Kind {
    TEXT,
    FLAG,
    SMALL,
    WHOLE,
    FRACTION,
    LIST,
    DOCUMENT
  }

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final int DEEPEST = 64;

  private DataCodec() {}

  static void write(PacketWriter out, Data document) {
    out.each(
        document.values().entrySet(),
        entry -> {
          out.text(entry.getKey());
          writeValue(out, entry.getValue());
        });
  }

  static Data read(PacketReader in) {
    return readDocument(in, 1);
  }

  private static void writeValue(PacketWriter out, Object value) {
    if (value instanceof String text) {
      out.choice(Kind.TEXT);
      out.text(text);
    } else if (value instanceof Boolean flag) {
      out.choice(Kind.FLAG);
      out.flag(flag);
    } else if (value instanceof Long whole && whole == whole.intValue()) {
      out.choice(Kind.SMALL);
      out.integer(whole.intValue());
    } else if (value instanceof Long whole) {
      out.choice(Kind.WHOLE);
      out.longInteger(whole);
    } else if (value instanceof Double fraction) {
      out.choice(Kind.FRACTION);
      out.number(fraction);
    } else if (value instanceof List<?> list) {
      out.choice(Kind.LIST);
      out.each(list, item -> writeValue(out, item));
    } else {
      out.choice(Kind.DOCUMENT);
      write(out, (Data) value);
    }
  }

  private static Data readDocument(PacketReader in, int depth) {
    Map<String, Object> values = new HashMap<>();
    for (int left = in.integer(); left > 0; left--) {
      values.put(in.text(), readValue(in, depth + 1));
    }
    return Data.of(values);
  }

  private static Object readValue(PacketReader in, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("A document is nested more than " + DEEPEST + " deep");
    }
    return switch (in.choice(KINDS)) {
      case TEXT -> in.text();
      case FLAG -> in.flag();
      case SMALL -> (long) in.integer();
      case WHOLE -> in.longInteger();
      case FRACTION -> in.number();
      case LIST -> in.each(() -> readValue(in, depth + 1));
      case DOCUMENT -> readDocument(in, depth);
    };
  }
}
