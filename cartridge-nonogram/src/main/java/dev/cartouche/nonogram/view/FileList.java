package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Scroller;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.formats.PuzzleFiles;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.save.Pack;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Rect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gallery's list of the player's own packs and files, or of the puzzles in one pack. */
final class FileList {
  private static final double ROW_HEIGHT = 88;
  private static final double STEP = ROW_HEIGHT + 10;
  private static final double HEADING_HEIGHT = 40;
  private static final double OPEN_HEIGHT = 52;
  private static final double INVITATION_HEIGHT = 96;
  private static final String INVITATION =
      "Open or drop a puzzle of up to "
          + Board.MAX_SIZE
          + " × "
          + Board.MAX_SIZE
          + ":\n"
          + PuzzleFiles.FORMATS;

  private final NonogramGame game;
  private final Scroller scroller = new Scroller();

  /** Made as they come into view, since a pack may hold a thousand. */
  private final Map<Slot, Optional<Exhibit>> exhibits = new HashMap<>();

  private List<Pack> packs = List.of();
  private List<Slot> slots = List.of();
  private @Nullable Pack opened;

  /** Opens where a slot is: inside its pack, if it is listed only in one. */
  FileList(NonogramGame game, Slot near) {
    this.game = game;
    show(null);
    if (!slots.contains(near)) {
      packs.stream().filter(pack -> pack.slots().contains(near)).findFirst().ifPresent(this::show);
    }
    if (opened != null) {
      scroller.jumpTo(Math.max(0, slots.indexOf(near) - 1) * STEP);
    }
  }

  /** Goes back to the whole list; false if no pack was open. */
  boolean closePack() {
    if (opened == null) {
      return false;
    }
    show(null);
    scroller.jumpTo(0);
    return true;
  }

  void draw(Ui ui, Rect port) {
    Pack pack = opened;
    if (pack != null) {
      ui.label(
          "pack-title",
          progress(pack) + "  ·  " + pack.name(),
          Layout.top(column(port), HEADING_HEIGHT - 8),
          ui.style(Measure.LABEL, Tone.INK).centered());
    }
    Rect list = pack == null ? port : Layout.trim(port, 0, HEADING_HEIGHT, 0, 0);
    double height = (packs.size() + slots.size()) * STEP + 18;
    scroller.draw(
        ui,
        list,
        height + (pack == null ? OPEN_HEIGHT + 10 + INVITATION_HEIGHT : 0),
        inner -> drawRows(inner, list));
  }

  private void show(@Nullable Pack pack) {
    opened = pack;
    packs = pack == null ? game.library.own().packs() : List.of();
    slots = pack == null ? game.library.own().singles() : pack.slots();
  }

  private void drawRows(Ui ui, Rect list) {
    Rect row = Layout.top(column(list), ROW_HEIGHT);
    if (opened == null) {
      game.openButton("Open a File").draw(ui, Layout.top(row, OPEN_HEIGHT));
      row = row.translate(0, OPEN_HEIGHT + 10);
    }
    for (int i = 0; i < packs.size(); i++) {
      if (GalleryScreen.isNear(row, ui.visible())) {
        drawPack(ui, row, i + 1, packs.get(i));
      }
      row = row.translate(0, STEP);
    }
    for (Slot slot : slots) {
      if (GalleryScreen.isNear(row, ui.visible())) {
        drawPuzzle(ui, row, slot);
      }
      row = row.translate(0, STEP);
    }
    if (opened == null) {
      Rect invitation = Rect.of(row.x(), row.y(), row.width(), INVITATION_HEIGHT);
      Note.draw(ui, "note", INVITATION, invitation, false);
    }
  }

  private void drawPuzzle(Ui ui, Rect row, Slot slot) {
    exhibits
        .computeIfAbsent(
            slot, key -> game.library.puzzle(slot).map(puzzle -> new Exhibit(game, slot, puzzle)))
        .ifPresent(exhibit -> exhibit.drawRow(ui, row, () -> remove(slot)));
  }

  private void drawPack(Ui ui, Rect row, int number, Pack pack) {
    Runnable open =
        () -> {
          show(pack);
          scroller.jumpTo(0);
        };
    Button.secondary("pack-" + number, pack.name(), open)
        .value(finished(pack) + "/" + pack.slots().size())
        .draw(
            ui,
            Layout.trim(row, 0, 0, 56, 0),
            (face, ink) -> {
              Rect badge = Layout.left(face, face.height());
              Icon.FOLDER.draw(
                  ui.canvas(), badge.centerX(), badge.centerY(), 44, ui.color(Tone.ACCENT));
              List<Rect> lines =
                  Layout.column(Layout.trim(face, face.height() + 6, 18, 10, 18), 2, 0);
              Text.line(ui.canvas(), pack.name(), lines.get(0), ui.style(Measure.LABEL, Tone.INK));
              Text.fit(
                  ui.canvas(),
                  progress(pack),
                  lines.get(1),
                  ui.style(Measure.SMALL, Tone.SOFT_INK).size(15));
            });
    Button.icon(
            "remove-pack-" + number,
            "Remove " + pack.name(),
            Icons.BIN,
            () ->
                game.showCard(
                    () -> Cards.remove(game, "Remove This Pack?", pack.name(), () -> remove(pack))))
        .draw(ui, Layout.centered(Layout.right(row, 48), 48, 48));
  }

  private void remove(Slot slot) {
    game.library.own().remove(slot);
    List<Slot> left = slots.stream().filter(other -> !other.equals(slot)).toList();
    show(opened == null || left.isEmpty() ? null : new Pack(opened.name(), left));
    game.closeCard();
  }

  private void remove(Pack pack) {
    game.library.own().remove(pack);
    show(null);
    game.closeCard();
  }

  private String progress(Pack pack) {
    return finished(pack) + " of " + pack.slots().size() + " finished";
  }

  private long finished(Pack pack) {
    return pack.slots().stream().filter(game.library::isFinished).count();
  }

  private static Rect column(Rect port) {
    return Layout.centered(Layout.trim(port, 14, 8, 14, 0), 620, port.height());
  }
}
