package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLTouch.SDL_GetTouchDeviceType;

import dev.cartouche.core.input.Fingers;
import dev.cartouche.core.input.Mouse;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.desktop.audio.SoundCard;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLTouch;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/** Empties SDL's queue, turning its events into {@link Input} in the window's dp. */
final class EventPump implements AutoCloseable {
  /** Where the events go. */
  interface Listener {
    void input(Input input);

    void dropped(String file);

    /** What was on screen has been lost, or no longer fits. */
    void exposed();

    /** The window may now be on a display with another refresh rate. */
    default void displayChanged() {}

    void closeRequested();
  }

  private final Listener listener;
  private final Supplier<Metrics> measure;
  private final Mouse mouse;
  private final Fingers fingers;
  private final Gamepads gamepads;
  private final Trackpad trackpad;
  private final TextEntry text;
  private final SDL_Event event = SDL_Event.calloc();
  private Metrics metrics;
  private boolean minimized;
  private boolean covered;
  private boolean collapsed;

  EventPump(Listener listener, Supplier<Metrics> measure, Trackpad trackpad, TextEntry text) {
    this.trackpad = trackpad;
    this.text = text;
    this.listener = listener;
    this.measure = measure;
    mouse = new Mouse(listener::input);
    fingers = new Fingers(listener::input);
    gamepads = new Gamepads(listener::input);
    metrics = measure.get();
  }

  /** Tells SDL how events should arrive. Call it before SDL starts. */
  static void configure() {
    // The JVM handles signals, and shutdown hooks rely on that.
    SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // A drag goes on outside the window.
    SDL_SetHint(SDLHints.SDL_HINT_MOUSE_AUTO_CAPTURE, "1");
    SDL_SetHint(SDLHints.SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // One gesture must not arrive twice. A pen counts as the mouse.
    SDL_SetHint(SDLHints.SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDLHints.SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDLHints.SDL_HINT_PEN_TOUCH_EVENTS, "0");
    // Text input is on throughout a game, so an on-screen keyboard would never go away.
    SDL_SetHint(SDLHints.SDL_HINT_ENABLE_SCREEN_KEYBOARD, "0");
    // Without this, Windows and X11 do not say when an input method takes a key.
    SDL_SetHint(SDLHints.SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    // On macOS, a held letter repeats instead of offering accents, and a flicked list coasts.
    SDL_SetHint(SDLHints.SDL_HINT_MAC_PRESS_AND_HOLD, "0");
    SDL_SetHint(SDLHints.SDL_HINT_MAC_SCROLL_MOMENTUM, "1");
    SDL_SetHint(SDLHints.SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  }

  /** The last size that was not empty. */
  Metrics metrics() {
    return metrics;
  }

  /** Whether there is anything to draw on. */
  boolean visible() {
    return !minimized && !covered && !collapsed;
  }

  void startGamepads() {
    gamepads.start();
  }

  void vibrate(List<Integer> pattern, long nowMillis) {
    gamepads.vibrate(pattern, nowMillis);
  }

  /** Whether nothing will happen before SDL's next event. */
  boolean idle() {
    return gamepads.idle();
  }

  /** Sleeps until there is an event, and returns false if the time passes first. */
  boolean await(int millis) {
    SoundCard.CHANGING.lock();
    try {
      return SDLEvents.SDL_WaitEventTimeout(null, millis);
    } finally {
      SoundCard.CHANGING.unlock();
    }
  }

  void poll(long nowMillis) {
    while (next()) {
      if (event.type() != SDLEvents.SDL_EVENT_MOUSE_MOTION) {
        mouse.flush();
      }
      dispatch(nowMillis);
    }
    mouse.flush();
    gamepads.update(nowMillis);
  }

  /** While a sound card is being found, events wait and frames go on. */
  private boolean next() {
    if (!SoundCard.CHANGING.tryLock()) {
      return false;
    }
    try {
      return SDLEvents.SDL_PollEvent(event);
    } finally {
      SoundCard.CHANGING.unlock();
    }
  }

  private void dispatch(long now) {
    switch (event.type()) {
      case SDLEvents.SDL_EVENT_MOUSE_MOTION ->
          mouse.move(metrics.dpX(event.motion().x()), metrics.dpY(event.motion().y()));
      case SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN, SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP ->
          click(event.button());
      case SDLEvents.SDL_EVENT_MOUSE_WHEEL -> wheel(event.wheel(), now);
      case SDLEvents.SDL_EVENT_WINDOW_MOUSE_LEAVE -> mouse.leave();
      case SDLEvents.SDL_EVENT_FINGER_DOWN -> touch(Phase.DOWN, event.tfinger());
      case SDLEvents.SDL_EVENT_FINGER_MOTION -> touch(Phase.MOVE, event.tfinger());
      case SDLEvents.SDL_EVENT_FINGER_UP -> touch(Phase.UP, event.tfinger());
      case SDLEvents.SDL_EVENT_FINGER_CANCELED -> touch(Phase.CANCEL, event.tfinger());
      case SDLEvents.SDL_EVENT_PINCH_BEGIN -> trackpad.beginPinch();
      case SDLEvents.SDL_EVENT_PINCH_UPDATE -> {
        double factor = trackpad.pinch(event.pinch().scale());
        if (!fingers.touching()) {
          mouse.pinch(factor);
        }
      }
      case SDLEvents.SDL_EVENT_KEY_DOWN, SDLEvents.SDL_EVENT_KEY_UP -> key(event.key());
      case SDLEvents.SDL_EVENT_TEXT_EDITING ->
          text.composing(Objects.requireNonNullElse(event.edit().textString(), ""));
      case SDLEvents.SDL_EVENT_TEXT_INPUT -> {
        String typed = event.text().textString();
        if (typed != null && !typed.isEmpty()) {
          text.typed(typed);
          listener.input(new Input.Typed(typed));
        }
      }
      case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> gamepads.added(event.gdevice().which());
      case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> gamepads.removed(event.gdevice().which());
      case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP -> {
        var press = event.gbutton();
        gamepads.button(press.which(), press.button(), press.down(), now);
      }
      case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION -> {
        var motion = event.gaxis();
        gamepads.axis(motion.which(), motion.axis(), motion.value(), now);
      }
      case SDLEvents.SDL_EVENT_DROP_FILE -> {
        String file = event.drop().dataString();
        if (file != null) {
          listener.dropped(file);
        }
      }
      default -> dispatchWindow();
    }
  }

  private void dispatchWindow() {
    switch (event.type()) {
      case SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED -> {
        covered = false;
        listener.input(new Input.Focus(true));
      }
      case SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST -> {
        mouse.forget();
        fingers.forget();
        gamepads.forget();
        listener.input(new Input.Focus(false));
      }
      case SDLEvents.SDL_EVENT_WINDOW_RESIZED,
          SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
          SDLEvents.SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED ->
          resized();
      case SDLEvents.SDL_EVENT_WINDOW_MINIMIZED, SDLEvents.SDL_EVENT_WINDOW_HIDDEN ->
          minimized = true;
      case SDLEvents.SDL_EVENT_WINDOW_RESTORED,
          SDLEvents.SDL_EVENT_WINDOW_MAXIMIZED,
          SDLEvents.SDL_EVENT_WINDOW_SHOWN -> {
        minimized = false;
        covered = false;
        resized();
      }
      // All that Wayland says of a minimised window.
      case SDLEvents.SDL_EVENT_WINDOW_OCCLUDED -> covered = true;
      case SDLEvents.SDL_EVENT_WINDOW_EXPOSED -> {
        covered = false;
        listener.exposed();
      }
      case SDLEvents.SDL_EVENT_WINDOW_DISPLAY_CHANGED,
          SDLEvents.SDL_EVENT_DISPLAY_CURRENT_MODE_CHANGED ->
          listener.displayChanged();
      case SDLEvents.SDL_EVENT_QUIT, SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED ->
          listener.closeRequested();
      default -> {}
    }
  }

  private void key(SDL_KeyboardEvent pressed) {
    Input.Keystroke key = KeyTranslator.translate(pressed).orElse(null);
    if (key != null) {
      listener.input(key);
      text.textOf(pressed, key).ifPresent(listener::input);
    }
  }

  private void click(SDL_MouseButtonEvent click) {
    Input.Tip tip =
        switch (click.button()) {
          case SDLMouse.SDL_BUTTON_LEFT -> Input.Tip.LEFT;
          case SDLMouse.SDL_BUTTON_RIGHT -> Input.Tip.RIGHT;
          case SDLMouse.SDL_BUTTON_MIDDLE -> Input.Tip.MIDDLE;
          default -> Input.Tip.HOVER;
        };
    mouse.button(tip, click.down(), metrics.dpX(click.x()), metrics.dpY(click.y()));
  }

  /** The sign is left as it comes, which honours the desktop's choice of natural scrolling. */
  private void wheel(SDL_MouseWheelEvent wheel, long now) {
    if (wheel.y() != 0) {
      double notches = trackpad.notches(wheel.y(), now);
      listener.input(
          new Input.Wheel(metrics.dpX(wheel.mouse_x()), metrics.dpY(wheel.mouse_y()), notches));
    }
  }

  private void touch(Phase phase, SDL_TouchFingerEvent finger) {
    int kind = SDL_GetTouchDeviceType(finger.touchID());
    if (kind == SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE
        || kind == SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
      // A trackpad's fingers are not on the picture.
      return;
    }
    var touch = new Fingers.Touch(finger.touchID(), finger.fingerID());
    double x = finger.x() * metrics.dpWidth();
    double y = finger.y() * metrics.dpHeight();
    switch (phase) {
      case DOWN -> fingers.down(touch, x, y);
      case MOVE -> fingers.move(touch, x, y);
      case UP, CANCEL -> fingers.end(touch, phase, x, y);
    }
  }

  /** Measures the window again. */
  void resized() {
    Metrics before = metrics;
    Metrics now = measure.get();
    collapsed = now.isEmpty();
    if (collapsed) {
      return;
    }
    metrics = now;
    if (now.dpWidth() != before.dpWidth() || now.dpHeight() != before.dpHeight()) {
      listener.input(new Input.Resize(now.dpWidth(), now.dpHeight()));
    }
    listener.exposed();
  }

  @Override
  public void close() {
    gamepads.close();
    event.free();
  }
}
