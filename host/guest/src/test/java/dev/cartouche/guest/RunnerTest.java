package dev.cartouche.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.Request.Want;
import dev.cartouche.guest.jobs.ThreadedJobRunner;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RunnerTest {
  private static final Input CLICK = new Input.Point(Input.Phase.DOWN, Input.Tip.LEFT, 0, 5, 5);

  private final List<Reply> replies = new ArrayList<>();
  private final List<String> calls = new ArrayList<>();

  @Test
  void anEventHitsWhatIsThereNowEvenIfNoFrameWasAskedFor() {
    Runner runner =
        start(
            true,
            console ->
                new Game() {
                  int ticks;

                  @Override
                  public void tick() {
                    ticks++;
                  }

                  @Override
                  public void pointerDown(Pointer pointer) {
                    calls.add(pointer.region().orElseThrow().id());
                  }

                  @Override
                  public void draw(Frame frame) {
                    frame.region(Region.button("after-" + ticks, "", frame.window()));
                    frame.region(Region.label("see-through", "", frame.window()));
                  }
                });

    runner.step(new Request.Step(null, List.of(CLICK), 3, Want.NOTHING));
    runner.step(new Request.Step(null, List.of(CLICK), 0, Want.NOTHING));

    assertThat(calls).containsExactly("after-0", "after-3");
  }

  @Test
  void inLockstepJobsArriveInOrderBeforeTheNextTick() {
    CountDownLatch secondIsDone = new CountDownLatch(1);
    Runner runner =
        start(
            true,
            console -> {
              console.background(
                  () -> awaited(secondIsDone, "slow"),
                  result -> {
                    calls.add(result);
                    console.background(() -> "chained", calls::add);
                  });
              console.background(
                  () -> {
                    secondIsDone.countDown();
                    return "quick";
                  },
                  calls::add);
              return ticker();
            });

    runner.step(new Request.Step(null, List.of(), 1, Want.NOTHING));

    assertThat(calls).containsExactly("slow", "quick", "chained", "tick");
  }

  @Test
  void inRealTimeAJobHoldsNothingUp() {
    CountDownLatch finish = new CountDownLatch(1);
    Runner runner =
        start(
            false,
            console -> {
              console.background(() -> awaited(finish, "job"), calls::add);
              return ticker();
            });

    runner.step(new Request.Step(null, List.of(), 2, Want.DRAWING));
    finish.countDown();

    assertThat(calls).containsExactly("tick", "tick");
  }

  @Test
  void anEffectDuringDrawIsRefusedByName() {
    Runner runner = start(true, console -> frame -> console.save().write(Data.empty()));

    assertThatThrownBy(() -> runner.step(new Request.Step(null, List.of(), 0, Want.DRAWING)))
        .hasMessageStartingWith("write() was called in draw()");
    assertThat(replies).isEmpty();
  }

  @Test
  void anEffectFromAJobIsRefusedByName() {
    Runner runner =
        start(
            true,
            console -> {
              console.background(
                  () -> {
                    console.vibrate(10);
                    return "";
                  },
                  calls::add);
              return ticker();
            });

    assertThatThrownBy(() -> runner.step(new Request.Step(null, List.of(), 1, Want.NOTHING)))
        .rootCause()
        .hasMessageStartingWith("vibrate() was called on the thread");
  }

  @Test
  @Timeout(20)
  void aGameThatWaitsForItsOwnJobBeforeDrawingStillStarts() {
    start(
        false,
        console -> {
          CountDownLatch ran = new CountDownLatch(1);
          console.background(
              () -> {
                ran.countDown();
                return "";
              },
              done -> {});
          calls.add(awaited(ran, "started"));
          return ticker();
        });

    assertThat(calls).containsExactly("started");
  }

  @Test
  void aKeptFrameIsRefused() {
    List<Canvas> kept = new ArrayList<>();
    start(true, console -> frame -> kept.add(frame.canvas()))
        .step(new Request.Step(null, List.of(), 0, Want.DRAWING));

    assertThatThrownBy(() -> kept.get(0).box(Rect.of(0, 0, 1, 1), 0, Color.WHITE))
        .hasMessageContaining("only during the draw");
  }

  @Test
  void aPanThatOvershootsIsClamped() {
    Sound beep = Sound.of("beep", 8000, 1, new float[1]);

    start(
        true,
        console -> {
          console.audio().play(beep, 1, 1, 1.02);
          return ticker();
        });

    assertThat(replies).containsExactly(new Reply.Play(beep, 1, 1, 1));
  }

  @Test
  void aGamepadButtonRepeatsUntilItComesUp() {
    Game game =
        new Game() {
          @Override
          public void padDown(PadButton button) {
            calls.add(button.name() + (button.repeat() ? " again" : ""));
          }

          @Override
          public void draw(Frame frame) {}
        };
    Input down = new Input.PadButton(true, "up");
    List<Input> inputs =
        List.of(down, down, new Input.PadButton(true, "a"), new Input.PadButton(false, "up"), down);

    start(true, console -> game).step(new Request.Step(null, inputs, 0, Want.NOTHING));

    assertThat(calls).containsExactly("up", "up again", "a", "up");
  }

  private Runner start(boolean lockstep, Cartridge cartridge) {
    Request.Start start =
        new Request.Start(
            0, 0, Data.empty(), 1, new Input.Resize(540, 960), Choices.DEFAULT, lockstep);
    return new Runner(
        cartridge, start, FileAssets.NONE, new ThreadedJobRunner(lockstep), replies::add);
  }

  private Game ticker() {
    return new Game() {
      @Override
      public void tick() {
        calls.add("tick");
      }

      @Override
      public void draw(Frame frame) {}
    };
  }

  private static String awaited(CountDownLatch latch, String result) {
    try {
      latch.await();
      return result;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
