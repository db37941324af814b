package dev.cartouche.core.play;

import static java.util.Objects.requireNonNull;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Audio;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Save;
import dev.cartouche.spi.Sound;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The host as a game sees it: calls are checked here, then become replies. */
final class GameConsole implements Console, Audio, Preferences {

  final QueuedMusic music;
  private final Consumer<Reply> host;
  private final Assets assets;
  private final Jobs jobs;
  private final long seed;
  private final int level;
  private final Save save;
  private Reply.@Nullable Status status;
  private Choices choices;
  private Rect window;
  private Regions regions = Regions.NONE;
  private boolean drawing;
  private boolean left;

  GameConsole(Request.Start start, int ownSchema, Assets assets, Jobs jobs, Consumer<Reply> host) {
    this.host = host;
    this.assets = assets;
    this.jobs = jobs;
    this.music = new QueuedMusic(jobs, host);
    this.seed = start.seed();
    this.level = start.level();
    this.save = new GameSave(start, ownSchema, saved -> send("write", saved)).main;
    this.choices = start.choices();
    this.window = boundsOf(start.window());
  }

  Drawing draw(Game game) {
    Recorder frame = new Recorder(window);
    drawing = true;
    game.draw(frame);
    drawing = false;
    regions = frame.regions();
    return frame.finish();
  }

  Regions lastRegions() {
    return regions;
  }

  void resize(Input.Resize size) {
    window = boundsOf(size);
  }

  void choose(Choices changed) {
    // Yesterday's line has expired on the shelf, even if today's reads the same.
    status = changed.day() == choices.day() ? status : null;
    choices = changed;
  }

  boolean hasLeft() {
    return left;
  }

  @Override
  public Audio audio() {
    return this;
  }

  @Override
  public Save save() {
    return save;
  }

  @Override
  public Assets assets() {
    return assets;
  }

  @Override
  public Preferences preferences() {
    return this;
  }

  @Override
  public Rect window() {
    return window;
  }

  @Override
  public List<Region> regions() {
    return regions.all();
  }

  @Override
  public long seed() {
    return seed;
  }

  @Override
  public OptionalInt level() {
    return level > 0 ? OptionalInt.of(level) : OptionalInt.empty();
  }

  @Override
  public void vibrate(int... millis) {
    send("vibrate", new Reply.Vibrate(Arrays.stream(millis).boxed().toList()));
  }

  @Override
  public <T extends @Nullable Object> void background(Supplier<T> work, Consumer<T> done) {
    allow("background");
    jobs.submit(requireNonNull(work, "work is null"), requireNonNull(done, "done is null"));
  }

  @Override
  public LocalDate today() {
    return LocalDate.ofEpochDay(choices.day());
  }

  @Override
  public void status(String today, String fromTomorrow) {
    allow("status");
    Reply.Status changed =
        new Reply.Status(
            requireNonNull(today, "line is null"), requireNonNull(fromTomorrow, "line is null"));
    if (!changed.equals(status)) {
      status = changed;
      host.accept(changed);
    }
  }

  @Override
  public void openSettings() {
    send("openSettings", new Reply.OpenSettings());
  }

  @Override
  public void askForFile() {
    send("askForFile", new Reply.AskForFile());
  }

  @Override
  public void leave() {
    allow("leave");
    left = true;
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {
    send("play", new Reply.Play(sound, gain, pitch, Math.max(-1, Math.min(1, pan))));
  }

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {
    send("music", new Reply.Music(requireNonNull(loop, "loop is null"), gain, fadeSeconds));
    music.stop();
  }

  @Override
  public void queueMusic(Supplier<Sound> pieces, double gain, double fadeSeconds) {
    allow("queueMusic");
    Reply.checkFade(gain, fadeSeconds);
    music.start(requireNonNull(pieces, "pieces is null"), gain, fadeSeconds);
  }

  @Override
  public void stopMusic(double fadeSeconds) {
    send("stopMusic", new Reply.Music(null, 0, fadeSeconds));
    music.stop();
  }

  @Override
  public boolean muted() {
    return choices.muted();
  }

  @Override
  public void setMuted(boolean muted) {
    send("setMuted", new Reply.Mute(muted));
    choices = choices.withMuted(muted);
  }

  @Override
  public String language() {
    return choices.language();
  }

  @Override
  public Color color(String name, Color own) {
    return choices.color(name, own);
  }

  @Override
  public double number(String name, double own) {
    return choices.number(name, own);
  }

  @Override
  public boolean reducedMotion() {
    return choices.reducedMotion();
  }

  @Override
  public boolean colorSymbols() {
    return choices.colorSymbols();
  }

  private void send(String method, Reply effect) {
    allow(method);
    host.accept(effect);
  }

  private void allow(String method) {
    Optional<String> otherThread = jobs.runner.otherThread();
    if (otherThread.isPresent()) {
      throw new IllegalStateException(
          method
              + "() was called on the thread \""
              + otherThread.get()
              + "\"; call it on the game thread, as in a background job's second argument");
    }
    if (drawing) {
      throw new IllegalStateException(
          method
              + "() was called in draw(), which must change nothing; call it in tick() or on"
              + " input");
    }
  }

  private static Rect boundsOf(Input.Resize size) {
    return Rect.of(0, 0, size.width(), size.height());
  }
}
