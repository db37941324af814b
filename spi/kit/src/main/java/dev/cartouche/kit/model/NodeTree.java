package dev.cartouche.kit.model;

import dev.cartouche.spi.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's nodes. How they stand is kept apart, as a <i>stance</i>: an array with each node's
 * translation, rotation and scale within its parent.
 */
final class NodeTree {
  static final int TRANSLATION = 0;
  static final int ROTATION = 3;
  static final int SCALE = 7;
  static final int STRIDE = 10;

  private static final int NONE = -1;

  private final List<String> names = new ArrayList<>();
  private final int[] parents;
  private final int[][] children;
  private final int[] parentsFirst;
  private final @Nullable Transform[] matrices;
  private final double[] rest;

  NodeTree(List<JsonObject> nodes) {
    parents = new int[nodes.size()];
    children = new int[nodes.size()][];
    matrices = new Transform[nodes.size()];
    rest = new double[STRIDE * nodes.size()];
    Arrays.fill(parents, NONE);
    for (int node = 0; node < parents.length; node++) {
      JsonObject json = nodes.get(node);
      names.add(json.text("name", ""));
      children[node] = json.indices("children", nodes.size());
      for (int child : children[node]) {
        if (parents[child] != NONE) {
          throw nodes.get(child).damaged("has two parents");
        }
        parents[child] = node;
      }
      int at = STRIDE * node;
      System.arraycopy(json.numbers("translation", 0, 0, 0), 0, rest, at + TRANSLATION, 3);
      System.arraycopy(json.numbers("rotation", 0, 0, 0, 1), 0, rest, at + ROTATION, 4);
      System.arraycopy(json.numbers("scale", 1, 1, 1), 0, rest, at + SCALE, 3);
      Quaternions.normalize(rest, at + ROTATION);
      if (json.has("matrix")) {
        matrices[node] = fromColumns(json.numbers("matrix", new double[16]));
      }
    }
    parentsFirst = orderParentsFirst();
  }

  static Transform fromColumns(double[] m) {
    return Transform.ofRows(
        m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]);
  }

  int size() {
    return parents.length;
  }

  /** By number. A node with no name has an empty one. */
  List<String> names() {
    return names;
  }

  int[] childrenOf(int node) {
    return children[node];
  }

  int[] roots() {
    int count = 0;
    while (count < size() && parents[parentsFirst[count]] == NONE) {
      count++;
    }
    return Arrays.copyOf(parentsFirst, count);
  }

  /** For each node, whether it is one of these or lies under one. */
  boolean[] under(int... tops) {
    boolean[] included = new boolean[size()];
    for (int top : tops) {
      included[top] = true;
    }
    for (int node : parentsFirst) {
      included[node] |= parents[node] != NONE && included[parents[node]];
    }
    return included;
  }

  double[] restStance() {
    return rest.clone();
  }

  /** Where each node is in the file's space. */
  Transform[] place(double[] stance) {
    Transform[] world = new Transform[size()];
    for (int node : parentsFirst) {
      Transform local = local(stance, STRIDE * node);
      Transform matrix = matrices[node];
      local = matrix == null ? local : matrix.times(local);
      world[node] = parents[node] == NONE ? local : world[parents[node]].times(local);
    }
    return world;
  }

  private int[] orderParentsFirst() {
    int[] order = new int[size()];
    int count = 0;
    for (int node = 0; node < size(); node++) {
      if (parents[node] == NONE) {
        order[count++] = node;
      }
    }
    for (int next = 0; next < count; next++) {
      for (int child : children[order[next]]) {
        order[count++] = child;
      }
    }
    if (count < size()) {
      throw new IllegalArgumentException("its nodes form a loop");
    }
    return order;
  }

  private static Transform local(double[] stance, int at) {
    double x = stance[at + ROTATION];
    double y = stance[at + ROTATION + 1];
    double z = stance[at + ROTATION + 2];
    double w = stance[at + ROTATION + 3];
    double wide = stance[at + SCALE];
    double tall = stance[at + SCALE + 1];
    double deep = stance[at + SCALE + 2];
    return Transform.ofRows(
        wide * (1 - 2 * (y * y + z * z)),
        tall * 2 * (x * y - z * w),
        deep * 2 * (x * z + y * w),
        stance[at + TRANSLATION],
        wide * 2 * (x * y + z * w),
        tall * (1 - 2 * (x * x + z * z)),
        deep * 2 * (y * z - x * w),
        stance[at + TRANSLATION + 1],
        wide * 2 * (x * z - y * w),
        tall * 2 * (y * z + x * w),
        deep * (1 - 2 * (x * x + y * y)),
        stance[at + TRANSLATION + 2]);
  }
}
