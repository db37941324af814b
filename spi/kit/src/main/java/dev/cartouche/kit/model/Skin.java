package dev.cartouche.kit.model;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;

/** The nodes that bend a mesh, and where each stood when the mesh was bound to it. */
final class Skin {
  private static final Transform MIRROR = Transform.IDENTITY.scale(-1, 1, 1);

  private final int[] joints;
  private final Transform[] inverseBinds;

  Skin(JsonObject json, AccessorReader accessors, int nodes) {
    joints = json.indices("joints", nodes);
    inverseBinds = new Transform[joints.length];
    float[] cells =
        json.has("inverseBindMatrices") ? accessors.floats(json, "inverseBindMatrices", 16) : null;
    if (cells != null && cells.length < 16 * joints.length) {
      throw json.damaged("has fewer matrices than joints");
    }
    double[] columns = new double[16];
    for (int joint = 0; joint < joints.length; joint++) {
      for (int i = 0; cells != null && i < 16; i++) {
        columns[i] = cells[16 * joint + i];
      }
      inverseBinds[joint] = cells == null ? Transform.IDENTITY : NodeTree.fromColumns(columns);
    }
  }

  int size() {
    return joints.length;
  }

  /** The mesh as the joints hold it. The node that has the mesh does not move it. */
  Placed bend(Mesh mesh, Influences influences, int material, Transform[] world) {
    float[] matrices = new float[12 * joints.length];
    for (int joint = 0; joint < joints.length; joint++) {
      Transform matrix = world[joints[joint]].times(inverseBinds[joint]);
      for (int cell = 0; cell < 12; cell++) {
        matrices[12 * joint + cell] = (float) matrix.get(cell / 4, cell % 4);
      }
    }
    // A mirrored armature would turn the triangles inside out, so the host does the mirroring.
    boolean mirrored = Influences.tripleProduct(matrices, 0, matrices, 4, 8) < 0;
    for (int row = 0; mirrored && row < matrices.length; row += 12) {
      for (int cell = row; cell < row + 4; cell++) {
        matrices[cell] = -matrices[cell];
      }
    }
    return new Placed(
        influences.bend(mesh, matrices), material, mirrored ? MIRROR : Transform.IDENTITY);
  }
}
