package dev.cartouche.shelf;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Scroller;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.shelf.JarPanel.Action;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every jar with its state, and what can be done with it. */
final class ManageScreen {
  private static final double MARGIN = 14;
  private static final double WIDEST = 720;
  private static final double NARROW = 460;
  private static final double BAR = 52;

  private final Manager manager;
  private final Runnable pickJars;
  private final Consumer<Supplier<Card>> show;
  private final Runnable closeCard;
  private final Supplier<String> clipboard;
  private final Scroller scroller = new Scroller();
  private @Nullable OnlineScreen online;
  private boolean showsOnline;

  ManageScreen(
      Manager manager,
      Runnable pickJars,
      Supplier<String> clipboard,
      Consumer<Supplier<Card>> show,
      Runnable closeCard) {
    this.manager = manager;
    this.pickJars = pickJars;
    this.clipboard = clipboard;
    this.show = show;
    this.closeCard = closeCard;
  }

  /** The field that takes what is typed, while there is one on screen. */
  Optional<AddressField> field() {
    return shownOnline().map(screen -> screen.address);
  }

  /** Returns false if the jars were showing already. */
  boolean backToJars() {
    boolean was = showsOnline;
    showsOnline = false;
    return was;
  }

  void draw(Ui ui, Palette palette, Rect port, Runnable back) {
    shownOnline()
        .ifPresentOrElse(
            screen -> screen.draw(ui, palette, port, this::backToJars),
            () -> drawJars(ui, palette, port, back));
  }

  private Optional<OnlineScreen> shownOnline() {
    return Optional.ofNullable(showsOnline ? online : null);
  }

  private void goOnline() {
    online = online == null ? new OnlineScreen(manager.online(), clipboard) : online;
    showsOnline = true;
  }

  private void drawJars(Ui ui, Palette palette, Rect port, Runnable back) {
    Rect column = Layout.centered(port, Math.min(WIDEST, port.width() - 2 * MARGIN), port.height());
    Rect bar = Layout.top(column.translate(0, MARGIN), BAR);
    Rect list = Layout.trim(port, 0, BAR + MARGIN + 6, 0, 0);
    Button install = Button.primary("install", "Install", pickJars).icon(Icon.FOLDER);
    Button goOnline = Button.secondary("online", "Online", this::goOnline);
    if (column.width() < NARROW) {
      install = Button.icon("install", "Install", Icon.FOLDER, pickJars).accented();
    }
    Rect left = Layout.trim(bar, BAR + 14, 0, install.width(ui) + 8, 0);
    double onlineWidth = goOnline.width(ui) - 12;
    Button.icon("back", "Back to the shelf", Icon.BACK, back)
        .preferred()
        .draw(ui, Layout.left(bar, BAR));
    TextStyle heading = ui.style(Measure.TITLE, Tone.INK).color(palette.onWall());
    ui.label("manage-title", "Cartridges", Layout.trim(left, 0, 0, onlineWidth + 10, 0), heading);
    goOnline.draw(ui, Layout.right(left, onlineWidth));
    install.draw(ui, Layout.right(bar, install.width(ui)));

    List<JarInfo> entries = manager.entries();
    if (entries.isEmpty()) {
      TextStyle advice = ui.style(Measure.BODY, Tone.INK).color(palette.onWall()).centered();
      Text.paragraph(
          ui.canvas(),
          "No jars yet. Drop one on this window, or choose Install.",
          Layout.centered(list, column.width(), 80),
          advice);
    }
    double height =
        entries.stream()
            .mapToDouble(entry -> panelOf(entry).height(ui, column.width()) + MARGIN)
            .sum();
    scroller.draw(ui, list, height + MARGIN, in -> drawPanels(in, entries, column, list.y() + 8));
  }

  private void drawPanels(Ui ui, List<JarInfo> entries, Rect column, double top) {
    Rect near = ui.visible().inset(-300);
    double y = top;
    for (int i = 0; i < entries.size() && y < near.bottom(); i++) {
      JarInfo entry = entries.get(i);
      if (y + panelOf(entry).height(ui, column.width()) > near.y()) {
        manager.inView(entry);
      }
      JarPanel panel = panelOf(entry);
      Rect bounds = Rect.of(column.x(), y, column.width(), panel.height(ui, column.width()));
      if (bounds.bottom() > near.y()) {
        panel.draw(ui, "jar-" + i, bounds, actions(entry, i), revoking(entry, i));
      }
      y = bounds.bottom() + MARGIN;
    }
  }

  private JarPanel panelOf(JarInfo entry) {
    return new JarPanel(entry, manager.detailsOf(entry));
  }

  private Button revoking(JarInfo entry, int index) {
    String id = isCurrent(entry) ? "revoke-" + idOf(entry) : "jar-" + index + ".revoke";
    return Button.secondary(id, "Revoke", () -> manager.revoke(entry));
  }

  private static boolean isCurrent(JarInfo entry) {
    return entry.state() == JarInfo.State.READY || entry.state() == JarInfo.State.DISABLED;
  }

  /** Only one jar of an id is ever ready or disabled, so those buttons can be named by the id. */
  private List<Action> actions(JarInfo entry, int index) {
    Runnable remove = () -> show.accept(() -> confirmRemoval(entry));
    if (isCurrent(entry)) {
      String id = idOf(entry);
      return List.of(
          entry.state() == JarInfo.State.READY
              ? action("disable-" + id, "Disable", Icon.PAUSE, () -> manager.disable(id))
              : enabling("enable-" + id, entry),
          new Action(
              Button.secondary("rollback-" + id, "Roll Back", () -> manager.rollback(id))
                  .enabled(entry.hasEarlier()),
              Icon.UNDO),
          action("remove-" + id, "Remove", Icon.CLOSE, remove));
    }
    Action removing = action("jar-" + index + ".remove", "Remove", Icon.CLOSE, remove);
    if (manager.detailsOf(entry).otherGame()) {
      Runnable replace = () -> show.accept(() -> confirmReplacing(entry));
      return List.of(
          action("jar-" + index + ".replace", "Replace", Icon.SHUFFLE, replace), removing);
    }
    return entry.setAside()
        ? List.of(enabling("jar-" + index + ".enable", entry), removing)
        : List.of(removing);
  }

  private Action enabling(String id, JarInfo entry) {
    return new Action(Button.primary(id, "Enable", () -> manager.enable(idOf(entry))), Icon.PLAY);
  }

  private static String idOf(JarInfo sound) {
    return Objects.requireNonNull(sound.cartridge()).id();
  }

  private static Action action(String id, String label, Icon icon, Runnable run) {
    return new Action(Button.secondary(id, label, run), icon);
  }

  private Card confirmRemoval(JarInfo entry) {
    String what = entry.kept() ? "every jar of " + entry.title() : entry.fileName();
    return confirming(
        Card.of("removal", "Remove this jar?")
            .text("This deletes " + what + ". Your save is kept."),
        "Remove",
        () -> manager.remove(entry));
  }

  private Card confirmReplacing(JarInfo entry) {
    return confirming(
        Card.of("replacement", "Replace the other game?")
            .text(
                SafeText.line(entry.title(), 80)
                    + " takes its place on the shelf. The other game's save is set aside, and"
                    + " comes back with it."),
        "Replace",
        () -> manager.replace(entry));
  }

  private Card confirming(Card question, String verb, Runnable action) {
    Runnable confirm =
        () -> {
          closeCard.run();
          action.run();
        };
    return question
        .icon(Icon.WARNING)
        .buttons(
            Button.primary("confirm", verb, confirm),
            Button.secondary("cancel", "Keep It", closeCard).preferred())
        .inRow()
        .onBack(closeCard);
  }
}
