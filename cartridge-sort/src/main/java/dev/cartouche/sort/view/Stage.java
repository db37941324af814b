package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Spring;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.scene.Lens;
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
  private static final double LEAST_ZOOM = 0.6;

  /** The share of its area that the rack takes at first, which leaves room to zoom in. */
  private static final double RESTING = 0.94;

  private static final double CORK_DELAY = SortSounds.FLIGHT + 0.12;
  private static final int SHAKE_TICKS = 16;

  final Rack rack;
  private final Console console;
  private final Finishes finishes;
  private final Glassware ware;
  private final List<List<Ball>> tubes = new ArrayList<>();

  /** For each tube, the ticks for which it has been finished, and for which it has yet to shake. */
  private final int[] finishedFor;

  private final int[] shaking;
  private final Spring zoom = new Spring(1, 3.5, 1);
  private double wantedZoom = 1;
  private Rect area;
  private Lens resting;
  private Lens lens;
  private Clearing clearing;
  private @Nullable Ball lifted;
  private int sinceWin = -1;

  Stage(Console console, Finishes finishes, Position position, Rect area) {
    this.console = console;
    this.finishes = finishes;
    this.area = area;
    rack = new Rack(position.size());
    ware = position.size() <= 6 ? Glassware.FINE : Glassware.COARSE;
    finishedFor = new int[position.size()];
    shaking = new int[position.size()];
    for (int tube = 0; tube < position.size(); tube++) {
      List<Ball> balls = new ArrayList<>();
      for (int i = 0; i < position.tube(tube).length(); i++) {
        balls.add(
            new Ball(position.tube(tube).charAt(i), rack.slot(tube, i), 2.4 * (4 * tube + i)));
      }
      tubes.add(balls);
      finishedFor[tube] = position.finished(tube) ? Ticks.in(1) : 0;
    }
    resting = rack.lens(area);
    lens = zoomed();
    clearing = new Clearing(lens, console.window());
  }

  Lens lens() {
    return lens;
  }

  void fit(Rect newArea) {
    area = newArea;
    resting = rack.lens(area);
    zoomBy(1);
    zoom.set(wantedZoom);
    look();
  }

  /** Closer or farther, but never so close that a tube leaves the window or goes under a button. */
  void zoomBy(double factor) {
    Rect first = rack.bounds(0, resting);
    Rect last = rack.bounds(rack.count() - 1, resting);
    double across = Math.max(area.centerX() - first.x(), last.right() - area.centerX());
    double down = Math.max(area.centerY() - first.y(), last.bottom() - area.centerY());
    double most = Math.min((area.width() / 2 + 4) / across, area.height() / 2 / down) / RESTING;
    wantedZoom = Math.max(LEAST_ZOOM, Math.min(most, wantedZoom * factor));
    zoom.to(wantedZoom);
  }

  void lift(int tube) {
    lifted = top(tube);
    lifted.sendTo(rack.at(tube, Rack.HOVER));
  }

  /** Brings the ball that was lifted from a tube to a place in the window. */
  void carry(int tube, double x, double y) {
    Ray ray = lens.ray(x, y);
    Vec3 hover = rack.at(rack.count() - 1, Rack.HOVER);
    // Towards the eye from the front row, the ball passes before every tube and stays above the
    // table.
    double distance = ray.hitPlane(hover.plus(Vec3.of(0, 0, 1.3)), Vec3.of(0, 0, 1)).orElse(0);
    distance = Math.min(distance, ray.hitPlane(Vec3.UP, Vec3.UP).orElse(distance));
    top(tube).carryTo(ray.at(distance));
  }

  /** Holds the ball that was lifted from one tube over another. */
  void hover(int tube, int over) {
    top(tube).sendTo(rack.at(over, Rack.HOVER));
  }

  void lower(int tube) {
    lifted = null;
    top(tube).sendTo(rack.slot(tube, tubes.get(tube).size() - 1));
  }

  /**
   * Flies a ball across, whether or not the rules would allow it: an undo may not be a legal move.
   */
  void move(int from, int to) {
    List<Ball> source = tubes.get(from);
    tubes.get(to).add(source.remove(source.size() - 1));
    lower(to);
  }

  void refuse(int tube) {
    shaking[tube] = console.preferences().reducedMotion() ? 0 : SHAKE_TICKS;
  }

  void celebrate() {
    sinceWin = 0;
  }

  void tick() {
    for (int tube = 0; tube < tubes.size(); tube++) {
      List<Ball> balls = tubes.get(tube);
      balls.forEach(Ball::tick);
      boolean finished =
          balls.size() == Position.CAPACITY
              && !top(tube).equals(lifted)
              && balls.stream().allMatch(ball -> ball.color == balls.get(0).color);
      finishedFor[tube] = finished ? Math.min(finishedFor[tube] + 1, Ticks.in(1)) : 0;
      shaking[tube] = Math.max(0, shaking[tube] - 1);
    }
    sinceWin += sinceWin >= 0 && sinceWin < Ticks.in(10) ? 1 : 0;
    if (!zoom.done()) {
      zoom.tick();
      look();
    }
  }

  Scene draw(Frame frame) {
    Scene scene = clearing.draw(frame, rack.lighting(finishes.palette()), finishes);
    Map<Character, Material> paints = new HashMap<>();
    for (int tube = 0; tube < tubes.size(); tube++) {
      drawTube(scene, tube);
      for (Ball ball : tubes.get(tube)) {
        drawBall(scene, frame.canvas(), ball, paints);
      }
      drawWin(scene, tube);
    }
    return scene;
  }

  /** Rings a tube's foot and mouth. */
  void mark(Scene scene, int tube, Color color) {
    Material light = Material.of(color).lit(false);
    scene.add(ware.ring(), light, Transform.at(rack.at(tube, 0.08)));
    scene.add(ware.ring(), light, Transform.at(rack.at(tube, Rack.MOUTH)).scale(0.86));
  }

  private void drawTube(Scene scene, int tube) {
    Transform foot = Transform.at(rack.at(tube, 0));
    Transform glass = foot.rotateZ(0.0012 * shaking[tube] * Math.sin(1.3 * shaking[tube]));
    scene.add(ware.foot(), finishes.stand(), foot.rotateY(tube));
    scene.add(ware.tube(), finishes.glass(), glass);
    scene.add(ware.rim(), finishes.rim(finishes.palette().rim()), glass);
    double corked = Ease.clamp((finishedFor[tube] * Ticks.SECONDS - CORK_DELAY) / 0.2);
    if (corked > 0) {
      scene.add(
          ware.cork(),
          finishes.cork(),
          glass
              .translate(0, Rack.MOUTH + 0.7 * (1 - Ease.smooth(corked)), 0)
              .scale(Ease.out(2 * corked)));
    }
  }

  private void drawBall(Scene scene, Canvas canvas, Ball ball, Map<Character, Material> paints) {
    Material paint = paints.computeIfAbsent(ball.color, finishes::ball);
    if (ball.equals(lifted)) {
      paint =
          paint
              .glow(paint.color().mix(Color.WHITE, 0.3).alpha(0.16))
              .outline(Color.WHITE.alpha(0.65), 0.028);
      Glimmer.halo(scene, ball.place(), lens.camera().eye());
    }
    scene.add(ware.ball(), paint, ball.transform());
    Glimmer.trail(scene, ball.trail(), lens.camera().eye());
    if (console.preferences().colorSymbols()) {
      finishes.palette().badge(canvas, ball.color, lens.bounds(ball.place(), 0.27));
    }
  }

  private void drawWin(Scene scene, int tube) {
    double seconds = sinceWin * Ticks.SECONDS - SortSounds.FLIGHT;
    if (seconds > 0 && seconds < Glimmer.WIN_SECONDS && !tubes.get(tube).isEmpty()) {
      boolean steady = console.preferences().reducedMotion();
      Vec3 mouth = rack.at(tube, Rack.MOUTH);
      Glimmer.rays(scene, mouth, tube, seconds, steady);
      Glimmer.confetti(
          scene,
          mouth,
          tube,
          finishes.palette().ball(top(tube).color),
          steady ? 0 : 10 + 100 / tubes.size(),
          seconds);
    }
  }

  private Ball top(int tube) {
    return tubes.get(tube).get(tubes.get(tube).size() - 1);
  }

  private void look() {
    lens = zoomed();
    clearing = new Clearing(lens, console.window());
  }

  private Lens zoomed() {
    double scale = RESTING * zoom.value();
    Rect viewport =
        Rect.around(area.centerX(), area.centerY(), area.width() * scale, area.height() * scale);
    return Lens.of(resting.camera().viewport(viewport), viewport);
  }
}
