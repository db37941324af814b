package echo;

import dev.cartouche.spi.Cartridge;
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

/** A cartridge for a browser. It shows the events that it gets, and misbehaves on request. */
public final class Echo implements Cartridge, Game {
  private final Sound blip = Sound.of("blip", 8000, 1, new float[] {0, 0.5f, -0.5f, 0});
  private Console console;
  private String events = "";
  private int count;
  private int ticks;

  @Override
  public Game start(Console given) {
    console = given;
    count = console.save().read().integer("count", 0);
    return this;
  }

  @Override
  public void tick() {
    ticks++;
  }

  @Override
  public void draw(Frame frame) {
    frame.backdrop(Color.rgb(0x2040ff), Color.rgb(0x2040ff));
    frame.region(Region.button("count", "<b>Count</b>", Rect.of(0, 0, 60, 60)).value("" + count));
    show(frame, "events", events);
    show(frame, "ticks", "" + ticks);
    show(frame, "seed", "" + console.save().read().longInteger("seed", 0));
    show(frame, "locality", console.preferences().language() + " " + console.today());
    for (String part : console.save().parts()) {
      show(frame, "part-" + part, console.save().part(part).read().text("name", ""));
    }
    frame.region(Region.button("open", "Open", Rect.of(0, 140, 60, 60)));
    show(frame, "size", (int) frame.window().width() + "x" + (int) frame.window().height());
    if (count == 2) {
      frame.region(Region.label("toast", "Twice", Rect.of(0, 100, 60, 20)));
    }
  }

  @Override
  public void pointerDown(Pointer pointer) {
    events += (pointer.isTouch() ? "touch" : pointer.isSecondary() ? "right" : "click") + ";";
    if (isOn(pointer, "count")) {
      console.save().write(Data.empty().with("count", ++count).with("seed", console.seed()));
      console.audio().play(blip);
      console.vibrate(30, 50, 30);
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    if (isOn(pointer, "open")) {
      console.askForFile();
    }
  }

  @Override
  public void pinch(Pointer center, double factor) {
    events += factor > 1 ? "spread;" : "pinch;";
  }

  @Override
  public void wheel(Pointer at, double notches) {
    events += "wheel " + notches + ";";
  }

  @Override
  public void keyDown(Key key) {
    events += "key " + (key.ctrl() ? "ctrl+" : "") + key.name() + "@" + key.position() + ";";
    if (key.name().equals("end")) {
      throw new IllegalStateException("thrown on request");
    } else if (key.name().equals("delete")) {
      count = descend(1);
    }
    while (key.name().equals("home")) {
      count++;
    }
  }

  @Override
  public void typed(String text) {
    events += "typed " + text + ";";
  }

  @Override
  public void padDown(PadButton button) {
    events += button.repeat() ? "" : "pad " + button.name() + ";";
  }

  @Override
  public void padStick(PadStick stick) {
    events += stick.x() > 0.99 ? stick.name() + " stick;" : "";
  }

  @Override
  public void opened(OpenedFile file) {
    events += "file " + file.name() + " " + file.bytes().length + ";";
    console.save().part("opened").write(Data.empty().with("name", file.name()));
    console.status("Opened today", "Opened before");
  }

  private static boolean isOn(Pointer pointer, String id) {
    return pointer.region().filter(region -> region.id().equals(id)).isPresent();
  }

  private static int descend(long depth) {
    return depth == 0 ? 0 : descend(depth + 1) + 1;
  }

  private static void show(Frame frame, String id, String value) {
    frame.region(Region.label(id, id, Rect.of(100, 0, 10, 10)).value(value));
  }
}
