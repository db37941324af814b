package dev.cartouche.guest;

import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.io.Writer;

/**
 * Spells out the marks that would reverse a tool's lines on a terminal. Other control characters
 * pass, since a tool may colour its output.
 */
final class ToolOutput extends Writer {
  private final Writer terminal;

  ToolOutput(Writer terminal) {
    this.terminal = terminal;
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    for (int at = start; at < start + length; at++) {
      if (SafeText.isDirectionMark(text[at])) {
        terminal.write(SafeText.escaped(String.valueOf(text[at])));
      } else {
        terminal.write(text[at]);
      }
    }
  }

  @Override
  public void flush() throws IOException {
    terminal.flush();
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
