package probe;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Sound;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Shows what it is told as regions. Text typed and then entered names some {@link Mischief}. */
final class ProbeGame implements Game {
  private static final Sound BLIP = Sound.of("blip", 8000, 1, new float[] {0.5f, -0.5f});

  private final Console console;
  private final Mischief mischief;
  private final List<String> events = new ArrayList<>();
  private String typed = "";
  private int count;
  private int ticks;
  private boolean card;

  ProbeGame(Console console) {
    this.console = console;
    this.mischief = new Mischief(console);
    this.count = console.save().read().integer("count", 0);
  }

  @Override
  public void tick() {
    ticks++;
    mischief.onTick();
  }

  @Override
  public void draw(Frame frame) {
    Mischief.failIf(ProbeCartridge.setting("fail").equals("draw"));
    frame.backdrop(Color.WHITE, Color.BLACK);
    mischief.onDraw(frame);
    List<String> buttons = List.of("count", "mute", "card", "exit");
    for (int i = 0; i < buttons.size(); i++) {
      frame.region(
          Region.button(buttons.get(i), "Press", Rect.of(0, 50 * i, 50, 50))
              .value(i == 0 ? "" + count : ""));
    }
    frame.region(Region.button("disabled", "", Rect.of(100, 0, 50, 50)).enabled(false));
    frame.region(Region.button("far", "", Rect.of(-100, 0, 50, 50)));
    frame.region(Region.piece("aimed", "", Rect.of(100, 100, 50, 50)).pickAt(101, 102));
    show(frame, "events", String.join(", ", events));
    show(frame, "ticks", ticks);
    show(frame, "seed", console.seed());
    show(frame, "level", console.level().orElse(0));
    show(frame, "muted", console.audio().muted());
    show(frame, "schema", console.save().schema());
    show(frame, "edition", ProbeCartridge.setting("edition"));
    show(frame, "pid", ProcessHandle.current().pid());
    show(frame, "report", mischief.report());
    if (card) {
      frame.region(Region.dialog("dialog", "", Rect.of(200, 200, 50, 50)));
    }
  }

  @Override
  public void pointerDown(Pointer pointer) {
    note(pointer.isSecondary() ? "right" : pointer.isTouch() ? "touch" : "down", pointer);
    switch (pointer.region().map(Region::id).orElse("")) {
      case "count" -> {
        console.save().write(Data.empty().with("count", ++count));
        console.audio().play(BLIP);
        console.vibrate(30, 50, 30);
      }
      case "mute" -> console.audio().setMuted(!console.audio().muted());
      case "card" -> card = true;
      case "exit" -> console.leave();
      default -> {}
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    note("up", pointer);
  }

  @Override
  public void pointerCancel(Pointer pointer) {
    note("cancel", pointer);
  }

  @Override
  public void wheel(Pointer at, double notches) {
    events.add("wheel " + notches);
  }

  @Override
  public void pinch(Pointer center, double factor) {
    events.add("pinch " + factor);
  }

  @Override
  public void keyDown(Key key) {
    events.add("key " + (key.ctrl() ? "ctrl+" : "") + key.name());
    if (key.name().equals("enter")) {
      mischief.begin(typed);
      typed = "";
    }
  }

  @Override
  public void keyUp(Key key) {
    events.add("keyup " + key.name());
  }

  @Override
  public void typed(String text) {
    typed += text;
    events.add("typed " + text);
  }

  @Override
  public void padDown(PadButton button) {
    events.add("pad " + button.name());
  }

  @Override
  public void padStick(PadStick stick) {
    events.add(stick.name() + " stick " + (float) stick.x() + " " + (float) stick.y());
  }

  @Override
  public void resized() {
    events.add("size " + (int) console.window().width() + "x" + (int) console.window().height());
  }

  @Override
  public void focusChanged(boolean focused) {
    events.add("focus " + focused);
  }

  @Override
  public void opened(OpenedFile file) {
    events.add("file " + file.name() + " " + new String(file.bytes(), StandardCharsets.UTF_8));
  }

  private void note(String what, Pointer pointer) {
    events.add(what + " " + (int) pointer.x() + " " + (int) pointer.y());
  }

  private static void show(Frame frame, String id, Object value) {
    frame.region(Region.label(id, id, Rect.of(300, 0, 1, 1)).value(value.toString()));
  }
}
