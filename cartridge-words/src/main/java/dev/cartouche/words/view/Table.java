package dev.cartouche.words.view;

import dev.cartouche.kit.texture.PendingTexture;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/**
 * The 3D scene: felt, banners, slots and tiles, from straight above. Everything is placed in the
 * window's dp, since the camera never moves.
 */
final class Table {
  private static final double DP = 0.01;
  private static final double SMALL_SLOT = 80;
  private static final double EYE_HEIGHT = 3000;
  private static final Vec3 SUN = Vec3.of(-0.45, 1, -0.62);

  private final Console console;
  private Frames frames;
  private Cloth cloth;
  private final PendingTexture wool;
  private final PendingTexture maple;

  Table(Console console) {
    this.console = console;
    frames = Frames.of(console.window());
    cloth = Cloth.cut(frames);
    wool = new PendingTexture(console, 1 - Grain.FELT_SHADE, Grain::felt);
    maple = new PendingTexture(console, 0, Grain::maple);
  }

  /** The point of the world at a place in the window and a height, all in dp. */
  static Vec3 point(double x, double y, double height) {
    return Vec3.of(x * DP, height * DP, y * DP);
  }

  /** The frames of the window as it is now. The cloth is cut again whenever that has changed. */
  Frames frames() {
    if (!frames.window().equals(console.window())) {
      frames = Frames.of(console.window());
      cloth = Cloth.cut(frames);
    }
    return frames;
  }

  Palette palette() {
    return new Palette(console.preferences());
  }

  /** Whether the player prefers reduced motion. */
  boolean calm() {
    return console.preferences().reducedMotion();
  }

  /** Opens the scene with the felt and banners in it. Tiles cast shadows within {@code lit}. */
  Scene open(Frame frame, Rect lit) {
    Rect window = frames().window();
    Camera camera =
        Camera.orthographic(
            point(window.centerX(), window.centerY(), EYE_HEIGHT),
            point(window.centerX(), window.centerY(), 0),
            window.height() * DP);
    Lighting lighting =
        Lighting.daylight()
            .sun(SUN, palette().sun(), 0.98)
            .hemisphere(Color.BLACK, Color.BLACK)
            .ambient(palette().ambient())
            .shadows(
                point(lit.centerX(), lit.centerY(), 0),
                Math.hypot(lit.width(), lit.height()) / 2 * DP,
                14 * frames.scale() * DP);
    Scene scene = frame.scene(camera, lighting);
    scene.add(cloth.felt(), woven(palette().felt()), Transform.IDENTITY);
    scene.add(cloth.banners(), woven(palette().banner()).lit(false), Transform.IDENTITY);
    return scene;
  }

  void slot(Scene scene, Rect spot, double opacity) {
    lay(scene, Plates.SLOT, spot, 1, palette().slot().alpha(0.74 * opacity));
    lay(
        scene,
        spot.width() < SMALL_SLOT ? Plates.BOLD_RIM : Plates.RIM,
        spot,
        1.5,
        palette().gold().alpha(0.9 * opacity));
  }

  /** A letter in gold on the floor of a slot. */
  void engrave(Scene scene, Rect spot, char letter) {
    scene.text(
        Wording.capital(letter),
        TextStyle.of(0.66, palette().glow()).weight(600).centered(),
        Transform.at(point(spot.centerX(), spot.centerY(), 3))
            .scale(spot.width() * DP)
            .rotateX(-Math.PI / 2));
  }

  /** The faint mark of a place in the pool. */
  void place(Scene scene, Rect spot) {
    lay(scene, Plates.SLOT, spot.inset(0.04 * spot.width()), 1, palette().slot().alpha(0.17));
  }

  /** Lays a mesh that was made in dp on the felt, about the middle of an area. */
  static void print(Scene scene, Mesh mesh, Rect area, Color color) {
    scene.add(
        mesh,
        Material.of(color).lit(false),
        Transform.at(point(area.centerX(), area.centerY(), 0.5)).scale(DP));
  }

  void halo(Scene scene, Rect spot, Color color, double strength) {
    lay(scene, Plates.HALO, spot, 2, color.alpha(0.98 * strength));
  }

  /** Draws a tile whose grain is picked by its number, with a tint as strong as its alpha. */
  void tile(Scene scene, int number, char letter, Pose pose, Color tint) {
    if (pose.side() < 1) {
      return;
    }
    // With no perspective, only a change of size shows that a tile has come nearer.
    double side = pose.side() * (1 + 0.2 * pose.lift());
    double height = 0.56 * pose.side() * pose.lift() + side * Plates.THICKNESS / 2;
    Transform place =
        Transform.at(point(pose.x(), pose.y(), height))
            .rotateY(pose.turn())
            .rotateZ(pose.flip())
            .scale(side * DP);
    Material wood =
        maple.material(palette().tile().mix(tint.alpha(1), tint.alpha())).roughness(0.5);
    scene.add(Plates.TILES.get(number % Plates.TILES.size()), wood, place);
    if (Math.cos(pose.flip()) > 0) {
      String text = Wording.capital(letter);
      TextStyle ink = TextStyle.of(0.72, palette().letter()).weight(600).centered();
      Transform face = place.translate(0, Plates.THICKNESS / 2, 0).rotateX(-Math.PI / 2);
      // The lit wall of the groove that the letter is cut in.
      scene.text(text, ink.color(Color.WHITE.alpha(0.7)), face.translate(0.008, -0.014, 0.01));
      scene.text(text, ink, face.translate(0, 0, 0.03));
    }
  }

  private static void lay(Scene scene, Mesh mesh, Rect spot, double height, Color color) {
    if (color.alpha() > 0 && spot.width() > 0) {
      scene.add(
          mesh,
          Material.of(color).lit(false),
          Transform.at(point(spot.centerX(), spot.centerY(), height)).scale(spot.width() * DP));
    }
  }

  private Material woven(Color color) {
    return wool.material(color).roughness(1).castsShadow(false);
  }
}
