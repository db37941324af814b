package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_DROP_FILE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MINIMIZED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_OCCLUDED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESIZED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESTORED;

import dev.cartouche.core.wire.Input;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.MemoryStack;

class WindowEventsTest {
  @AutoClose private final Queue queue = new Queue();

  @Test
  void aResizeIsReportedOnceInDp() {
    queue.window = new Metrics(640, 360, 1280, 720, 2);
    Queue.push(SDL_EVENT_WINDOW_RESIZED);
    Queue.push(SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED);

    assertThat(queue.poll()).containsExactly(new Input.Resize(640, 360));
    assertThat(queue.events.metrics().pixelWidth()).isEqualTo(1280);
  }

  @Test
  void aWindowOfNoSizeIsNeitherReportedNorDrawn() {
    queue.window = new Metrics(0, 0, 0, 0, 0);
    Queue.push(SDL_EVENT_WINDOW_RESIZED);

    assertThat(queue.poll()).isEmpty();
    assertThat(queue.events.visible()).isFalse();
    assertThat(queue.events.metrics().dpWidth()).isEqualTo(540);
  }

  @Test
  void aMinimisedWindowIsDrawnAgainWhenRestored() {
    Queue.push(SDL_EVENT_WINDOW_MINIMIZED);
    queue.poll();
    assertThat(queue.events.visible()).isFalse();

    Queue.push(SDL_EVENT_WINDOW_RESTORED);
    assertThat(queue.poll()).isEmpty();
    assertThat(queue.events.visible()).isTrue();
    assertThat(queue.exposures).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {SDL_EVENT_WINDOW_EXPOSED, SDL_EVENT_WINDOW_RESTORED, SDL_EVENT_WINDOW_FOCUS_GAINED})
  void aWindowThatIsOnlySaidToBeCoveredIsUnseenUntilAnySignOfIt(int sign) {
    Queue.push(SDL_EVENT_WINDOW_OCCLUDED);
    queue.poll();
    assertThat(queue.events.visible()).isFalse();

    Queue.push(sign);
    queue.poll();
    assertThat(queue.events.visible()).isTrue();
  }

  @Test
  void dropsAndClosingReachTheListener() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Queue.push(SDL_EVENT_DROP_FILE, event -> event.drop().data(stack.UTF8("/mes jeux/été.non")));
      Queue.push(SDL_EVENT_WINDOW_CLOSE_REQUESTED);
      queue.poll();
    }

    assertThat(queue.dropped).containsExactly("/mes jeux/été.non");
    assertThat(queue.closeRequested).isTrue();
  }

  @Test
  void theFirstSizeShrinksToTheScreenAndNeverGrows() {
    assertThat(Size.UPRIGHT.within(1366, 720)).isEqualTo(new Size(405, 720));
    assertThat(Size.UPRIGHT.within(3840, 2160)).isEqualTo(Size.UPRIGHT);
  }
}
