package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An attempt's notes in its entry. A tick is written as its line and its run: {@code r4.0}. */
final class SavedNotes {
  private static final Pattern TICK = Pattern.compile("([rc])([0-9]{1,3})\\.([0-9]{1,3})");

  private SavedNotes() {}

  static Data write(Notes notes, Data entry) {
    String ticks =
        notes.ticked().stream()
            .map(tick -> (tick.line().isRow() ? "r" : "c") + tick.line().index() + "." + tick.run())
            .collect(Collectors.joining(" "));
    Data timed = notes.seconds() == 0 ? entry : entry.with("seconds", notes.seconds());
    return ticks.isEmpty() ? timed : timed.with("ticks", ticks);
  }

  static Notes read(Data entry) {
    List<Notes.Tick> ticks =
        TICK.matcher(entry.text("ticks", ""))
            .results()
            .map(
                tick ->
                    new Notes.Tick(
                        new Line(tick.group(1).equals("r"), Integer.parseInt(tick.group(2))),
                        Integer.parseInt(tick.group(3))))
            .distinct()
            .toList();
    return new Notes(ticks, Math.max(0, entry.integer("seconds", 0)));
  }
}
