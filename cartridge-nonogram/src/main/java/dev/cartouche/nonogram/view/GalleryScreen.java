package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Scroller;
import dev.cartouche.kit.ui.Segments;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures and the player's own files, each as far as it has been solved. */
final class GalleryScreen implements Screen {
  private static final double GAP = 10;

  private final NonogramGame game;
  private final List<Exhibit> pictures;
  private final FileList files;
  private final Scroller pictureScroller = new Scroller();
  private final int suggested;
  private final int finished;
  private boolean showsFiles;

  /** Opens where a slot is. */
  GalleryScreen(NonogramGame game, Slot near) {
    this.game = game;
    pictures = exhibits(IntStream.rangeClosed(1, Pictures.all().size()).mapToObj(Slot::level));
    files = new FileList(game, near);
    finished = game.library.finishedPictures();
    showsFiles = near.kind() == Slot.Kind.FILE;
    int level = near.kind() == Slot.Kind.PICTURE ? near.number() : 1;
    suggested = game.library.nextUnfinished(level - 1).map(Slot::number).orElse(level);
    Rect port = port(game.console().window());
    pictureScroller.jumpTo(Math.max(0, tile(port, level - 1).centerY() - port.centerY()));
  }

  @Override
  public void back() {
    if (!showsFiles || !files.closePack()) {
      game.openTitle();
    }
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    Rect window = ui.window();
    Sky.draw(frame, game.palette(), window, game.seconds());
    Rect top = Layout.top(page(window), 48);
    Button.icon("back", "Back", Icon.BACK, this::back).draw(ui, Layout.left(top, 48));
    game.muteButton().draw(ui, Layout.right(top, 48));
    Rect between = Layout.trim(top, 56, 0, 56, 0);
    Rect choices = Layout.isWide(window) ? between : top.translate(0, 56);
    if (!Layout.isWide(window)) {
      ui.label("title", "Gallery", between, ui.style(Measure.TITLE, Tone.INK).centered());
    }
    double livesWidth = choices.width() < 440 ? 88 : 140;
    Segments.of(
            "section",
            "Section",
            showsFiles ? "files" : "pictures",
            chosen -> showsFiles = chosen.equals("files"))
        .option("pictures", "Pictures " + finished + "/" + pictures.size())
        .option("files", "Your Files")
        .draw(ui, Layout.trim(choices, 0, 0, livesWidth + 8, 0));
    boolean lives = game.library.lives();
    Controls.lives(
        ui,
        Layout.right(choices, livesWidth),
        game.palette(),
        lives,
        Attempt.HEARTS,
        () -> game.library.setLives(!lives));
    Rect port = port(window);
    if (showsFiles) {
      files.draw(ui, port);
    } else {
      double height = tile(port, pictures.size() - 1).bottom() - port.y() + 16;
      pictureScroller.draw(ui, port, height, inner -> drawPictures(inner, port));
    }
  }

  private void drawPictures(Ui ui, Rect port) {
    for (int i = 0; i < pictures.size(); i++) {
      Rect tile = tile(port, i);
      if (isNear(tile, ui.visible())) {
        pictures.get(i).drawTile(ui, tile, i + 1 == suggested);
      }
    }
  }

  /** In view or next to it, so that the focus has somewhere to go. */
  static boolean isNear(Rect item, Rect visible) {
    return item.bottom() > visible.y() - 2 * item.height()
        && item.y() < visible.bottom() + 2 * item.height();
  }

  private static Rect page(Rect window) {
    return Layout.centered(window.inset(14), 1040, window.height());
  }

  private static Rect port(Rect window) {
    return Layout.trim(page(window), -14, Layout.isWide(window) ? 54 : 110, -14, -14);
  }

  private static Rect tile(Rect port, int index) {
    double room = port.width() - 28 + GAP;
    int columns = Math.max(3, (int) (room / (room > 800 ? 145 : 122)));
    double step = room / columns;
    int row = index / columns;
    return Rect.of(
        port.x() + 14 + index % columns * step,
        port.y() + 8 + row * (step + 24),
        step - GAP,
        step + 24 - GAP);
  }

  private List<Exhibit> exhibits(Stream<Slot> slots) {
    return slots
        .flatMap(
            slot ->
                game.library.puzzle(slot).map(puzzle -> new Exhibit(game, slot, puzzle)).stream())
        .toList();
  }
}
