package dev.cartouche.desktop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.io.PrintWriter;
import java.util.List;

/** Standard output for results and standard error for the rest, in UTF-8 whatever the locale. */
final class Terminal {
  static final PrintWriter OUT = new PrintWriter(System.out, false, UTF_8);
  static final PrintWriter ERR = new PrintWriter(System.err, true, UTF_8);

  private Terminal() {}

  static void print(String line) {
    print(List.of(line));
  }

  /** Prints and flushes. A line of JSON keeps its meaning, since the escapes used are JSON's. */
  static void print(List<String> lines) {
    lines.forEach(line -> OUT.println(SafeText.escaped(line)));
    if (OUT.checkError()) {
      throw new Refusal("Standard output is closed or full.");
    }
  }

  /** Passes on a line of another program's. */
  static void relay(String line) {
    ERR.println(SafeText.escaped(line));
  }

  static void say(String sentence) {
    ERR.println("cartouche: " + SafeText.escaped(sentence));
  }
}
