package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

@Into("java.lang.String")
final class StringPatch {
  private StringPatch() {}

  /** TeaVM's knows only the space. */
  public static boolean isBlank(@Self String self) {
    return self.strip().isEmpty();
  }

  public static boolean startsWith(@Self String self, String prefix, int offset) {
    return offset >= 0 && self.startsWith(prefix, offset);
  }

  public static int indexOf(@Self String self, String part, int from) {
    return self.indexOf(part, Math.min(from, self.length()));
  }

  /** TeaVM's keeps the length, so it has no SS for ß. Its version for a locale comes here too. */
  public static String toUpperCase(@Self String self) {
    return upperCaseInBrowser(self);
  }

  public static String toLowerCase(@Self String self) {
    return lowerCaseInBrowser(self);
  }

  @JSBody(params = "text", script = "return text.toUpperCase();")
  private static native String upperCaseInBrowser(String text);

  @JSBody(params = "text", script = "return text.toLowerCase();")
  private static native String lowerCaseInBrowser(String text);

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
