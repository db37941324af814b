package dev.cartouche.kit.model;

import static dev.cartouche.kit.model.Drawn.assertNear;
import static dev.cartouche.kit.model.TestGlb.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshesTest {
  private static final String TILES =
      """
      [{'name':'lid','mesh':0,'matrix':[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,1,0,1]},
       {'name':'Kr\\u00E4te \\"箱\\"','children':[0],'translation':[5,0,0],'scale':[2,3,1],
        'rotation':[0,0,0.70710678,0.70710678],'extras':{'note':null,'ok':true}},
       {'name':'spare','mesh':0}]""";
  private static final String CRATE = "Kräte \"箱\"";

  private final Model tiles =
      triangle()
          .with("nodes", TILES)
          .with("scenes", "[{'nodes':[2]},{'nodes':[1]}]")
          .with("scene", "1")
          .load();

  @Test
  void theSceneIsScaledThenTurnedThenMovedDownItsTree() {
    assertThat(tiles.nodes()).containsExactly("lid", CRATE);
    assertThat(tiles.children(CRATE)).containsExactly("lid");
    assertThat(Drawn.points(tiles.rest())).hasSize(3);
    assertNear(Drawn.points(tiles.rest()).get(1), 2, 2, 0);
    assertNear(tiles.bounds().min(), -1, 0, 0);
    assertNear(tiles.bounds().max(), 2, 2, 0);
  }

  @Test
  void aPartStandsAtTheOriginWithItsSizeAndTurn() {
    Model lid = tiles.part("lid");

    assertThat(lid.nodes()).containsExactly("lid");
    assertNear(Drawn.points(lid.rest()).get(2), -3, 0, 0);
    assertNear(lid.rest().transformOf("lid").apply(Vec3.ZERO), 0, 0, 0);
    assertThat(lid.meshes()).isEqualTo(tiles.meshes());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> lid.part("Lid"))
        .withMessage("The model has no node \"Lid\"; it has lid");
  }

  @Test
  void aVeryDeepTreeLoads() {
    StringBuilder nodes = new StringBuilder("[");
    for (int node = 1; node <= 20_000; node++) {
      nodes.append("{'translation':[1,0,0],'children':[").append(node).append("]},");
    }
    assertNear(triangle().with("nodes", nodes + "{'mesh':0}]").load().bounds().min(), 20_000, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 1, 1, 1", "6, 1, 1, 0, 1"})
  void stripsAndFansWithNoNormalsFaceOneWay(int mode, int x, int y, int lastX, int lastY) {
    Mesh mesh =
        triangle()
            .floats("points", "VEC3", 0, 0, 0, 1, 0, 0, x, y, 0, lastX, lastY, 0)
            .with("meshes", "[{'primitives':[{'attributes':{'POSITION':0},'mode':" + mode + "}]}]")
            .load()
            .meshes()
            .get(0);

    assertThat(Drawn.vectors(mesh.normals())).hasSize(6).containsOnly(Vec3.of(0, 0, 1));
  }

  @Test
  void interleavedAndSparseDataIsRead() {
    TestGlb glb = triangle();
    int mixed = glb.view(",'byteStride':16", TestGlb.pack(9, 1, 2, 3, 9, 4, 5, 6, 9, 7, 8, 9));
    String sparse =
        ",'sparse':{'count':1,'indices':{'bufferView':%d,'componentType':5123},'values':{'bufferView':%d}}"
            .formatted(glb.view("", new byte[] {1, 0}), glb.view("", TestGlb.pack(0, -1, 0)));
    glb.accessor("points", "VEC3", 9, 5126, ",'byteOffset':4,'bufferView':" + mixed + sparse);

    assertThat(Drawn.points(glb.load().rest()))
        .containsExactly(Vec3.of(1, 2, 3), Vec3.of(0, -1, 0), Vec3.of(7, 8, 9));
  }

  @Test
  void vertexColoursBecomeSrgbAndStayOpaqueUnlessBlended() {
    TestGlb glb =
        triangle()
            .smallIntegers(
                "tints", "VEC4", ",'normalized':true", 255, 55, 0, 51, 0, 0, 0, 0, 0, 0, 0, 0)
            .primitive(",'COLOR_0':$tints", ",'material':0");

    assertThat(glb.with("materials", "[{}]").load().meshes().get(0).colors().get(0))
        .isEqualTo(0xffff8000);
    assertThat(
            glb.with("materials", "[{'alphaMode':'BLEND'}]").load().meshes().get(0).colors().get(0))
        .isEqualTo(0x33ff8000);
  }
}
