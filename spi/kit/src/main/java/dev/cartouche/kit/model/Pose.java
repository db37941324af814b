package dev.cartouche.kit.model;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Model} at one moment. It is immutable. A skinned mesh is bent when the pose is first
 * drawn, so any number of figures in one pose cost that once.
 */
public final class Pose {
  private record Shape(List<Transform> nodes, List<Placed> meshes) {}

  private final Model model;
  private final double[] stance;
  private @Nullable Shape shape;

  Pose(Model model, double[] stance) {
    this.model = model;
    this.stance = stance;
  }

  public void draw(Scene scene, Transform transform) {
    draw(scene, transform, material -> material);
  }

  /** Draws it with every material changed, as to fade, tint or outline it. */
  public void draw(Scene scene, Transform transform, UnaryOperator<Material> change) {
    Transform base = transform.times(model.origin);
    for (Placed placed : shape().meshes()) {
      scene.add(
          placed.mesh(),
          change.apply(model.materials.get(placed.material())),
          base.times(placed.transform()));
    }
  }

  /**
   * This pose at 0, the other at 1, and a blend between: for easing from one animation to the next.
   * Both must come from one loading of a file.
   */
  public Pose mix(Pose other, double amount) {
    if (!other.model.contents.tree().equals(model.contents.tree())) {
      throw new IllegalArgumentException("Only poses of one model can be mixed");
    } else if (Double.isNaN(amount)) {
      throw new IllegalArgumentException("The amount to mix must be a number, but is NaN");
    } else if (amount <= 0) {
      return this;
    } else if (amount >= 1) {
      return other.model.equals(model) ? other : new Pose(model, other.stance);
    }
    double[] mixed = stance.clone();
    for (int i = 0; i < mixed.length; i++) {
      int part = i % NodeTree.STRIDE;
      if (part == NodeTree.ROTATION) {
        Quaternions.slerp(mixed, i, other.stance, i, amount);
      } else if (part < NodeTree.ROTATION || part >= NodeTree.SCALE) {
        mixed[i] += (other.stance[i] - mixed[i]) * amount;
      }
    }
    return new Pose(model, mixed);
  }

  /** With one node turned further about an axis of its own, in radians: a head, a lid, a wheel. */
  public Pose turn(String node, Vec3 axis, double angle) {
    if (axis.length() == 0 || !Double.isFinite(angle)) {
      throw new IllegalArgumentException("Cannot turn by " + angle + " about " + axis);
    }
    double[] turned = stance.clone();
    Quaternions.turn(
        turned, NodeTree.STRIDE * model.node(node) + NodeTree.ROTATION, axis.unit(), angle);
    return new Pose(model, turned);
  }

  /**
   * Where a node is within the model. To put something in a figure's hand, draw it at {@code
   * transform.times(pose.transformOf("hand"))}.
   */
  public Transform transformOf(String node) {
    return model.origin.times(shape().nodes().get(model.node(node)));
  }

  /** The smallest box round it, or a point at the origin if it has no mesh. */
  public Box3 bounds() {
    if (model.pieces.isEmpty()) {
      return Box3.of(Vec3.ZERO, Vec3.ZERO);
    }
    double[] least = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    double[] most = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    for (Placed placed : shape().meshes()) {
      Transform place = model.origin.times(placed.transform());
      FloatBuffer points = placed.mesh().positions();
      while (points.hasRemaining()) {
        Vec3 point = place.apply(Vec3.of(points.get(), points.get(), points.get()));
        for (int axis = 0; axis < 3; axis++) {
          double along = axis == 0 ? point.x() : axis == 1 ? point.y() : point.z();
          least[axis] = Math.min(least[axis], along);
          most[axis] = Math.max(most[axis], along);
        }
      }
    }
    return Box3.of(Vec3.of(least[0], least[1], least[2]), Vec3.of(most[0], most[1], most[2]));
  }

  private Shape shape() {
    Shape known = shape;
    if (known == null) {
      Transform[] world = model.contents.tree().place(stance);
      List<Placed> meshes = new ArrayList<>();
      for (Piece piece : model.pieces) {
        meshes.add(piece.place(world));
      }
      known = new Shape(List.of(world), meshes);
      shape = known;
    }
    return known;
  }
}
