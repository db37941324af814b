package dev.cartouche.kit.model;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns glTF's materials into the host's. */
final class MaterialReader {
  private static final int OPAQUE = 0xff000000;

  /**
   * A material, with what it asks of a mesh.
   *
   * @param maps its references to textures
   * @param blended whether the opacity of the mesh's colours counts
   */
  record Surface(
      String name, Material material, List<JsonObject> maps, UvMapping mapping, boolean blended) {}

  private final TextureReader textures;
  private final Set<String> leftOut;
  private final Map<Image, Double> meanMetalness = new HashMap<>();

  MaterialReader(TextureReader textures, Set<String> leftOut) {
    this.textures = textures;
    this.leftOut = leftOut;
  }

  Surface read(JsonObject json) {
    JsonObject pbr = json.object("pbrMetallicRoughness");
    if (json.has("emissiveTexture")) {
      throw json.unsupported("an emission texture", "give what glows a material of its own");
    }
    if (json.has("occlusionTexture")) {
      leftOut.add("occlusion textures");
    }
    List<JsonObject> maps = new ArrayList<>();
    Material material =
        baseColor(json, pbr, maps)
            .roughness(clamp(pbr.number("roughnessFactor", 1)))
            .metalness(clamp(pbr.number("metallicFactor", 1)))
            .glow(glow(json))
            .doubleSided(json.flag("doubleSided"))
            .lit(!json.object("extensions").has("KHR_materials_unlit"));
    if (pbr.has("metallicRoughnessTexture")) {
      JsonObject map = pbr.object("metallicRoughnessTexture");
      maps.add(map);
      material = withFinish(material, textures.read(map, "opaque", pixel -> pixel | OPAQUE));
    }
    if (json.has("normalTexture")) {
      JsonObject map = json.object("normalTexture");
      maps.add(map);
      double scale = map.number("scale", 1);
      material =
          material.normalMap(textures.read(map, "normal " + scale, pixel -> bump(pixel, scale)));
    }
    if (json.extension("KHR_materials_transmission").number("transmissionFactor", 0) >= 0.5) {
      double index = json.extension("KHR_materials_ior").number("ior", 1.5);
      material = material.glass(Math.max(1.01, Math.min(3, index)));
    }
    UvMapping mapping = maps.isEmpty() ? UvMapping.PLAIN : UvMapping.of(maps.get(0));
    for (JsonObject map : maps) {
      if (!UvMapping.of(map).equals(mapping)) {
        throw json.unsupported("textures that are mapped differently", "give them one UV map");
      }
    }
    return new Surface(
        json.text("name", ""), material, maps, mapping, json.text("alphaMode", "").equals("BLEND"));
  }

  /** glTF's colours are linear, and the host's are sRGB. */
  static Color color(double red, double green, double blue) {
    return Color.of(srgb(red), srgb(green), srgb(blue));
  }

  static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }

  private Material baseColor(JsonObject json, JsonObject pbr, List<JsonObject> maps) {
    double[] factor = pbr.numbers("baseColorFactor", 1, 1, 1, 1);
    Material material = Material.of(color(factor[0], factor[1], factor[2]));
    double alpha = clamp(factor[3]);
    String mode = json.text("alphaMode", "OPAQUE");
    if (!List.of("OPAQUE", "MASK", "BLEND").contains(mode)) {
      throw json.damaged("has an unknown \"alphaMode\"");
    }
    boolean blended = mode.equals("BLEND");
    double cutoff = mode.equals("MASK") ? json.number("alphaCutoff", 0.5) : 0;
    if (!pbr.has("baseColorTexture")) {
      return material.opacity(blended ? alpha : alpha >= cutoff ? 1 : 0);
    }
    JsonObject map = pbr.object("baseColorTexture");
    maps.add(map);
    if (blended) {
      return material.opacity(alpha).texture(textures.read(map, "blend", pixel -> pixel));
    }
    return material.texture(
        textures.read(
            map,
            cutoff == 0 ? "opaque" : "mask " + alpha + " " + cutoff,
            pixel -> (pixel >>> 24) * alpha >= 255 * cutoff ? pixel | OPAQUE : pixel & ~OPAQUE));
  }

  /** Blue holds the metalness, of which the host takes one value for a whole material. */
  private Material withFinish(Material material, Image map) {
    Material mapped = material.roughnessMap(map);
    return material.metalness() == 0
        ? mapped
        : mapped.metalness(
            material.metalness() * meanMetalness.computeIfAbsent(map, this::meanBlue));
  }

  private double meanBlue(Image image) {
    IntBuffer pixels = image.pixels();
    int first = pixels.get(0) & 0xff;
    boolean varies = false;
    long sum = 0;
    while (pixels.hasRemaining()) {
      int blue = pixels.get() & 0xff;
      varies |= blue != first;
      sum += blue;
    }
    if (varies) {
      leftOut.add("metalness textures");
    }
    return sum / 255.0 / pixels.limit();
  }

  private static Color glow(JsonObject json) {
    double[] light = json.numbers("emissiveFactor", 0, 0, 0);
    double brightest = Math.max(light[0], Math.max(light[1], light[2]));
    if (brightest <= 0) {
      return Color.CLEAR;
    }
    // Held to what a colour can show, without changing its hue.
    double strength =
        Math.min(
            1 / brightest,
            json.extension("KHR_materials_emissive_strength").number("emissiveStrength", 1));
    return color(light[0] * strength, light[1] * strength, light[2] * strength);
  }

  /** glTF's green points up the image, and the host's down it. */
  private static int bump(int pixel, double scale) {
    return OPAQUE
        | tilt(pixel >> 16 & 0xff, scale) << 16
        | tilt(pixel >> 8 & 0xff, -scale) << 8
        | (pixel & 0xff);
  }

  private static int tilt(int level, double scale) {
    return (int) Math.max(0, Math.min(255, 128.5 + (level - 128) * scale));
  }

  private static double srgb(double linear) {
    double level = clamp(linear);
    return level <= 0.0031308 ? 12.92 * level : 1.055 * Math.pow(level, 1 / 2.4) - 0.055;
  }
}
