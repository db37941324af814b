package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.wire.Input;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenGameTest {
  private final List<String> heard = new ArrayList<>();
  private final Rig rig = new Rig();
  private final ScreenGame game = rig.start(console -> new ScreenGame(console, Look.COSY) {});

  ScreenGameTest() {
    game.go(new Listener());
  }

  @Test
  void theScreenInFrontGetsEveryKindOfInput() {
    useEveryDevice();

    assertThat(heard)
        .containsExactly(
            "down", "up", "zoom", "key h", "key up h", "typed h", "pad x", "pad up x", "stick");
  }

  @Test
  void aCardInterruptsItAndLetsOnlyReleasesAndSticksThrough() {
    game.toast("Soon gone");
    game.showCard(() -> Card.of("card", "Card"));
    useEveryDevice();

    assertThat(heard).containsExactly("interrupted", "key up h", "pad up x", "stick");
    assertThat(rig.find("toast")).isEmpty();
  }

  @Test
  void anotherScreenTakesItsPlaceAndClosesItsCard() {
    game.showCard(() -> Card.of("card", "Card"));
    game.go((frame, ui) -> {});
    useEveryDevice();

    assertThat(heard).containsExactly("interrupted", "replaced");
    assertThat(rig.regions()).isEmpty();
  }

  private void useEveryDevice() {
    rig.move(10, 10).press().release();
    rig.wheel(1);
    rig.keys("h");
    rig.send(new Input.Typed("h"));
    rig.pad("x");
    rig.send(new Input.PadStick("right", 1, 0));
  }

  private final class Listener implements Screen, PointerHandler {
    @Override
    public void draw(Frame frame, Ui ui) {}

    @Override
    public PointerHandler pointers() {
      return this;
    }

    @Override
    public void pointerDown(Pointer pointer) {
      heard.add("down");
    }

    @Override
    public void pointerUp(Pointer pointer) {
      heard.add("up");
    }

    @Override
    public void zoom(Pointer at, double factor) {
      heard.add("zoom");
    }

    @Override
    public void keyDown(Key key) {
      heard.add("key " + key.name());
    }

    @Override
    public void keyUp(Key key) {
      heard.add("key up " + key.name());
    }

    @Override
    public void typed(String text) {
      heard.add("typed " + text);
    }

    @Override
    public void padDown(PadButton button) {
      heard.add("pad " + button.name());
    }

    @Override
    public void padUp(PadButton button) {
      heard.add("pad up " + button.name());
    }

    @Override
    public void padStick(PadStick stick) {
      heard.add("stick");
    }

    @Override
    public void interrupted() {
      heard.add("interrupted");
    }

    @Override
    public void replaced() {
      heard.add("replaced");
    }
  }
}
