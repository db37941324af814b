package dev.cartouche.render.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares what one frame holds with what the next does. */
public final class ListDiff {
  private ListDiff() {}

  /** Those that one list has more of than the other. */
  public static <T> List<T> between(List<T> before, List<T> after) {
    Map<T, Integer> surplus = new HashMap<>();
    for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
      if (i < before.size() && i < after.size() && before.get(i).equals(after.get(i))) {
        continue;
      }
      if (i < before.size()) {
        surplus.merge(before.get(i), 1, Integer::sum);
      }
      if (i < after.size()) {
        surplus.merge(after.get(i), -1, Integer::sum);
      }
    }
    surplus.values().removeIf(count -> count == 0);
    return new ArrayList<>(surplus.keySet());
  }
}
