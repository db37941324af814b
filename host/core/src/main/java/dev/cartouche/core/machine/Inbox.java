package dev.cartouche.core.machine;

import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import dev.cartouche.core.wire.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one game has yet to be told. It keeps the game's view consistent: whatever went down comes
 * up exactly once, and nothing comes up that the game did not see go down.
 */
final class Inbox {
  private final List<Input> inputs = new ArrayList<>();
  private final Map<Integer, Input.Point> heldPointers = new LinkedHashMap<>();
  private final Map<String, Input> releases = new LinkedHashMap<>();
  private @Nullable Choices choices;
  private boolean focused = true;
  private boolean pinned;
  private boolean wantsRegions;

  void choose(Choices changed) {
    choices = pinned ? choices : changed;
  }

  /** Gives a replayed game the recording's choices, and from now on none of the player's. */
  void pin(Choices recorded) {
    choices = recorded;
    pinned = true;
  }

  void focus(boolean now) {
    if (now == focused) {
      return;
    }
    focused = now;
    heldPointers
        .values()
        .forEach(
            held ->
                inputs.add(
                    new Input.Point(Phase.CANCEL, held.tip(), held.id(), held.x(), held.y())));
    heldPointers.clear();
    inputs.addAll(releases.values());
    releases.clear();
    inputs.add(new Input.Focus(now));
  }

  void add(Input input) {
    if (input instanceof Input.Point point) {
      addPoint(point);
    } else if (input instanceof Input.Keystroke key) {
      addSwitch(
          key,
          key.down(),
          "key " + key.position(),
          new Input.Keystroke(false, key.name(), key.position(), false, false, false, false));
    } else if (input instanceof Input.PadButton button) {
      addSwitch(
          button,
          button.down(),
          "pad " + button.button(),
          new Input.PadButton(false, button.button()));
    } else {
      if (input instanceof Input.PadStick stick) {
        releases.put("stick " + stick.stick(), new Input.PadStick(stick.stick(), 0, 0));
      }
      inputs.add(input);
    }
  }

  /** A recorded size takes the place of the one that this host's window would give. */
  void replay(Input input) {
    if (input instanceof Input.Resize) {
      inputs.removeIf(Input.Resize.class::isInstance);
    }
    add(input);
  }

  /** Has the next step that draws bring its regions too. */
  void askForRegions() {
    wantsRegions = true;
  }

  /** Empties the inbox into a step. */
  Request.Step take(int ticks, Request.Want want, boolean moreMusic) {
    boolean both = wantsRegions && want == Request.Want.DRAWING;
    wantsRegions &= !both;
    Request.Step step =
        new Request.Step(
            choices, List.copyOf(inputs), ticks, both ? Request.Want.BOTH : want, moreMusic);

    choices = null;
    inputs.clear();
    return step;
  }

  private void addSwitch(Input input, boolean down, String name, Input release) {
    Input before = down ? releases.put(name, release) : releases.remove(name);
    if (down || before != null) {
      inputs.add(input);
    }
  }

  /** A pointer holds one button at a time: a second pressed during a drag is ignored. */
  private void addPoint(Input.Point point) {
    Input.Point held = heldPointers.get(point.id());
    if (point.phase() == Phase.MOVE) {
      addMove(point, held);
    } else if (point.phase() == Phase.DOWN) {
      if (held == null) {
        heldPointers.put(point.id(), point);
        inputs.add(point);
      }
    } else if (held != null && (held.tip() == point.tip() || point.phase() == Phase.CANCEL)) {
      heldPointers.remove(point.id());
      inputs.add(point);
    }
  }

  private void addMove(Input.Point point, Input.@Nullable Point held) {
    if (held == null && point.tip() == Tip.FINGER) {
      return;
    }
    Input.Point move =
        new Input.Point(
            Phase.MOVE, held == null ? Tip.HOVER : held.tip(), point.id(), point.x(), point.y());
    heldPointers.replace(point.id(), move);
    // A mouse can report a thousand moves a second, and each costs the game a draw.
    int last = inputs.size() - 1;
    if (last >= 0
        && inputs.get(last) instanceof Input.Point before
        && before.phase() == Phase.MOVE
        && before.id() == move.id()) {
      inputs.remove(last);
    }
    inputs.add(move);
  }
}
