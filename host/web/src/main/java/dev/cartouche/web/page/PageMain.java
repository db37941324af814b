package dev.cartouche.web.page;

import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.input.Fingers;
import dev.cartouche.core.input.Mouse;
import dev.cartouche.core.input.Pad;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.port.Locality;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Data;
import dev.cartouche.web.bridge.Bytes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Uint8Array;

/** The console in a page. These are the functions that its JavaScript calls. */
public final class PageMain {
  private static final int LARGEST_FILE = 8 << 20;
  private static final List<Tip> BUTTONS = List.of(Tip.LEFT, Tip.MIDDLE, Tip.RIGHT);

  private static final Mouse MOUSE = new Mouse(PageMain::send);
  private static final Fingers FINGERS = new Fingers(PageMain::send);
  private static final Map<Integer, Pad> PADS = new HashMap<>();
  private static @Nullable PageLoop loop;

  private record Dropped(String name, Input.@Nullable File content) implements PickedFile {
    static Dropped of(String name, Uint8Array bytes) {
      return new Dropped(
          name,
          bytes.getLength() > LARGEST_FILE ? null : new Input.File(name, Bytes.toJava(bytes)));
    }

    @Override
    public String location() {
      return name;
    }

    @Override
    public Input.File read() {
      if (content == null) {
        throw new Refusal(SafeText.line(name, 120) + " is larger than the limit of 8 MiB.");
      }
      return content;
    }
  }

  private PageMain() {}

  public static void main(String[] unused) {}

  /** Call it first. */
  @JSExport
  public static void open(JSObject javaScript) {
    Glue glue = (Glue) javaScript;
    Data site = Data.of(new BrowserJson(glue.getStore()).read(glue.getSite()));
    Notice notice = new Notice();
    Ports ports =
        new Ports(
            new SiteCartridges(site, glue.getGames()),
            new BrowserStorage(glue.getStore(), notice::warn),
            SiteThemes.of(site),
            new WebSpeaker(glue.getSounds()),
            millis -> glue.vibrate(millis.stream().mapToInt(Integer::intValue).toArray()),
            notice,
            System::nanoTime,
            new Locality(glue.getLanguage(), glue::today));
    Input.Resize size =
        new Input.Resize(glue.getDisplay().getWidth(), glue.getDisplay().getHeight());
    // Only a touch or a key can take a page into full screen.
    Data overrides = Data.empty().with(Setting.FULL_SCREEN.key(), false);
    loop =
        new PageLoop(
            new Machine(
                ports,
                Pace.REAL_TIME,
                size,
                new HostScreens(List::of, host -> glue.pickFile(false)),
                overrides),
            glue);
  }

  /** See {@link PageLoop#frame}. */
  @JSExport
  public static int frame(double now) {
    MOUSE.flush();
    PADS.values().forEach(pad -> pad.repeat(millis()));
    int nap = loop().frame(now);
    return PADS.values().stream().allMatch(Pad::idle) ? nap : 0;
  }

  /** Hands the game its input, and takes its answers, without waiting for a frame. */
  @JSExport
  public static void exchange() {
    loop().machine.advance(0);
  }

  /** The level and the seed are as an address gives them, and may be empty. */
  @JSExport
  public static void play(String id, String level, String seed) {
    try {
      OptionalInt number =
          level.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(level));
      if (number.orElse(1) < 1) {
        throw new NumberFormatException();
      }
      loop()
          .machine
          .start(
              new Launch(
                  id,
                  number,
                  seed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(seed)),
                  null));
    } catch (NumberFormatException e) {
      tell(
          "In this address, the level must be a whole number from 1, and the seed a whole number.");
    } catch (Refusal refusal) {
      tell(refusal.getMessage());
    }
  }

  @JSExport
  public static void leave() {
    loop().machine.host().stop();
  }

  @JSExport
  public static void tell(String message) {
    loop().machine.notice().tell(message);
  }

  /** A file that is too large need be given only as far as one byte past the limit. */
  @JSExport
  public static void drop(String name, Uint8Array bytes) {
    loop().machine.drop(Dropped.of(name, bytes));
  }

  /** As {@link #drop}, for the game that asked for a file. */
  @JSExport
  public static void pick(String name, Uint8Array bytes) {
    loop().asker.accept(Dropped.of(name, bytes));
  }

  @JSExport
  public static void resize(double width, double height) {
    send(new Input.Resize(width, height));
  }

  @JSExport
  public static void restore() {
    loop().view.restore();
  }

  /** A fallback typeface has come, or has failed to. */
  @JSExport
  public static void repaint() {
    loop().view.repaint();
  }

  @JSExport
  public static void fullScreen(boolean full) {
    loop().fullScreenIs(full);
  }

  @JSExport
  public static void focus(boolean focused) {
    if (!focused) {
      MOUSE.forget();
      FINGERS.forget();
      PADS.values().forEach(Pad::forget);
    }
    send(new Input.Focus(focused));
  }

  /** The phase is the name of a {@link Phase}. */
  @JSExport
  public static void finger(String phase, int id, double x, double y) {
    Fingers.Touch touch = new Fingers.Touch(0, id);
    switch (Phase.valueOf(phase)) {
      case DOWN -> FINGERS.down(touch, x, y);
      case MOVE -> FINGERS.move(touch, x, y);
      case UP, CANCEL -> FINGERS.end(touch, Phase.valueOf(phase), x, y);
    }
  }

  @JSExport
  public static void mouseMove(double x, double y) {
    MOUSE.move(x, y);
  }

  /** Buttons are numbered as a pointer event's are. */
  @JSExport
  public static void mouseButton(int button, boolean down, double x, double y) {
    MOUSE.flush();
    MOUSE.button(button < BUTTONS.size() ? BUTTONS.get(button) : Tip.HOVER, down, x, y);
  }

  @JSExport
  public static void mouseLeave() {
    MOUSE.leave();
  }

  @JSExport
  public static void wheel(double x, double y, double notches) {
    send(new Input.Wheel(x, y, notches));
  }

  /** A trackpad's. */
  @JSExport
  public static void pinch(double factor) {
    MOUSE.pinch(factor);
  }

  @JSExport
  public static void key(
      boolean down,
      String name,
      String position,
      boolean shift,
      boolean ctrl,
      boolean alt,
      boolean repeat) {
    send(new Input.Keystroke(down, name, position, shift, ctrl, alt, repeat));
  }

  @JSExport
  public static void typed(String text) {
    send(new Input.Typed(text));
  }

  /** A button's pull is 0 or 1, and a trigger's anything between. */
  @JSExport
  public static void padButton(int pad, String name, double pull) {
    pad(pad).trigger(name, pull, millis());
  }

  @JSExport
  public static void padStick(int pad, String name, double x, double y) {
    pad(pad).stick(name, x, y, millis());
  }

  @JSExport
  public static void padGone(int pad) {
    pad(pad).release();
  }

  private static Pad pad(int index) {
    return PADS.computeIfAbsent(index, key -> new Pad(PageMain::send));
  }

  private static long millis() {
    return System.nanoTime() / 1_000_000;
  }

  private static void send(Input input) {
    loop().input(input);
  }

  private static PageLoop loop() {
    return Objects.requireNonNull(loop);
  }
}
