package dev.cartouche.runtime.script;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.SavePart;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Data;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The lines at the top of a recording, which say how its game was started. */
final class RecordingHeader {
  private final Map<String, SavePart> parts = new TreeMap<>();
  private long seed;
  private int level;
  private Input.Resize size = new Input.Resize(540, 960);
  private int schema = 1;
  private Data save = Data.empty();
  private Choices choices = Choices.DEFAULT;

  static List<String> write(CartridgeInfo cartridge, Request.Start start) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "# "
            + SafeText.line(cartridge.name(), 80)
            + " "
            + cartridge.version()
            + ". Replay with: cartouche run --script FILE");
    lines.add("seed " + start.seed());
    lines.add("level " + start.level());
    lines.add("size " + start.window().width() + " " + start.window().height());
    lines.add("save " + start.saveSchema() + " " + Json.line(start.save()));
    for (SavePart part : start.parts()) {
      lines.add("part " + part.name() + " " + part.schema() + " " + Json.line(part.document()));
    }
    lines.add(write(start.choices()));
    lines.add("start " + cartridge.id());
    return lines;
  }

  static String write(Choices choices) {
    Map<String, Integer> colors = new TreeMap<>();
    choices.colors().forEach((name, color) -> colors.put(name, color.argb()));
    return "choices "
        + Json.line(
            Data.empty()
                .with("muted", choices.muted())
                .with("reducedMotion", choices.reducedMotion())
                .with("colorSymbols", choices.colorSymbols())
                .with("colors", colors)
                .with("numbers", choices.numbers())
                .with("language", choices.language())
                .with("date", LocalDate.ofEpochDay(choices.day()).toString()));
  }

  void readSeed(Line line) {
    String word = line.word();
    try {
      seed = Long.parseLong(word);
    } catch (NumberFormatException e) {
      throw new Refusal(SafeText.quoted(word) + " is not a whole number.");
    }
  }

  void readLevel(Line line) {
    level = line.whole(0, Integer.MAX_VALUE);
  }

  void readSize(Line line) {
    size = EventCodec.size(line);
  }

  void readSave(Line line) {
    schema = line.whole(1, Integer.MAX_VALUE);
    save = document(line);
  }

  void readPart(Line line) {
    String name = line.word();
    if (!name.matches(SavePart.NAME)) {
      throw new Refusal(SafeText.quoted(name) + " is not a part's name.");
    }
    parts.put(name, new SavePart(name, line.whole(1, Integer.MAX_VALUE), document(line)));
  }

  Choices readChoices(Line line) {
    Data stored = document(line);
    Data storedColors = stored.child("colors");
    Data storedNumbers = stored.child("numbers");
    Map<String, Color> colors = new HashMap<>();
    Map<String, Double> numbers = new HashMap<>();
    storedColors
        .values()
        .keySet()
        .forEach(name -> colors.put(name, Color.argb(storedColors.integer(name, 0))));
    storedNumbers
        .values()
        .keySet()
        .forEach(name -> numbers.put(name, storedNumbers.number(name, 0)));
    choices =
        new Choices(
            stored.flag("muted", false),
            stored.flag("reducedMotion", false),
            stored.flag("colorSymbols", false),
            colors,
            numbers,
            stored.text("language", Choices.DEFAULT.language()),
            stored.has("date") ? day(stored.text("date", "")) : Choices.DEFAULT.day());
    return choices;
  }

  Request.Start start() {
    return new Request.Start(
        seed, level, save, schema, size, choices, true, List.copyOf(parts.values()));
  }

  private static int day(String date) {
    try {
      return Math.toIntExact(LocalDate.parse(date).toEpochDay());
    } catch (DateTimeParseException | ArithmeticException e) {
      throw new Refusal(SafeText.quoted(date) + " is not a date, such as 2026-01-31.");
    }
  }

  private static Data document(Line line) {
    try {
      return Data.of(Json.read(line.verbatim().getBytes(StandardCharsets.UTF_8)));
    } catch (Json.Malformed | IllegalArgumentException e) {
      throw new Refusal("Its JSON cannot be read (" + e.getMessage() + ").");
    }
  }
}
