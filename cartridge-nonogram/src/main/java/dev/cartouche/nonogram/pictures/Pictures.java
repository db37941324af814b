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
 * a blank line. A dot is an empty cell and a letter is a colour from {@code palette.txt}. Those in
 * {@code color.txt} are played in colour.
 */
public final class Pictures {
  private static final List<String> FILES =
      List.of("small.txt", "medium.txt", "large.txt", "color.txt", "more.txt");
  private static final List<Picture> ALL = load();

  private Pictures() {}

  /** In the order of the levels. */
  public static List<Picture> all() {
    return ALL;
  }

  private static List<Picture> load() {
    Map<Character, Integer> palette = new HashMap<>();
    for (String line : lines("palette.txt")) {
      palette.put(line.charAt(0), Integer.parseInt(line, 2, 8, 16));
    }
    List<Picture> pictures = new ArrayList<>();
    for (String file : FILES) {
      List<String> lines = lines(file);
      int start = 0;
      for (int end = 0; end <= lines.size(); end++) {
        if (end == lines.size() || lines.get(end).isBlank()) {
          if (end > start) {
            pictures.add(
                new Picture(
                    lines.get(start),
                    lines.subList(start + 1, end),
                    palette,
                    file.equals("color.txt")));
          }
          start = end + 1;
        }
      }
    }
    return List.copyOf(pictures);
  }

  private static List<String> lines(String file) {
    try (InputStream in = Objects.requireNonNull(Pictures.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
