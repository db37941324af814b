package dev.cartouche.core.save;

import dev.cartouche.spi.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a game's parts from filling the disk. */
final class PartQuota {
  private static final int MOST_PARTS = 1000;
  private static final long MOST_BYTES = 64 << 20;

  private final Map<String, Long> sizes = new HashMap<>();
  private long total;

  /** Counts a part's new content if it is within the limits, and says whether it is. */
  boolean admit(String name, Data document) {
    boolean fits =
        document.values().isEmpty()
            || ((sizes.containsKey(name) || sizes.size() < MOST_PARTS)
                && total - sizes.getOrDefault(name, 0L) + sizeOf(document) <= MOST_BYTES);
    if (fits) {
      record(name, document);
    }
    return fits;
  }

  void record(String name, Data document) {
    total -= sizes.getOrDefault(name, 0L);
    sizes.remove(name);
    if (!document.values().isEmpty()) {
      long size = sizeOf(document);
      sizes.put(name, size);
      total += size;
    }
  }

  /** About the length of its JSON. */
  private static long sizeOf(Object value) {
    if (value instanceof Data document) {
      return 2
          + document.values().entrySet().stream()
              .mapToLong(field -> field.getKey().length() + 4 + sizeOf(field.getValue()))
              .sum();
    } else if (value instanceof List<?> list) {
      return 2 + list.size() + list.stream().mapToLong(PartQuota::sizeOf).sum();
    }
    return value.toString().length();
  }
}
