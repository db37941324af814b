package dev.cartouche.kit.model;

import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Image;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Decodes a file's textures, and keeps each so that materials share it. */
final class TextureReader {
  private static final int NEAREST = 9728;
  private static final int REPEAT = 10497;

  /** The host blends neighbouring pixels, so pixel art is enlarged to about this to stay sharp. */
  private static final int SHARP_SIDE = 512;

  private final GlbFile file;
  private final Assets assets;
  private final List<JsonObject> textures;
  private final List<JsonObject> images;
  private final List<JsonObject> samplers;
  private final Map<String, Image> made = new HashMap<>();

  TextureReader(GlbFile file, Assets assets) {
    this.file = file;
    this.assets = assets;
    textures = file.root.objects("textures");
    images = file.root.objects("images");
    samplers = file.root.objects("samplers");
  }

  /**
   * The image that a material refers to, with each pixel changed.
   *
   * @param purpose the same for any two changes that are the same
   */
  Image read(JsonObject reference, String purpose, IntUnaryOperator change) {
    JsonObject texture = reference.pick("index", textures);
    if (!texture.has("source")) {
      throw texture.unsupported("an image that is not PNG or JPEG", "export it as one of those");
    }
    int source = texture.index("source", images.size());
    boolean sharp = samplerOf(reference).count("magFilter", 0) == NEAREST;
    return made.computeIfAbsent(
        source + " " + sharp + " " + purpose,
        key -> changed(decode(images.get(source)), sharp, change));
  }

  /** Whether it repeats along u, for axis 0, or along v. */
  boolean repeats(JsonObject reference, int axis) {
    return samplerOf(reference).count(axis == 0 ? "wrapS" : "wrapT", REPEAT) == REPEAT;
  }

  private JsonObject samplerOf(JsonObject reference) {
    JsonObject texture = reference.pick("index", textures);
    return texture.has("sampler") ? texture.pick("sampler", samplers) : texture.object("sampler");
  }

  private Image decode(JsonObject image) {
    GlbFile.refuseUri(image);
    GlbFile.View view = file.viewOf(image);
    file.reserve(view.length() / 4);
    try {
      return assets.image(
          Arrays.copyOfRange(file.bytes.array(), view.start(), view.start() + view.length()));
    } catch (IllegalArgumentException e) {
      throw image.damaged("cannot be used: " + e.getMessage());
    }
  }

  private Image changed(Image image, boolean sharp, IntUnaryOperator change) {
    int factor = sharp ? Math.max(1, SHARP_SIDE / Math.max(image.width(), image.height())) : 1;
    int width = image.width() * factor;
    int height = image.height() * factor;
    file.reserve((long) width * height);
    int[] source = new int[image.width() * image.height()];
    image.pixels().get(source);
    int[] pixels = factor == 1 ? source : new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = change.applyAsInt(source[y / factor * image.width() + x / factor]);
      }
    }
    return Image.of(width, height, pixels);
  }
}
