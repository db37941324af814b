package dev.cartouche.kit.model;

/** Which of a mesh's UV maps places a texture, and how it is moved, turned and scaled first. */
record UvMapping(int set, double u, double v, double angle, double scaleU, double scaleV) {
  static final UvMapping PLAIN = new UvMapping(0, 0, 0, 0, 1, 1);

  static UvMapping of(JsonObject reference) {
    JsonObject transform = reference.extension("KHR_texture_transform");
    double[] offset = transform.numbers("offset", 0, 0);
    double[] scale = transform.numbers("scale", 1, 1);
    return new UvMapping(
        transform.count("texCoord", reference.count("texCoord", 0)),
        offset[0],
        offset[1],
        transform.number("rotation", 0),
        scale[0],
        scale[1]);
  }

  void applyTo(float[] uvs) {
    double sin = Math.sin(angle);
    double cos = Math.cos(angle);
    for (int i = 0; i < uvs.length; i += 2) {
      double across = uvs[i] * scaleU;
      double down = uvs[i + 1] * scaleV;
      uvs[i] = (float) (u + cos * across + sin * down);
      uvs[i + 1] = (float) (v - sin * across + cos * down);
    }
  }
}
