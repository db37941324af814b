package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.desktop.audio.Mixer;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLKeycode;

/** When the loop draws, with the real shelf on a window that nobody sees. */
class FrameLoopTest {
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();
  private final FrameStatistics statistics = new FrameStatistics();
  private Machine machine;
  private FrameLoop loop;

  @BeforeEach
  void openAndSettle(@TempDir Path data) {
    GlSurface surface = keep(surface());
    machine =
        keep(
            new MachineSetup(
                    Library.open(new Folders(data, List.of(data)), message -> {}),
                    Timing.WINDOW,
                    540,
                    960,
                    new HostScreens(statistics::lines, host -> {}),
                    new Mixer(),
                    pattern -> {})
                .open());
    Renderer renderer = keep(surface.renderer(Quality.LOW));
    loop =
        keep(
            new FrameLoop(
                machine,
                surface,
                renderer,
                statistics,
                new ScreenshotSaver(data, machine.notice()::tell)));
    machine.advance(600);
    Queue.push(SDLEvents.SDL_EVENT_WINDOW_SHOWN);
    assertThat(loop.frame()).isTrue();
  }

  @AfterEach
  void closeAll() throws Exception {
    while (!opened.isEmpty()) {
      opened.pop().close();
    }
  }

  @Test
  void aShelfAtRestIsDrawnAgainOnlyWhenUncovered() {
    for (int frame = 0; frame < 33; frame++) {
      loop.awaitNext();
      assertThat(loop.frame()).isFalse();
    }

    Queue.push(SDLEvents.SDL_EVENT_WINDOW_EXPOSED);
    assertThat(loop.frame()).isTrue();
  }

  @Test
  void inputShowsInTheVeryNextFrame() {
    press('m');

    assertThat(loop.frame()).isTrue();
    assertThat(machine.regions().all())
        .anyMatch(region -> region.id().equals("mute") && region.value().equals("on"));
  }

  @Test
  void statisticsDrawEveryFrameExceptWhileMinimised() {
    press(SDLKeycode.SDLK_F3);
    assertThat(List.of(loop.frame(), loop.frame())).containsOnly(true);

    Queue.push(SDLEvents.SDL_EVENT_WINDOW_MINIMIZED);
    assertThat(List.of(loop.frame(), loop.frame())).containsOnly(false);

    Queue.push(SDLEvents.SDL_EVENT_WINDOW_RESTORED);
    assertThat(loop.frame()).isTrue();
  }

  @Test
  void aDraggedWindowIsDrawnWithoutItsEventsBeingRead() {
    List<Boolean> calls = new ArrayList<>();
    try (DragWatch unused = new DragWatch(() -> calls.add(loop.frameWhileDragged()))) {
      Queue.push(SDLEvents.SDL_EVENT_WINDOW_EXPOSED);
      assertThat(calls).as("an ordinary exposure waits its turn").isEmpty();

      Queue.push(SDLEvents.SDL_EVENT_WINDOW_EXPOSED, event -> event.window().data1(1));
      assertThat(calls).containsExactly(true);
    }
  }

  @Test
  void aFailureDuringADragIsNotLost() {
    try (DragWatch watch =
        new DragWatch(
            () -> {
              throw new IllegalStateException("in a drag");
            })) {
      Queue.push(SDLEvents.SDL_EVENT_WINDOW_EXPOSED, event -> event.window().data1(1));

      assertThatThrownBy(watch::rethrow).hasMessage("in a drag");
    }
  }

  @Test
  void closingTheWindowEndsTheLoop() {
    assertThat(loop.isOver()).isFalse();
    Queue.push(SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED);
    loop.frame();

    assertThat(loop.isOver()).isTrue();
  }

  private static void press(int key) {
    Queue.push(SDLEvents.SDL_EVENT_KEY_DOWN, event -> event.key().key(key).down(true));
  }

  private <T extends AutoCloseable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  private static GlSurface surface() {
    try {
      return GlSurface.offscreen();
    } catch (GraphicsException missing) {
      assumeTrue(Boolean.getBoolean("cartouche.requireGl"), missing.getMessage());
      throw missing;
    }
  }
}
