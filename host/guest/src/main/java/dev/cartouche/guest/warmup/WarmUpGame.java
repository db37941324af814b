package dev.cartouche.guest.warmup;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyReader;
import dev.cartouche.core.wire.ReplyWriter;
import dev.cartouche.core.wire.Request;
import dev.cartouche.guest.jobs.ThreadedJobRunner;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Sound;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * A game for nobody, played while the shelf waits. Each act draws the kinds of thing that real
 * games do, so that the code and shaders for them are ready when one is picked.
 */
public final class WarmUpGame implements Game {
  private static final int[] WEIGHTS = {500, 600, 700};
  private static final List<String> LETTERS =
      List.of(
          "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789.,:!?");

  private final Console console;
  private final List<WarmUpModels.Prop> props;
  private int act;

  private WarmUpGame(Console console, List<WarmUpModels.Prop> props) {
    this.props = props;
    this.console = console;
    console.background(
        () -> Sound.of("silence", 48_000, 1, new float[1]),
        sound -> console.audio().play(sound, 1, 1, 0));
  }

  /** Plays every act in a window of a size in dp, or until there is real work. */
  public static void perform(Input.Resize window, OutputStream wire, BooleanSupplier called)
      throws IOException {
    ReplyWriter writer = new ReplyWriter(wire);
    List<Reply> replies = new ArrayList<>();
    var start = new Request.Start(0, 0, Data.empty(), 1, window, Choices.DEFAULT, true);
    List<WarmUpModels.Prop> props = WarmUpModels.all();
    Runner runner =
        new Runner(
            console -> new WarmUpGame(console, props),
            start,
            FileAssets.NONE,
            new ThreadedJobRunner(true),
            replies::add);
    for (int left = props.size(); left > 0 && !called.getAsBoolean(); left--) {
      runner.step(new Request.Step(null, List.of(), 1, Request.Want.DRAWING));
      for (Reply reply : replies) {
        writer.write(reply);
      }
      replies.clear();
    }
  }

  /** Each act as a host receives it. */
  public static List<Drawing> acts(Input.Resize window) {
    try {
      ByteArrayOutputStream wire = new ByteArrayOutputStream();
      perform(window, wire, () -> false);
      ReplyReader reader = new ReplyReader(new ByteArrayInputStream(wire.toByteArray()));
      List<Drawing> acts = new ArrayList<>();
      for (Reply reply = reader.read(); reply != null; reply = reader.read()) {
        if (reply instanceof Reply.Stepped stepped && stepped.drawing() != null) {
          acts.add(stepped.drawing());
        }
      }
      return acts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void tick() {
    act++;
    console.save().write(Data.of(Map.of("moves", List.of(act, "two"))));
  }

  @Override
  public void draw(Frame frame) {
    Rect window = frame.window();
    frame.backdrop(Color.WHITE, Color.BLACK);
    frame.rays(window.centerX(), window.centerY(), 8, 0, Color.WHITE.alpha(0.2));
    WarmUpModels.Prop prop = props.get(act % props.size());
    Lighting light = Lighting.daylight().shadows(Vec3.ZERO, prop.shadowed() ? 3 : 0, 0.5);
    Scene scene = frame.scene(Camera.perspective(Vec3.of(0, 1, 12), Vec3.ZERO, 40), light);
    for (int x = -1; x <= 1; x++) {
      scene.add(prop.mesh(), prop.material(), Transform.at(x, 0, 0));
    }
    TextStyle style = TextStyle.of(20, Color.WHITE).weight(WEIGHTS[act % WEIGHTS.length]);
    scene.text("A", style.size(1), Transform.at(0, 1, 0));
    Rect box = Rect.of(10, 10, 300, 100);
    Canvas canvas = frame.canvas().translate(1, 1).clip(box);
    canvas.shadow(box, 8, 8, Color.BLACK);
    canvas.box(box, 8, Gradient.vertical(box, Color.WHITE, Color.BLACK.mix(Color.WHITE, 0.5)));
    canvas.border(box, 8, 2, Color.BLACK);
    Path2D path = Path2D.from(20, 20).lineTo(40, 20).lineTo(30, 25).curveTo(50, 40, 30, 40, 20, 40);
    canvas.fill(path.close(), Color.BLACK);
    canvas.stroke(path, 2, Color.WHITE);
    for (String line : canvas.wrap(LETTERS.get(act % LETTERS.size()), style, box.width())) {
      canvas.text(line, 20, 40 + canvas.measure(line, style) / 10, style);
    }
    frame.region(Region.button("play", "Play", box));
  }
}
