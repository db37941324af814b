package dev.cartouche.guest.warmup;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** Balls in the commonest kinds of material, each of which has a shader of its own. */
final class WarmUpModels {
  record Prop(Mesh mesh, Material material, boolean shadowed) {}

  private static final int SIDES = 24;

  private WarmUpModels() {}

  static List<Prop> all() {
    Mesh plain = ball();
    Mesh painted = plain.colors(filled(plain.vertexCount(), 0xff_c0_40_40));
    Mesh faded = plain.colors(filled(plain.vertexCount(), 0x80_c0_40_40));
    Material matt = Material.of(Color.WHITE).roughness(1);
    Material shiny = matt.roughness(0.4);
    Material unlit = matt.lit(false);
    Image opaque = Image.of(64, 64, filled(64 * 64, 0xff_80_80_ff));
    Image clear = Image.of(64, 64, filled(64 * 64, 0x80_80_80_ff));
    return List.of(
        new Prop(plain, matt, true),
        new Prop(plain, shiny, true),
        new Prop(painted, matt, true),
        new Prop(painted, shiny, true),
        new Prop(painted, matt, false),
        new Prop(plain, matt.texture(opaque), true),
        new Prop(plain, shiny.texture(opaque), true),
        new Prop(painted, matt.texture(opaque), true),
        new Prop(plain, shiny.metalness(1), true),
        new Prop(plain, shiny.glass(1.5), true),
        new Prop(plain, unlit, true),
        new Prop(painted, unlit, true),
        new Prop(faded, unlit, true),
        new Prop(plain, unlit.texture(clear), true),
        new Prop(plain, unlit.texture(clear).additive(true), true));
  }

  private static Mesh ball() {
    int row = SIDES + 1;
    float[] points = new float[3 * row * row];
    float[] uvs = new float[2 * row * row];
    IntBuffer corners = IntBuffer.allocate(6 * SIDES * SIDES);
    for (int at = 0; at < row * row; at++) {
      int ring = at / row;
      uvs[2 * at] = (float) (at % row) / SIDES;
      uvs[2 * at + 1] = (float) ring / SIDES;
      double around = 2 * Math.PI * uvs[2 * at];
      double down = Math.PI * uvs[2 * at + 1];
      points[3 * at] = (float) (Math.sin(down) * Math.sin(around));
      points[3 * at + 1] = (float) Math.cos(down);
      points[3 * at + 2] = (float) (Math.sin(down) * Math.cos(around));
      if (ring < SIDES && at % row < SIDES) {
        corners.put(new int[] {at, at + row, at + 1, at + 1, at + row, at + row + 1});
      }
    }
    return Mesh.of(points, points, corners.array()).uvs(uvs);
  }

  private static int[] filled(int length, int argb) {
    int[] values = new int[length];
    Arrays.fill(values, argb);
    return values;
  }
}
