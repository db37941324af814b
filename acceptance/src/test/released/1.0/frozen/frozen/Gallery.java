package frozen;

import dev.cartouche.spi.*;

/** One of everything that can be drawn, for a window of 360 by 640. */
final class Gallery {
  private static final Mesh SQUARE =
      Mesh.of(
              new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
              new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
              new int[] {0, 1, 2, 0, 2, 3})
          .uvs(new float[] {0, 1, 1, 1, 1, 0, 0, 0});
  private static final Mesh TINTED = SQUARE.colors(new int[] {-1, -1, 0xffff0000, 0xffff0000});
  private static final Image FLAT = Image.of(1, 1, new int[] {0xff8080ff});

  private final Image tiles;
  private final Image wall;

  Gallery(Image tiles, Image wall) {
    this.tiles = tiles;
    this.wall = wall;
  }

  /** The other view has the other kind of backdrop and of camera. */
  void draw(Frame frame, Color ink, boolean other) {
    Vec3 eye = Vec3.of(0, 0, 12);
    if (other) {
      frame.backdrop(wall);
    } else {
      frame.backdrop(Color.rgb(0xffe0b0), Color.rgb(0x80a0c0));
    }
    frame.rays(180, 420, 8, 0.2, Color.WHITE.alpha(0.3));
    Camera camera =
        other ? Camera.orthographic(eye, Vec3.ZERO, 8) : Camera.perspective(eye, Vec3.ZERO, 40);
    Lighting lighting =
        Lighting.daylight()
            .sun(Vec3.of(-1, 1, 2), Color.WHITE, 0.7)
            .hemisphere(Color.rgb(0x606070), Color.rgb(0x403020))
            .ambient(Color.rgb(0x202020))
            .shadows(Vec3.ZERO, 7, 0.1);
    drawScene(frame.scene(camera.up(Vec3.UP).viewport(Rect.of(0, 260, 360, 360)), lighting), ink);
    drawMarks(frame.canvas(), ink);
  }

  private void drawScene(Scene scene, Color ink) {
    Material plain = Material.of(ink);
    Material[] materials = {
      plain.lit(false), plain.color(Color.WHITE).texture(tiles),
          plain.normalMap(FLAT).roughnessMap(FLAT).roughness(0.3),
      plain.metalness(1), plain.glow(Color.rgb(0x804000)),
          plain.outline(Color.BLACK, 0.05).castsShadow(false),
      plain.opacity(0.5), plain.opacity(0.2).glass(1.5), plain.additive(true)
    };
    scene.clip(Rect.of(0, 270, 360, 350));
    scene.add(
        TINTED,
        Material.of(Color.rgb(0xc0c0c0)).doubleSided(true),
        Transform.at(0, 0, -0.5).rotateY(Math.PI).scale(3.4));
    for (int i = 0; i < materials.length; i++) {
      scene.add(
          SQUARE, materials[i], Transform.at(2.2 * (i % 3 - 1), 2.2 * (1 - i / 3), 0).scale(0.8));
    }
    scene.text("1.0", TextStyle.of(0.8, Color.WHITE).bold().centered(), Transform.at(0, 0, 0.1));
  }

  private void drawMarks(Canvas canvas, Color ink) {
    Rect cell = Rect.of(10, 10, 60, 60);
    Path2D leaf = Path2D.from(0, 0).lineTo(60, 0).curveTo(60, 40, 40, 60, 0, 60).close();
    canvas.box(cell, 8, ink);
    canvas.box(cell.translate(70, 0), 30, Gradient.radial(110, 40, 30, Color.WHITE, ink));
    canvas.border(cell.translate(140, 0), 8, 6, Gradient.vertical(cell, Color.BLACK, ink));
    canvas.shadow(cell.translate(210, 0).inset(8), 8, 6, Color.BLACK);
    canvas.image(tiles, cell.translate(280, 0), 8);
    Canvas below = canvas.translate(10, 90);
    below.fill(leaf, Gradient.linear(0, 0, 60, 60, ink, Color.BLACK));
    below.translate(70, 0).stroke(leaf.moveTo(15, 15).lineTo(35, 35), 4, ink);
    below.translate(170, 0).rotate(Math.PI / 4).scale(0.7).fill(leaf, ink);
    below.translate(210, 0).fade(0.5).clip(Rect.of(0, 0, 60, 30)).fill(leaf, ink);
    TextStyle style = TextStyle.of(12, ink).size(24).color(Color.BLACK).weight(500).align(1);
    double y = 190;
    for (String line : canvas.wrap("Built against the first SPI", style, 200)) {
      canvas.text(line, 10 + canvas.measure(line, style), y, style);
      y += 30;
    }
  }
}
