package dev.cartouche.kit.model;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The meshes, materials and animations of a {@code .glb} file. It is immutable, so load it once and
 * draw it as often as you like. A name that it lacks is refused, with those that it has.
 *
 * <pre>{@code
 * Model keeper = Model.load(console.assets(), "keeper.glb");
 * keeper.animation("Walk").loop(seconds).draw(scene, Transform.at(x, 0, z));
 * }</pre>
 */
public final class Model {
  private static final int NAMES_IN_A_MESSAGE = 20;

  final Contents contents;
  final List<Piece> pieces = new ArrayList<>();
  final List<Material> materials;

  /** From the file's space to this model's. */
  final Transform origin;

  private final boolean[] included;
  private final List<Animation> animations = new ArrayList<>();
  private final Pose rest;

  private Model(Contents contents, boolean[] included, Transform origin, List<Material> materials) {
    this.contents = contents;
    this.included = included;
    this.origin = origin;
    this.materials = materials;
    for (Piece piece : contents.pieces()) {
      if (included[piece.node()]) {
        pieces.add(piece);
      }
    }
    for (List<Channel> channels : contents.channels()) {
      animations.add(new Animation(this, channels));
    }
    rest = new Pose(this, contents.tree().restStance());
  }

  /**
   * Reads a file of up to 16 MiB in the cartridge's jar. Safe on any thread.
   *
   * @throws IllegalArgumentException naming the file, and what is damaged or not supported
   */
  public static Model load(Assets assets, String path) {
    return read(assets, path, assets.bytes(path));
  }

  /** The same for a file's content, such as one that the player opened. */
  public static Model load(Assets assets, byte[] file) {
    return read(assets, "The model", file);
  }

  /** Draws it as the artist left it. */
  public void draw(Scene scene, Transform transform) {
    rest.draw(scene, transform);
  }

  /** How it stands with no animation. */
  public Pose rest() {
    return rest;
  }

  /** The smallest box round it at rest. */
  public Box3 bounds() {
    return rest.bounds();
  }

  /** The names of its objects and bones. */
  public List<String> nodes() {
    List<String> names = new ArrayList<>();
    for (int node = 0; node < included.length; node++) {
      if (included[node]) {
        names.add(contents.tree().names().get(node));
      }
    }
    return named(names);
  }

  /** The names of the nodes directly under one. */
  public List<String> children(String node) {
    List<String> names = new ArrayList<>();
    for (int child : contents.tree().childrenOf(node(node))) {
      names.add(contents.tree().names().get(child));
    }
    return named(names);
  }

  /**
   * One node and all under it, such as a crate from a file of tiles. It keeps its size and turn,
   * and is moved so that the node is at the origin. Keep the part, as you would a model.
   */
  public Model part(String node) {
    int top = node(node);
    Vec3 place = contents.tree().place(contents.tree().restStance())[top].apply(Vec3.ZERO);
    return new Model(
        contents, contents.tree().under(top), Transform.at(place.times(-1)), materials);
  }

  /** One for each material of each object, in the object's own space and bent by no bone. */
  public List<Mesh> meshes() {
    return pieces.stream().map(Piece::mesh).toList();
  }

  /** The names of the file's materials. */
  public List<String> materials() {
    return named(materialNames());
  }

  public Material material(String name) {
    return materials.get(find("material", name, materialNames()));
  }

  /** A copy with one material replaced. It shares the meshes. */
  public Model withMaterial(String name, Material material) {
    List<Material> changed = new ArrayList<>(materials);
    changed.set(
        find("material", name, materialNames()),
        Objects.requireNonNull(material, "material is null"));
    return new Model(contents, included, origin, changed);
  }

  /** The names of the file's animations. One with no name is known by its number, from "0". */
  public List<String> animations() {
    return List.copyOf(contents.animations());
  }

  public Animation animation(String name) {
    return animations.get(find("animation", name, contents.animations()));
  }

  /** What the file has that a model can be drawn without, and is: cameras, for example. */
  public List<String> leftOut() {
    return contents.leftOut();
  }

  /** The first of this model's nodes that has the name. */
  int node(String name) {
    List<String> names = contents.tree().names();
    for (int node = 0; node < included.length; node++) {
      if (included[node] && names.get(node).equals(name)) {
        return node;
      }
    }
    throw missing("node", name, nodes());
  }

  private List<String> materialNames() {
    return contents.surfaces().stream().map(MaterialReader.Surface::name).toList();
  }

  private static Model read(Assets assets, String name, byte[] file) {
    try {
      Contents contents = ContentsReader.read(file, assets);
      Model model =
          new Model(
              contents,
              contents.tree().under(contents.shown().stream().mapToInt(node -> node).toArray()),
              Transform.IDENTITY,
              contents.surfaces().stream().map(MaterialReader.Surface::material).toList());
      // Sizes that multiply past all bounds are refused now, and not when it is drawn.
      model.bounds();
      return model;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(name + " cannot be loaded: " + e.getMessage(), e);
    }
  }

  private static List<String> named(List<String> names) {
    return names.stream().filter(name -> !name.isEmpty()).toList();
  }

  private static int find(String kind, String name, List<String> names) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw missing(kind, name, named(names));
    }
    return index;
  }

  private static IllegalArgumentException missing(String kind, String name, List<String> names) {
    String some = String.join(", ", names.subList(0, Math.min(names.size(), NAMES_IN_A_MESSAGE)));
    return new IllegalArgumentException(
        "The model has no "
            + kind
            + " \""
            + name
            + "\"; it has "
            + (names.isEmpty() ? "none" : some)
            + (names.size() > NAMES_IN_A_MESSAGE ? " and more" : ""));
  }
}
