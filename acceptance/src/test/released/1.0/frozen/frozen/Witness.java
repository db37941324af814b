package frozen;

import dev.cartouche.spi.*;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Uses each contract, and reports in its regions what the host said and did. */
final class Witness implements Game {
  private static final Sound BEEP = Sound.of("beep", 8000, 1, new float[] {0.5f, -0.5f});

  private final Console console;
  private final Gallery gallery;
  private final Sound tick;
  private final Sound blip;
  private final int schema;
  private final List<String> events = new ArrayList<>();
  private int count;
  private int ticks;
  private String job = "";

  Witness(Console console) {
    this.console = console;
    Assets assets = console.assets();
    gallery =
        new Gallery(assets.image("files/tiles.png"), assets.image(assets.bytes("files/wall.jpg")));
    tick = assets.sound("files/tick.wav");
    blip = assets.sound("ogg", assets.bytes("files/blip.ogg"));
    count = console.save().read().integer("count", 0);
    schema = console.save().schema();
    console.audio().music(BEEP, 0.5, 1);
    console.background(() -> "seed " + console.seed(), result -> job = result);
    System.getLogger("frozen").log(System.Logger.Level.DEBUG, "Started");
  }

  @Override
  public void draw(Frame frame) {
    Preferences preferences = console.preferences();
    gallery.draw(frame, preferences.color("frozen.ink", Color.rgb(0x2040ff)), count > 0);
    Rect corner = Rect.of(10, 10, 60, 60);
    frame.region(Region.piece("hidden", "", corner));
    frame.region(Region.dialog("card", "", frame.window()));
    frame.region(Region.button("count", job, corner).value("" + count).pickAt(20, 30));
    frame.region(Region.button("off", "", corner).bounds(corner.translate(70, 0)).enabled(false));
    frame.region(Region.label("events", "", corner).value(String.join("; ", events)));
    frame.region(Region.label("ticks", "", corner).value("" + ticks));
    frame.region(
        Region.label("start", "", corner)
            .value("level " + console.level().orElse(0) + ", schema " + schema));
    frame.region(
        Region.label("choices", "", corner)
            .value(
                ""
                    + List.of(
                        console.audio().muted(),
                        preferences.reducedMotion(),
                        preferences.colorSymbols(),
                        preferences.number("frozen.size", 7))));
  }

  @Override
  public void tick() {
    ticks++;
  }

  @Override
  public void pointerDown(Pointer pointer) {
    events.add("down " + describe(pointer));
  }

  @Override
  public void pointerMove(Pointer pointer) {
    if (pointer.isPrimary()) {
      events.add("drag " + (int) pointer.x());
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    events.add("up");
    if (pointer.isPrimary()) {
      console.save().write(Data.empty().with("count", ++count));
      console.audio().play(BEEP);
      console.audio().play(tick, 0.5, 2, -1);
      console.audio().play(blip);
      console.vibrate(10, 20, 30);
    }
  }

  @Override
  public void pointerCancel(Pointer pointer) {
    events.add("cancel");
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
    events.add(
        "key "
            + key.name()
            + " at "
            + key.position()
            + flags("SCAR", key.shift(), key.ctrl(), key.alt(), key.repeat()));
    switch (key.name()) {
      case "m" -> console.audio().setMuted(true);
      case "s" -> console.audio().stopMusic(0);
      case "escape" -> console.leave();
      default -> {}
    }
  }

  @Override
  public void keyUp(Key key) {
    events.add("key up");
  }

  @Override
  public void typed(String text) {
    events.add("typed " + text);
  }

  @Override
  public void padDown(PadButton button) {
    events.add("pad " + button.name() + flags("R", button.repeat()));
  }

  @Override
  public void padUp(PadButton button) {
    events.add("pad up");
  }

  @Override
  public void padStick(PadStick stick) {
    events.add(stick.name() + " stick " + stick.x() + " " + stick.y());
  }

  @Override
  public void resized() {
    events.add("window " + (int) console.window().width() + " with " + console.regions().size());
  }

  @Override
  public void focusChanged(boolean focused) {
    events.add("focus " + focused);
  }

  @Override
  public void opened(OpenedFile file) {
    events.add(file.name() + " " + new String(file.bytes(), StandardCharsets.UTF_8));
  }

  private static String describe(Pointer pointer) {
    return pointer.id()
        + " at "
        + (int) pointer.x()
        + ","
        + (int) pointer.y()
        + " on "
        + pointer.region().map(Region::id).orElse("nothing")
        + flags(
            "PSMT",
            pointer.isPrimary(),
            pointer.isSecondary(),
            pointer.isMiddle(),
            pointer.isTouch());
  }

  private static String flags(String letters, boolean... set) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < set.length; i++) {
      shown.append(set[i] ? " " + letters.charAt(i) : "");
    }
    return shown.toString();
  }
}
