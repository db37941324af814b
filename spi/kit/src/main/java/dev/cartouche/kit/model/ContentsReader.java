package dev.cartouche.kit.model;

import dev.cartouche.kit.model.MaterialReader.Surface;
import dev.cartouche.spi.Assets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a whole file, and refuses one that is damaged or needs what the kit lacks. */
final class ContentsReader {
  private static final int MOST_PIECES = 100_000;
  private static final List<String> EXTENSIONS =
      List.of(
          "KHR_materials_emissive_strength",
          "KHR_materials_ior",
          "KHR_materials_transmission",
          "KHR_materials_unlit",
          "KHR_mesh_quantization",
          "KHR_texture_transform");

  /** Blender marks it as required, though the meshes are whole without it. */
  private static final String LIGHTS = "KHR_lights_punctual";

  private final GlbFile file;
  private final JsonObject root;
  private final AccessorReader accessors;
  private final TextureReader textures;
  private final Set<String> leftOut = new LinkedHashSet<>();
  private final List<Surface> surfaces = new ArrayList<>();

  private ContentsReader(GlbFile file, Assets assets) {
    this.file = file;
    root = file.root;
    accessors = new AccessorReader(file);
    textures = new TextureReader(file, assets);
  }

  static Contents read(byte[] bytes, Assets assets) {
    return new ContentsReader(new GlbFile(bytes), assets).read();
  }

  private Contents read() {
    checkNeeds();
    List<JsonObject> nodes = root.objects("nodes");
    NodeTree tree = new NodeTree(nodes);
    MaterialReader materials = new MaterialReader(textures, leftOut);
    root.objects("materials").forEach(json -> surfaces.add(materials.read(json)));
    // The last is the format's default, for a mesh that names none.
    surfaces.add(materials.read(new JsonObject("", Map.of())));
    List<Piece> pieces = pieces(nodes);
    List<String> animations = new ArrayList<>();
    List<List<Channel>> channels = new ArrayList<>();
    for (JsonObject animation : root.objects("animations")) {
      animations.add(animation.text("name", Integer.toString(animations.size())));
      channels.add(channels(animation, nodes.size()));
    }
    return new Contents(
        tree, shown(tree), pieces, surfaces, animations, channels, List.copyOf(leftOut));
  }

  private void checkNeeds() {
    JsonObject asset = root.object("asset");
    if (!asset.text("version", "").startsWith("2.")
        || !asset.text("minVersion", "2.0").equals("2.0")) {
      throw root.unsupported("a version of glTF other than 2.0", "export it as 2.0");
    }
    for (String extension : root.texts("extensionsRequired")) {
      if (!EXTENSIONS.contains(extension) && !extension.equals(LIGHTS)) {
        throw root.unsupported("the extension " + extension, "export it without");
      }
    }
    leftOut.addAll(root.texts("extensionsUsed"));
    EXTENSIONS.forEach(leftOut::remove);
    if (root.has("cameras")) {
      leftOut.add("cameras");
    }
  }

  private List<Integer> shown(NodeTree tree) {
    List<JsonObject> scenes = root.objects("scenes");
    int[] tops = tree.roots();
    if (root.has("scene") || !scenes.isEmpty()) {
      JsonObject scene = root.has("scene") ? root.pick("scene", scenes) : scenes.get(0);
      tops = scene.indices("nodes", tree.size());
    }
    List<Integer> shown = new ArrayList<>();
    for (int top : tops) {
      shown.add(top);
    }
    return shown;
  }

  private List<Piece> pieces(List<JsonObject> nodes) {
    List<JsonObject> meshes = root.objects("meshes");
    List<Skin> skins = new ArrayList<>();
    root.objects("skins").forEach(json -> skins.add(new Skin(json, accessors, nodes.size())));
    Map<Integer, List<Piece>> byMesh = new HashMap<>();
    List<Piece> pieces = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      JsonObject json = nodes.get(node);
      if (!json.has("mesh")) {
        continue;
      }
      Skin skin = json.has("skin") ? json.pick("skin", skins) : null;
      for (Piece piece :
          byMesh.computeIfAbsent(json.index("mesh", meshes.size()), i -> mesh(meshes.get(i)))) {
        Influences influences = piece.influences();
        file.reserve(piece.mesh().vertexCount());
        if (skin != null && influences != null) {
          if (influences.highestJoint() >= skin.size()) {
            throw json.damaged("has a mesh that names a joint that its skin lacks");
          }
          // Each pose makes its own copy.
          file.reserve(
              9L * piece.mesh().vertexCount()
                  + piece.mesh().triangles().remaining()
                  + 12L * skin.size());
        }
        pieces.add(piece.on(node, skin));
      }
      if (pieces.size() > MOST_PIECES) {
        throw root.damaged("places more than the limit of 100,000 meshes");
      }
    }
    return pieces;
  }

  private List<Piece> mesh(JsonObject json) {
    List<Piece> pieces = new ArrayList<>();
    int named = surfaces.size() - 1;
    for (JsonObject primitive : json.objects("primitives")) {
      MeshReader reader = new MeshReader(file, accessors, primitive);
      int material = primitive.has("material") ? primitive.index("material", named) : named;
      pieces.add(
          new Piece(
              0,
              reader.mesh(surfaces.get(material), textures),
              material,
              reader.influences(),
              null));
    }
    return pieces;
  }

  private List<Channel> channels(JsonObject animation, int nodes) {
    List<JsonObject> samplers = animation.objects("samplers");
    List<Channel> channels = new ArrayList<>();
    for (JsonObject channel : animation.objects("channels")) {
      JsonObject target = channel.object("target");
      // One with no node belongs to an extension.
      if (target.has("node")) {
        channels.add(new Channel(target, channel.pick("sampler", samplers), accessors, nodes));
      }
    }
    return channels;
  }
}
