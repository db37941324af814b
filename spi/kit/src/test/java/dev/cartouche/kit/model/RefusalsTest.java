package dev.cartouche.kit.model;

import static dev.cartouche.kit.model.TestGlb.leg;
import static dev.cartouche.kit.model.TestGlb.triangle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalsTest {
  private static final TestGlb LEG = leg();
  private static final byte[] FILE = LEG.bytes("leg.glb");
  private static final List<MatchResult> TOKENS =
      Pattern.compile("\"[^\"]*\"|[-.0-9]+|true").matcher(LEG.json()).results().toList();
  private static final List<String> WRONG =
      List.of(
          "-1",
          "0",
          "1",
          "2",
          "3",
          "7",
          "0.5",
          "5120",
          "5125",
          "2147483647",
          "4e9",
          "1e999",
          "null",
          "[]",
          "{}",
          "[0]",
          "\"VEC4\"",
          "\"matrix\"",
          "\"children\"",
          "\"STEP\"",
          "\"sparse\"");

  static Stream<Arguments> refusals() {
    String mapped = "{'normalTexture':{'index':0}}";
    return Stream.of(
        arguments(
            "(\"Tri\").primitives[0] uses morph targets",
            triangle().primitive("", ",'targets':[{}]")),
        arguments("uses lines", triangle().primitive("", ",'mode':1")),
        arguments("uses points", triangle().primitive("", ",'mode':0")),
        arguments(
            "uses the extension KHR_draco_mesh_compression",
            triangle().with("extensionsRequired", "['KHR_draco_mesh_compression']")),
        arguments("other than 2.0", triangle().with("asset", "{'version':'3.0'}")),
        arguments(
            "buffers[0] uses an external file", triangle().with("buffers", "[{'uri':'a.bin'}]")),
        arguments("images[0] uses an external file", leg().with("images", "[{'uri':'a.png'}]")),
        arguments("not PNG or JPEG", leg().with("textures", "[{}]")),
        arguments("images[0] cannot be used", leg().with("images", "[{'bufferView':0}]")),
        arguments("an emission texture", leg().material("{'emissiveTexture':{'index':0}}")),
        arguments(
            "mapped differently",
            leg()
                .material(
                    "{'normalTexture':{'index':0,'texCoord':1},'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}")),
        arguments(
            "clamping or mirroring",
            leg()
                .material(mapped)
                .floats("uvs", "VEC2", 0, 0, 1, 0, 0, 2)
                .with("textures", "[{'source':0,'sampler':0}]")
                .with("samplers", "[{'wrapT':33648}]")),
        arguments("lacks \"TEXCOORD_0\"", leg().material(mapped).primitive("", ",'material':0")),
        arguments("form a loop", triangle().with("nodes", "[{'children':[1]},{'children':[0]}]")),
        arguments("two parents", triangle().with("nodes", "[{'children':[1,1]},{}]")),
        arguments("the index 3, of 3", leg().smallIntegers("corners", "SCALAR", "", 0, 1, 3)),
        arguments("its skin lacks", leg().with("skins", "[{'joints':[1]}]")),
        arguments("run backwards", leg().floats("times", "SCALAR", 2, 1)),
        arguments("holds NaN", triangle().floats("points", "VEC3", 0, 0, Double.NaN)),
        arguments(
            "limit of 192 MiB", triangle().accessor("points", "VEC3", 2_000_000_000, 5126, "")),
        arguments("limit of 64", triangle().with("extras", "[".repeat(100_000))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refusals")
  void aRefusalNamesTheFileAndTheCause(String cause, TestGlb glb) {
    assertThatIllegalArgumentException()
        .isThrownBy(glb::load)
        .withMessageStartingWith("test.glb cannot be loaded: ")
        .withMessageContaining(cause);
  }

  @Test
  void otherFilesAreNamed() {
    assertThat(outcome(LEG.json().getBytes(UTF_8))).contains(".gltf");
    assertThat(outcome(new byte[0])).contains("not a .glb");
    assertThat(outcome(Arrays.copyOf(FILE, 16 << 20))).isEmpty();
    assertThat(outcome(Arrays.copyOf(FILE, (16 << 20) + 1))).contains("limit of 16 MiB");
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    for (int length = 12; length < FILE.length; length++) {
      assertThat(outcome(Arrays.copyOf(FILE, length))).endsWith("it is cut short");
    }
  }

  @Property(tries = 1500, seed = "17")
  void changedBytesAreRefusedOrPlay(
      @ForAll @Size(min = 1, max = 3) List<@IntRange(max = 1 << 20) Integer> changes) {
    byte[] file = FILE.clone();
    changes.forEach(change -> file[(change >> 8) % file.length] = change.byteValue());
    assertThat(outcome(file)).matches("(?s)|The model cannot be loaded: [a-z].+");
  }

  @Property(tries = 3000, seed = "17")
  void wrongValuesAreRefusedOrPlay(
      @ForAll @IntRange(max = 9999) int place, @ForAll @IntRange(max = 999) int choice) {
    MatchResult token = TOKENS.get(place % TOKENS.size());
    StringBuilder json = new StringBuilder(LEG.json());
    json.replace(token.start(), token.end(), WRONG.get(choice % WRONG.size()));
    assertThat(outcome(LEG.file(json.toString())))
        .matches("(?s)|The model cannot be loaded: [a-z].+");
  }

  /** The refusal, or nothing for a file that loads, which the host must then accept in any pose. */
  private static String outcome(byte[] file) {
    Model model;
    try {
      model = Model.load(LEG, file);
    } catch (IllegalArgumentException refusal) {
      return refusal.getMessage();
    }
    Drawn.models(model.rest());
    model.animations().forEach(name -> Drawn.models(model.animation(name).loop(0.7)));
    return "";
  }
}
