package dev.cartouche.nonogram.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The shipped pictures. They are drawn in text files beside this class: a name, then its rows, then
 * a blank line. A dot is an empty cell and a letter is a colour from {@code palette.txt}.
 */
public final class Pictures {
  private static final List<String> FILES = List.of("small.txt", "medium.txt", "large.txt");
  private static final List<Picture> ALL = load();

  private Pictures() {}

  /** Easiest first. */
  public static List<Picture> all() {
    return ALL;
  }

  private static List<Picture> load() {
    Map<Character, Integer> palette = new HashMap<>();
    text("palette.txt")
        .lines()
        .forEach(line -> palette.put(line.charAt(0), Integer.parseInt(line, 2, 8, 16)));
    var pictures = new ArrayList<Picture>();
    for (String file : FILES) {
      for (String drawing : text(file).strip().split("\\n\\s*\\n", -1)) {
        List<String> lines = drawing.lines().toList();
        pictures.add(new Picture(lines.get(0), lines.subList(1, lines.size()), palette));
      }
    }
    return List.copyOf(pictures);
  }

  private static String text(String file) {
    try (InputStream in = Objects.requireNonNull(Pictures.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
