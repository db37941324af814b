package dev.cartouche.runtime.check;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.World;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Manifest;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Watches for characters that no font has. */
final class TextCheck {
  private static final int MOST_NAMED = 8;

  /** Each with the first text that it was seen in. */
  private final Map<Integer, String> missing = new LinkedHashMap<>();

  /** The shelf shows a manifest in the host's fonts, whatever the game brings. */
  void look(Manifest manifest) {
    Typeface face = Typeface.ofWeight(400);
    look(face, manifest.name());
    look(face, manifest.summary());
    look(face, manifest.license());
    manifest.authors().forEach(author -> look(face, author));
    new TreeMap<>(manifest.translations()).values().forEach(text -> look(face, text));
  }

  void look(JarMessages messages) {
    for (String text : messages.texts()) {
      for (int point : messages.faces().get(0).missing(text)) {
        String character = Character.toString(point);
        if (messages.faces().stream().noneMatch(face -> face.missing(character).isEmpty())) {
          missing.putIfAbsent(point, text);
        }
      }
    }
  }

  void look(Drawing drawing) {
    for (Mark mark : drawing.marks()) {
      if (mark instanceof Mark.Text text) {
        look(Typeface.of(text.style()), text.text());
      }
    }
    World world = drawing.world();
    if (world != null) {
      world.captions().forEach(caption -> look(Typeface.of(caption.style()), caption.text()));
    }
  }

  private void look(Typeface face, String text) {
    face.missing(text).forEach(point -> missing.putIfAbsent(point, text));
  }

  Optional<CheckResult> finding() {
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    String named =
        missing.entrySet().stream()
            .limit(MOST_NAMED)
            .map(
                seen ->
                    String.format(
                        Locale.ROOT,
                        "\nU+%04X, in %s",
                        seen.getKey(),
                        SafeText.quoted(seen.getValue())))
            .collect(Collectors.joining());
    int more = missing.size() - MOST_NAMED;
    return Optional.of(
        CheckResult.note(
            "text",
            "No font has these characters, so they show as boxes:"
                + named
                + (more > 0 ? "\nand " + more + " more" : "")));
  }
}
