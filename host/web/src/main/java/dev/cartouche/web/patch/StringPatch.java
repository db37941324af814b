package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

@Into("java.lang.String")
final class StringPatch {
  private StringPatch() {}

  /** TeaVM's knows only the space. */
  public static boolean isBlank(@Self String self) {
    return self.strip().isEmpty();
  }

  public static Stream<String> lines(@Self String self) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < self.length()) {
      int end = start;
      while (end < self.length() && self.charAt(end) != '\n' && self.charAt(end) != '\r') {
        end++;
      }
      lines.add(self.substring(start, end));
      start = end + (self.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }
}
