package dev.cartouche.nonogram.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Netpbm's bitmaps, in which 1 is black: plain (P1), or raw (P4), which may hold several. */
final class PbmReader {
  private static final String SPACE = "(?:\\s|#[^\\r\\n]*+)++";
  private static final Pattern HEADER =
      Pattern.compile(
          "\\s*+P[14]" + SPACE + "([0-9]{1,18})" + SPACE + "([0-9]{1,18})(?:#[^\\r\\n]*+)?\\s");

  private PbmReader() {}

  static boolean isPlain(String start) {
    return startsWithMagic(start, "P1");
  }

  static boolean isRaw(String start) {
    return startsWithMagic(start, "P4");
  }

  static Draft readPlain(String file, String text) throws PuzzleFileException {
    Matcher header = header(file, text, 0);
    Bitmap bitmap = blank(file, header);
    String bits = text.substring(header.end()).replaceAll("#.*|\\s", "");
    if (bits.length() < bitmap.width * bitmap.height) {
      throw cutShort(file);
    }
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
      if (bits.charAt(i) == '1') {
        bitmap.set(i / bitmap.width, i % bitmap.width, Bitmap.BLACK);
      } else if (bits.charAt(i) != '0') {
        throw new PuzzleFileException(
            file, "a pixel must be 0 or 1, not " + PlainText.quoted(bits.substring(i, i + 1)));
      }
    }
    return bitmap.draft(file);
  }

  /** Each character of {@code bytes} stands for one byte. */
  static PuzzleFile openRaw(String file, String bytes) throws PuzzleFileException {
    List<PuzzleFile.Part> parts = new ArrayList<>();
    int end = bytes.stripTrailing().length();
    for (int at = 0; at < end && parts.size() <= PuzzleFile.MOST_PUZZLES; ) {
      Matcher header = header(file, bytes, at);
      Bitmap size = blank(file, header);
      at = header.end() + (size.width + 7) / 8 * size.height;
      if (at > bytes.length()) {
        throw cutShort(file);
      }
      parts.add(() -> readRaw(file, header, bytes));
    }
    return new PuzzleFile(file, "", parts);
  }

  private static Draft readRaw(String file, Matcher header, String bytes)
      throws PuzzleFileException {
    Bitmap bitmap = blank(file, header);
    int rowBytes = (bitmap.width + 7) / 8;
    for (int row = 0; row < bitmap.height; row++) {
      for (int column = 0; column < bitmap.width; column++) {
        char eight = bytes.charAt(header.end() + row * rowBytes + column / 8);
        if ((eight & (0x80 >> (column % 8))) != 0) {
          bitmap.set(row, column, Bitmap.BLACK);
        }
      }
    }
    return bitmap.draft(file);
  }

  private static boolean startsWithMagic(String text, String magic) {
    return text.startsWith(magic) && text.length() > 2 && " \t\r\n#".indexOf(text.charAt(2)) >= 0;
  }

  private static Matcher header(String file, String text, int at) throws PuzzleFileException {
    Matcher header = HEADER.matcher(text).region(at, text.length());
    if (!header.lookingAt()) {
      throw new PuzzleFileException(file, "a PBM picture must start with its width and height");
    }
    return header;
  }

  private static Bitmap blank(String file, Matcher header) throws PuzzleFileException {
    return new Bitmap(file, Long.parseLong(header.group(1)), Long.parseLong(header.group(2)));
  }

  private static PuzzleFileException cutShort(String file) {
    return new PuzzleFileException(file, "the file is cut short: it ends before its last pixel");
  }
}
