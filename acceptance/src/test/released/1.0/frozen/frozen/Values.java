package frozen;

import dev.cartouche.spi.*;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.spi.ToolProvider;

/** Prints what the API's values work out and default to, so that none can change its meaning. */
public final class Values implements ToolProvider {
  private PrintWriter out;

  @Override
  public String name() {
    return "frozen";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    this.out = out;
    geometry();
    looks();
    media();
    data();
    out.flush();
    return 0;
  }

  private void geometry() {
    Vec3 a = Vec3.of(1, 2, 2);
    show(
        "vector",
        a.plus(Vec3.UP),
        a.minus(Vec3.UP),
        a.times(2),
        a.dot(a),
        a.cross(Vec3.UP),
        a.length(),
        a.unit(),
        a.mix(Vec3.ZERO, 0.25));
    Transform turned =
        Transform.at(a)
            .translate(1, 0, 0)
            .rotateX(0.1)
            .rotateY(0.2)
            .rotateZ(0.3)
            .rotate(a, 0.4)
            .scale(2)
            .scale(1, 2, 3);
    show(
        "transform",
        turned.apply(a),
        turned.times(Transform.ofRows(0, 1, 0, 5, 1, 0, 0, 6, 0, 0, 1, 7)).get(1, 3),
        Transform.IDENTITY.apply(a));
    Rect box = Rect.around(10, 20, 8, 6);
    show(
        "rect",
        box,
        box.right(),
        box.bottom(),
        box.centerX(),
        box.centerY(),
        box.contains(6, 17),
        box.contains(14, 17),
        box.inset(1),
        box.intersect(Rect.of(0, 0, 10, 20)));
    Camera camera = Camera.orthographic(Vec3.UP, Vec3.ZERO, 5);
    show(
        "camera",
        camera.eye(),
        camera.target(),
        camera.up(),
        camera.isPerspective(),
        camera.span(),
        camera.viewport().isPresent());
    Region region = Region.piece("id", "Label", box);
    show(
        "region",
        region.id(),
        region.role(),
        region.label(),
        region.value().isEmpty(),
        region.enabled(),
        region.bounds(),
        region.pickX(),
        region.pickY());
    Path2D path = Path2D.of("ML", new float[] {1, 2, 3, 4}).close();
    show("path", path.steps(), path.points().get(3));
  }

  private void looks() {
    Color color = Color.of(1, 0.5, 0).alpha(0.5);
    show(
        "color",
        color,
        color.red(),
        color.green(),
        color.blue(),
        color.alpha(),
        color.mix(Color.argb(0xff0000ff), 0.5),
        Color.CLEAR);
    Gradient fade = Gradient.radial(1, 2, 3, Color.WHITE, Color.BLACK);
    show(
        "gradient",
        fade.isRadial(),
        fade.startX(),
        fade.startY(),
        fade.endX(),
        fade.endY(),
        fade.from(),
        fade.to());
    Material material = Material.of(color);
    show(
        "material",
        material.color(),
        material.texture().isPresent(),
        material.normalMap().isPresent(),
        material.roughnessMap().isPresent(),
        material.roughness(),
        material.metalness(),
        material.glow(),
        material.outlineColor(),
        material.outlineWidth(),
        material.refractiveIndex(),
        material.lit(),
        material.additive(),
        material.doubleSided(),
        material.castsShadow());
    Lighting light = Lighting.daylight();
    show(
        "lighting",
        light.sunDirection(),
        light.sunColor(),
        light.sunStrength(),
        light.sky(),
        light.ground(),
        light.ambient(),
        light.shadowCenter(),
        light.shadowRadius(),
        light.shadowSoftness());
    TextStyle style = TextStyle.of(12, color);
    show("text", style.size(), style.color(), style.weight(), style.align());
  }

  private void media() {
    float[] corners = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    Mesh mesh = Mesh.of(corners, corners, new int[] {0, 1, 2});
    show(
        "mesh",
        mesh.vertexCount(),
        mesh.positions().get(3),
        mesh.normals().limit(),
        mesh.triangles().get(2),
        mesh.hasUvs(),
        mesh.uvs().limit(),
        mesh.colors().limit());
    Image image = Image.of(2, 1, new int[] {3, 4});
    show("image", image.width(), image.height(), image.pixels().get(1));
    Sound sound = Sound.ofPcm16("pcm", 4000, 2, new short[] {1, 2, 3, 4, 5, 6, 7, 8});
    show(
        "sound",
        sound.name(),
        sound.sampleRate(),
        sound.channels(),
        sound.samples().get(7),
        sound.seconds());
  }

  private void data() {
    Data data =
        Data.of(Map.of("text", "x", "flag", true, "long", 1L << 40, "gone", 0))
            .without("gone")
            .with("list", List.of(1, 2.5, "y", Map.of("n", 3)));
    show(
        "data",
        data.values().keySet(),
        data.has("gone"),
        data.text("text", ""),
        data.flag("flag", false),
        data.integer("long", -1),
        data.longInteger("long", -1),
        data.number("text", 0.5),
        data.child("text").values().size(),
        data.children("list").size(),
        data.texts("list"),
        data.integers("list"),
        data.numbers("list"));
  }

  private void show(String name, Object... values) {
    StringJoiner line = new StringJoiner(" ", name + ": ", "");
    for (Object value : values) {
      line.add(shown(value));
    }
    out.println(line);
  }

  /** Not by {@code toString}, which the API does not promise to keep. */
  private static String shown(Object value) {
    if (value instanceof Vec3 v) {
      return "(" + shown(v.x()) + " " + shown(v.y()) + " " + shown(v.z()) + ")";
    }
    if (value instanceof Rect r) {
      return "["
          + shown(r.x())
          + " "
          + shown(r.y())
          + " "
          + shown(r.width())
          + " "
          + shown(r.height())
          + "]";
    }
    if (value instanceof Color color) {
      return Integer.toHexString(color.argb());
    }
    return value instanceof Double ? String.format(Locale.ROOT, "%.3f", value) : "" + value;
  }
}
