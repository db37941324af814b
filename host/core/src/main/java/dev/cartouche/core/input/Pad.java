package dev.cartouche.core.input;

import dev.cartouche.core.wire.Input;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One gamepad's buttons and axes, turned into what {@link dev.cartouche.spi.Game} promises. */
public final class Pad {
  public static final long FIRST_REPEAT_MILLIS = 400;
  public static final long NEXT_REPEAT_MILLIS = 110;

  private static final List<String> DIRECTIONS = List.of("up", "down", "left", "right");
  private static final String NONE = "";
  private static final double DEAD_ZONE = 0.18;

  private final Consumer<Input> out;

  private final Set<String> held = new LinkedHashSet<>();
  private final Set<String> tiltedSticks = new LinkedHashSet<>();
  private String leaning = NONE;
  private String repeating = NONE;
  private long repeatAt;

  public Pad(Consumer<Input> out) {
    this.out = out;
  }

  /** A button with no name is ignored. */
  public void button(String name, boolean down, long now) {
    if (name.isEmpty() || !(down ? held.add(name) : held.remove(name))) {
      return;
    }
    if (down && DIRECTIONS.contains(name)) {
      repeating = name;
      repeatAt = now + FIRST_REPEAT_MILLIS;
    }
    out.accept(new Input.PadButton(down, name));
  }

  /** Repeats the direction pressed last, if it is still held and its time has come. */
  public void repeat(long now) {
    if (held.contains(repeating) && now >= repeatAt) {
      repeatAt = now + NEXT_REPEAT_MILLIS;
      out.accept(new Input.PadButton(true, repeating));
    }
  }

  public boolean idle() {
    return held.isEmpty() && tiltedSticks.isEmpty();
  }

  /** Lets go of everything, as when the pad is pulled out. */
  public void release() {
    held.forEach(name -> out.accept(new Input.PadButton(false, name)));
    tiltedSticks.forEach(name -> out.accept(new Input.PadStick(name, 0, 0)));
    forget();
  }

  /** Drops what is held without a word, for when the game has already been told. */
  public void forget() {
    held.clear();
    tiltedSticks.clear();
    leaning = NONE;
  }

  public void trigger(String name, double pull, long now) {
    button(
        name, pull > (held.contains(name) ? StickDirection.RELEASED : StickDirection.PRESSED), now);
  }

  public void stick(String name, double x, double y, long now) {
    double tilt = Math.hypot(x, y);
    if (tilt > DEAD_ZONE) {
      double gain = (Math.min(1, tilt) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
      tiltedSticks.add(name);
      out.accept(new Input.PadStick(name, x * gain, y * gain));
    } else if (tiltedSticks.remove(name)) {
      out.accept(new Input.PadStick(name, 0, 0));
    }
    if (name.equals("left")) {
      lean(x, y, now);
    }
  }

  private void lean(double x, double y, long now) {
    String direction = StickDirection.after(leaning, x, y);
    if (!direction.equals(leaning)) {
      button(leaning, false, now);
      leaning = direction;
      button(leaning, true, now);
    }
  }
}
