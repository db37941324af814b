package dev.cartouche.kit.model;

import java.util.Arrays;

/** The keyframes of one node's translation, rotation or scale. */
final class Channel {
  private final int place;
  private final int width;
  private final boolean stepped;
  private final boolean cubic;
  private final float[] times;

  /** For a cubic spline each key has three: the tangent in, the value, and the tangent out. */
  private final float[] values;

  Channel(JsonObject target, JsonObject sampler, AccessorReader accessors, int nodes) {
    String path = target.text("path", "");
    int part =
        switch (path) {
          case "translation" -> NodeTree.TRANSLATION;
          case "rotation" -> NodeTree.ROTATION;
          case "scale" -> NodeTree.SCALE;
          case "weights" ->
              throw target.unsupported("morph targets (shape keys)", "export it without them");
          default -> throw target.damaged("has an unknown \"path\"");
        };
    place = NodeTree.STRIDE * target.index("node", nodes) + part;
    width = part == NodeTree.ROTATION ? 4 : 3;
    String interpolation = sampler.text("interpolation", "LINEAR");
    stepped = interpolation.equals("STEP");
    cubic = interpolation.equals("CUBICSPLINE");
    if (!stepped && !cubic && !interpolation.equals("LINEAR")) {
      throw sampler.damaged("has an unknown \"interpolation\"");
    }
    times = accessors.floats(sampler, "input", 1);
    values = accessors.floats(sampler, "output", width);
    if (values.length != times.length * width * (cubic ? 3 : 1)) {
      throw sampler.damaged("does not have a value for each time");
    }
    for (int key = 1; key < times.length; key++) {
      if (times[key] < times[key - 1]) {
        throw sampler.damaged("has times that run backwards");
      }
    }
  }

  double start() {
    return times[0];
  }

  double end() {
    return times[times.length - 1];
  }

  /** Sets its part of a stance. Before its first key and after its last, it holds that key. */
  void apply(double time, double[] stance) {
    int found = Arrays.binarySearch(times, (float) time);
    int key = Math.max(0, found >= 0 ? found : -found - 2);
    read(key, stance, place);
    if (found >= -1 || key == times.length - 1 || stepped) {
      return;
    }
    double span = (double) times[key + 1] - times[key];
    double t = span > 0 ? (time - times[key]) / span : 0;
    double[] next = new double[width];
    read(key + 1, next, 0);
    if (cubic) {
      spline(key, t, span, stance, next);
    } else if (width == 4) {
      Quaternions.slerp(stance, place, next, 0, t);
    } else {
      for (int i = 0; i < width; i++) {
        stance[place + i] += (next[i] - stance[place + i]) * t;
      }
    }
  }

  private void spline(int key, double t, double span, double[] stance, double[] next) {
    for (int i = 0; i < width; i++) {
      double leaving = values[(3 * key + 2) * width + i];
      double arriving = values[(3 * key + 3) * width + i];
      stance[place + i] +=
          (next[i] - stance[place + i]) * t * t * (3 - 2 * t)
              + span * t * (1 - t) * (leaving * (1 - t) - arriving * t);
    }
    if (width == 4) {
      Quaternions.normalize(stance, place);
    }
  }

  private void read(int key, double[] into, int at) {
    for (int i = 0; i < width; i++) {
      into[at + i] = values[(cubic ? 3 * key + 1 : key) * width + i];
    }
    if (width == 4) {
      Quaternions.normalize(into, at);
    }
  }
}
