package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FIRST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_LAST;
import static org.lwjgl.sdl.SDLEvents.SDL_FlushEvents;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import dev.cartouche.core.wire.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDL_Event;

/** SDL's real queue with {@link EventPump} at its far end. It needs no display. */
final class Queue implements EventPump.Listener, AutoCloseable {
  final EventPump events;
  final List<String> dropped = new ArrayList<>();
  Metrics window = new Metrics(540, 960, 540, 960, 1);
  int exposures;
  boolean closeRequested;
  long millis;
  boolean textInput;
  final TextEntry text = new TextEntry(on -> textInput = on);

  private final List<Input> inputs = new ArrayList<>();

  Queue() {
    this("dummy");
  }

  /** Reads events as if they came from this video driver, with a game playing. */
  Queue(String driver) {
    EventPump.configure();
    SDLHints.SDL_SetHintWithPriority(
        SDLHints.SDL_HINT_VIDEO_DRIVER, "dummy", SDLHints.SDL_HINT_OVERRIDE);
    assertThat(SDL_InitSubSystem(SDL_INIT_VIDEO)).isTrue();
    SDLHints.SDL_ResetHint(SDLHints.SDL_HINT_VIDEO_DRIVER);
    SDL_FlushEvents(SDL_EVENT_FIRST, SDL_EVENT_LAST);
    text.follow(true);
    events = new EventPump(this, () -> window, new Trackpad(driver), text);
  }

  static void push(int type) {
    push(type, event -> {});
  }

  static void push(int type, Consumer<SDL_Event> fill) {
    try (SDL_Event event = SDL_Event.calloc()) {
      fill.accept(event);
      assertThat(SDL_PushEvent(event.type(type))).isTrue();
    }
  }

  /** What has come out since the last call. */
  List<Input> poll() {
    events.poll(millis);
    List<Input> result = List.copyOf(inputs);
    inputs.clear();
    return result;
  }

  @Override
  public void input(Input input) {
    inputs.add(input);
  }

  @Override
  public void dropped(String file) {
    dropped.add(file);
  }

  @Override
  public void exposed() {
    exposures++;
  }

  @Override
  public void closeRequested() {
    closeRequested = true;
  }

  @Override
  public void close() {
    events.close();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
}
