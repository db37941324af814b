package dev.cartouche.kit.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Sound;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Builds a .glb. Its JSON is written with single quotes, and $name for an accessor's number. */
final class TestGlb implements Assets {
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();
  private final List<String> views = new ArrayList<>();
  private final Map<String, String> accessors = new LinkedHashMap<>();
  private final Map<String, String> members = new LinkedHashMap<>();

  /** One triangle in the xy plane, on the node "a". */
  static TestGlb triangle() {
    return new TestGlb()
        .floats("points", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
        .floats("normals", "VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
        .floats("uvs", "VEC2", 0, 0, 1, 0, 0, 1)
        .with("asset", "{'version':'2.0'}")
        .with("nodes", "[{'name':'a','mesh':0}]")
        .primitive("", "");
  }

  /** The triangle, textured. Its corners follow the hip, both joints, and the knee, which bends. */
  static TestGlb leg() {
    return triangle()
        .smallIntegers("joints", "VEC4", "", 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)
        .smallIntegers(
            "weights", "VEC4", ",'normalized':true", 255, 0, 0, 0, 99, 99, 0, 0, 255, 0, 0, 0)
        .floats(
            "binds", "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0,
            0, 0, 1, 0, 0, -0.5, 0, 1)
        .smallIntegers("corners", "SCALAR", "", 0, 1, 2)
        .floats("times", "SCALAR", 1, 3)
        .floats("turns", "VEC4", 0, 0, 0, 1, Math.sqrt(0.5), 0, 0, Math.sqrt(0.5))
        .primitive(
            ",'TEXCOORD_0':$uvs,'JOINTS_0':$joints,'WEIGHTS_0':$weights",
            ",'indices':$corners,'material':0")
        .texture(0xffff0000, 0x4000ff00)
        .with(
            "materials",
            "[{'name':'skin','pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]")
        .with(
            "nodes",
            "[{'name':'leg','mesh':0,'skin':0,'translation':[9,9,9]},"
                + "{'name':'knee','translation':[0,0.5,0]},{'name':'hip','children':[1]}]")
        .with("scenes", "[{'nodes':[0,2]}]")
        .with("skins", "[{'joints':[2,1],'inverseBindMatrices':$binds}]")
        .animation(1, "rotation", "LINEAR", "turns");
  }

  TestGlb with(String key, String json) {
    members.put(key, json);
    return this;
  }

  /** The only mesh, with more attributes than its positions and normals, and more members. */
  TestGlb primitive(String attributes, String more) {
    return with(
        "meshes",
        "[{'name':'Tri','primitives':[{'attributes':{'POSITION':$points,'NORMAL':$normals%s}%s}]}]"
            .formatted(attributes, more));
  }

  /** Gives the mesh uvs and this material. */
  TestGlb material(String json) {
    return primitive(",'TEXCOORD_0':$uvs", ",'material':0").with("materials", "[" + json + "]");
  }

  /** The only animation, "Go", over the accessor "times". */
  TestGlb animation(int node, String path, String interpolation, String output) {
    return with(
        "animations",
        "[{'name':'Go','channels':[{'sampler':0,'target':{'node':%d,'path':'%s'}}],'samplers':[{'input':$times,'output':$%s,'interpolation':'%s'}]}]"
            .formatted(node, path, output, interpolation));
  }

  TestGlb floats(String name, String type, double... values) {
    return accessor(name, type, values.length, 5126, ",'bufferView':" + view("", pack(values)));
  }

  TestGlb smallIntegers(String name, String type, String more, int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return accessor(name, type, values.length, 5121, ",'bufferView':" + view("", bytes) + more);
  }

  TestGlb accessor(String name, String type, int numbers, int componentType, String more) {
    int width = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16).get(type);
    accessors.put(
        name,
        "{'type':'%s','count':%d,'componentType':%d%s}"
            .formatted(type, numbers / width, componentType, more));
    return this;
  }

  /** The only texture: one row of pixels. */
  TestGlb texture(int... argb) {
    BufferedImage image = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return with("images", "[{'bufferView':" + view("", png.toByteArray()) + "}]")
        .with("textures", "[{'source':0}]");
  }

  /** Returns its number. */
  int view(String more, byte[] bytes) {
    views.add(
        "{'buffer':0,'byteOffset':%d,'byteLength':%d%s}"
            .formatted(data.size(), bytes.length, more));
    data.writeBytes(bytes);
    data.writeBytes(new byte[-bytes.length & 3]);
    return views.size() - 1;
  }

  String json() {
    Map<String, String> all = new LinkedHashMap<>(members);
    all.putIfAbsent("buffers", "[{'byteLength':" + data.size() + "}]");
    all.put("bufferViews", views.toString());
    all.put("accessors", accessors.values().toString());
    String json =
        all.entrySet().stream()
            .map(member -> "'" + member.getKey() + "':" + member.getValue())
            .collect(Collectors.joining(",", "{", "}"));
    int number = 0;
    for (String name : accessors.keySet()) {
      json = json.replace("$" + name, Integer.toString(number++));
    }
    return json.replace('\'', '"');
  }

  byte[] file(String json) {
    byte[] text = (json + " ".repeat(-json.getBytes(UTF_8).length & 3)).getBytes(UTF_8);
    ByteBuffer file =
        ByteBuffer.allocate(28 + text.length + data.size()).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
    file.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
    return file.putInt(data.size()).put("BIN\0".getBytes(UTF_8)).put(data.toByteArray()).array();
  }

  Model load() {
    return Model.load(this, "test.glb");
  }

  static byte[] pack(double... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double value : values) {
      bytes.putFloat((float) value);
    }
    return bytes.array();
  }

  @Override
  public byte[] bytes(String path) {
    return file(json());
  }

  @Override
  public Image image(byte[] file) {
    BufferedImage image;
    try {
      image = ImageIO.read(new ByteArrayInputStream(file));
    } catch (IOException e) {
      image = null;
    }
    if (image == null) {
      throw new IllegalArgumentException("The image is damaged");
    }
    int width = image.getWidth();
    int height = image.getHeight();
    return Image.of(width, height, image.getRGB(0, 0, width, height, null, 0, width));
  }

  @Override
  public Sound sound(String name, byte[] file) {
    throw new AssertionError("A model has no sounds");
  }

  @Override
  public Font font(String name) {
    throw new AssertionError("A model has no fonts");
  }
}
