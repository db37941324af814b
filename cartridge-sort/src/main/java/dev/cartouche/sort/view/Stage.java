package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.sound.SortSounds;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tubes and balls on their table. It follows the rules, and never holds them up. */
final class Stage {
  /** Balls of more dp than this get the finer meshes. */
  private static final double LARGE = 58;

  /** Between the balls of a run as they set off. */
  private static final int RUN_TICKS = 4;

  private static final double CORK_DELAY = SortSounds.FLIGHT + 0.12;
  private static final int SHAKE_TICKS = 16;

  private final Console console;
  private final Finishes finishes;

  private final List<List<Ball>> tubes = new ArrayList<>();

  /** For each tube, the ticks for which it has been finished, and for which it has yet to shake. */
  private final int[] finishedFor;

  private final int[] shaking;
  private Viewpoint view;
  private Rack rack;
  private Clearing clearing;
  private @Nullable Ball lifted;
  private int sinceWin = -1;

  Stage(Console console, Finishes finishes, Position position, Rect area) {
    this.console = console;
    this.finishes = finishes;
    view = new Viewpoint(position.size(), position.capacity(), area, console.window());
    rack = view.rack;
    finishedFor = new int[position.size()];
    shaking = new int[position.size()];
    for (int tube = 0; tube < position.size(); tube++) {
      List<Ball> balls = new ArrayList<>();
      for (int i = 0; i < position.tube(tube).length(); i++) {
        balls.add(
            new Ball(
                position.tube(tube).charAt(i),
                rack.slot(tube, i),
                2.4 * (4 * tube + i),
                rack.mouth()));
      }
      tubes.add(balls);
      finishedFor[tube] = position.finished(tube) ? Ticks.in(1) : 0;
    }
    clearing = new Clearing(view);
  }

  Viewpoint view() {
    return view;
  }

  /** Stands the tubes afresh for another area. Any ball in flight arrives at once. */
  void fit(Rect area) {
    Viewpoint old = view;
    view = new Viewpoint(tubes.size(), rack.capacity(), area, console.window());
    view.carryOn(old);
    rack = view.rack;
    clearing = new Clearing(view);
    for (int tube = 0; tube < tubes.size(); tube++) {
      List<Ball> balls = tubes.get(tube);
      for (int i = 0; i < balls.size(); i++) {
        balls
            .get(i)
            .putAt(balls.get(i).equals(lifted) ? rack.at(tube, rack.hover()) : rack.slot(tube, i));
      }
    }
  }

  void lift(int tube) {
    lifted = top(tube);
    lifted.sendTo(rack.at(tube, rack.hover()));
  }

  /** Brings the ball that was lifted from a tube to a place in the window. */
  void carry(int tube, double x, double y) {
    Ray ray = view.lens().ray(x, y);
    Vec3 hover = rack.at(rack.count() - 1, rack.hover());
    // Towards the eye from the front row, the ball passes before every tube and stays above the
    // table.
    double distance = ray.hitPlane(hover.plus(Vec3.of(0, 0, 1.3)), Vec3.of(0, 0, 1)).orElse(0);
    distance = Math.min(distance, ray.hitPlane(Vec3.UP, Vec3.UP).orElse(distance));
    top(tube).carryTo(ray.at(distance));
  }

  /** Holds the ball that was lifted from one tube over another. */
  void hover(int tube, int over) {
    top(tube).sendTo(rack.at(over, rack.hover()));
  }

  void lower(int tube) {
    lifted = null;
    top(tube).sendTo(rack.slot(tube, tubes.get(tube).size() - 1));
  }

  /** Flies balls across one after another, whatever the rules say: an undo may not be legal. */
  void move(int from, int to, int balls) {
    List<Ball> source = tubes.get(from);
    for (int ball = 0; ball < balls; ball++) {
      tubes.get(to).add(source.remove(source.size() - 1));
      lower(to);
      top(to).delay(ball * RUN_TICKS);
    }
  }

  void refuse(int tube) {
    shaking[tube] = console.preferences().reducedMotion() ? 0 : SHAKE_TICKS;
  }

  void celebrate() {
    sinceWin = 0;
    view.showAll();
  }

  void tick() {
    for (int tube = 0; tube < tubes.size(); tube++) {
      List<Ball> balls = tubes.get(tube);
      balls.forEach(Ball::tick);
      boolean finished =
          balls.size() == rack.capacity()
              && !top(tube).equals(lifted)
              && !top(tube).delayed()
              && balls.stream().allMatch(ball -> ball.color == balls.get(0).color);
      finishedFor[tube] = finished ? Math.min(finishedFor[tube] + 1, Ticks.in(1)) : 0;
      shaking[tube] = Math.max(0, shaking[tube] - 1);
    }
    sinceWin += sinceWin >= 0 && sinceWin < Ticks.in(10) ? 1 : 0;
  }

  /** Lets the view ease on by a tick. */
  void moveView() {
    if (view.tick()) {
      clearing = new Clearing(view);
    }
  }

  Scene draw(Frame frame) {
    Scene scene = clearing.draw(frame, finishes);
    drawTubes(scene);
    Map<Character, Material> paints = new HashMap<>();
    for (int tube = 0; tube < tubes.size(); tube++) {
      for (Ball ball : tubes.get(tube)) {
        drawBall(scene, frame.canvas(), ball, paints);
      }
    }
    drawWin(scene);
    return scene;
  }

  /** Rings a tube's foot and mouth. */
  void mark(Scene scene, int tube, Color color) {
    Material light = Material.of(color).lit(false);
    Glassware ware = ware();
    scene.add(ware.ring(), light, Transform.at(rack.at(tube, 0.08)));
    scene.add(ware.ring(), light, Transform.at(rack.at(tube, rack.mouth())).scale(0.9, 1.15, 0.9));
  }

  private void drawTubes(Scene scene) {
    Glassware ware = ware();
    Material stand = finishes.stand();
    Material wall = finishes.glass();
    Material rim = finishes.rim();
    for (int tube = 0; tube < tubes.size(); tube++) {
      Transform foot = Transform.at(rack.at(tube, 0));
      Transform glass = foot.rotateZ(0.0012 * shaking[tube] * Math.sin(1.3 * shaking[tube]));
      scene.add(ware.foot(), stand, foot.rotateY(tube));
      scene.add(ware.tube(), wall, glass);
      scene.add(ware.rim(), rim, glass);
      double corked = Ease.clamp((finishedFor[tube] * Ticks.SECONDS - CORK_DELAY) / 0.2);
      if (corked > 0) {
        scene.add(
            ware.cork(),
            finishes.cork(),
            glass
                .translate(0, rack.mouth() + 0.7 * (1 - Ease.smooth(corked)), 0)
                .scale(Ease.out(2 * corked)));
      }
    }
  }

  private void drawBall(Scene scene, Canvas canvas, Ball ball, Map<Character, Material> paints) {
    Material paint = paints.computeIfAbsent(ball.color, finishes::ball);
    if (ball.equals(lifted)) {
      paint =
          paint
              .glow(paint.color().mix(Color.WHITE, 0.3).alpha(0.16))
              .outline(Color.WHITE.alpha(0.65), 0.028);
      Glimmer.halo(scene, ball.place());
    }
    scene.add(ware().ball(), paint, ball.transform());
    Glimmer.trail(scene, ball.trail());
    if (console.preferences().colorSymbols()) {
      finishes.palette().badge(canvas, ball.color, view.lens().bounds(ball.place(), 0.27));
    }
  }

  private void drawWin(Scene scene) {
    double seconds = sinceWin * Ticks.SECONDS - SortSounds.FLIGHT;
    if (seconds <= 0 || seconds >= Glimmer.WIN_SECONDS) {
      return;
    }
    boolean steady = console.preferences().reducedMotion();
    Glimmer.rays(scene, rack, seconds, steady);
    for (int tube = 0; tube < tubes.size() && !steady; tube++) {
      if (!tubes.get(tube).isEmpty()) {
        Glimmer.confetti(
            scene,
            rack.at(tube, rack.mouth()),
            tube,
            finishes.palette().ball(top(tube).color),
            6 + 100 / tubes.size(),
            seconds);
      }
    }
  }

  private Ball top(int tube) {
    return tubes.get(tube).get(tubes.get(tube).size() - 1);
  }

  private Glassware ware() {
    return finishes.glassware(rack, view.scale() > LARGE);
  }
}
