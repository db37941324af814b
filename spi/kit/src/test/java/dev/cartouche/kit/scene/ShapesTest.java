package dev.cartouche.kit.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
  private static final double BALL = 4 * Math.PI / 3;

  static Stream<Arguments> solids() {
    return Stream.of(
        arguments("box", Shapes.box(1, 2, 3), 6),
        arguments("box rounded into a ball", Shapes.roundedBox(2, 2, 2, 1, 12), BALL),
        arguments("rounded box", Shapes.roundedBox(3, 3, 3, 1, 12), 7 + 3 * Math.PI + BALL),
        arguments("sphere", Shapes.sphere(1, 64), BALL),
        arguments("torus", Shapes.torus(2, 0.5, 64, 48), Math.PI * Math.PI),
        arguments("cylinder", Shapes.lathe(64, 0, 0, 1, 0, 1, 0, 1, 2, 1, 2, 0, 2), 2 * Math.PI),
        arguments("frame", Shapes.frame(4, 2, 16, 1, 1, 0, 2, 0, 2, 0, 1, 1, 1, 1, 1, 0), 6 + BALL),
        arguments(
            "mirrored copy",
            new MeshBuilder()
                .add(Shapes.sphere(1, 64), Transform.at(5, 0, 0).rotateZ(1).scale(-2, 1, 3))
                .build(),
            6 * BALL));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("solids")
  void aSolidFacesOutwardsAndHoldsItsVolume(String name, Mesh mesh, double expected) {
    double volume = 0;
    for (int i = 0; i < mesh.triangles().limit(); i += 3) {
      volume += corner(mesh, i).dot(corner(mesh, i + 1).cross(corner(mesh, i + 2))) / 6;
    }
    assertThat(volume).isCloseTo(expected, withinPercentage(1));
    assertNormalsAgreeWithWinding(mesh);
  }

  @Test
  void flatShapesFaceUp() {
    assertNormalsAgreeWithWinding(Shapes.plane(2, 3));
    assertNormalsAgreeWithWinding(Shapes.disc(1, 7));
  }

  @Test
  void boxesCostWhatTheyPromise() {
    assertThat(Shapes.roundedBox(1, 1, 1, 0.1, 1).triangles().limit()).isEqualTo(3 * 108);
  }

  @Test
  void aTubeKeepsItsRadiusAlongAPathThatStartsStraightUp() {
    List<Vec3> path = List.of(Vec3.ZERO, Vec3.UP, Vec3.of(1, 2, 0), Vec3.of(2, 2, 1));
    Mesh tube = Shapes.tube(path, 0.1, 8, 0.5);
    assertNormalsAgreeWithWinding(tube);
    for (int vertex = 0; vertex < tube.vertexCount(); vertex++) {
      assertThat(read(tube.positions(), vertex).minus(path.get(vertex / 9)).length())
          .isCloseTo(0.1, within(1e-6));
    }
    assertThat(tube.uvs().get(2 * 9)).isEqualTo(2);
  }

  @Test
  void partsTakeTheBuildersColor() {
    Mesh mesh =
        new MeshBuilder()
            .add(Shapes.plane(1, 1), Transform.IDENTITY)
            .color(Color.BLACK)
            .add(Shapes.plane(1, 1), Transform.at(0, 1, 0))
            .build();
    assertThat(mesh.colors().get(3)).isEqualTo(Color.WHITE.argb());
    assertThat(mesh.colors().get(4)).isEqualTo(Color.BLACK.argb());
  }

  @Test
  void impossibleShapesAreRefusedWithTheReason() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shapes.roundedBox(1, 0.2, 1, 0.3, 1))
        .withMessageContaining("edges of 0.3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shapes.lathe(8, 1, 0, 1))
        .withMessageContaining("pairs");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new MeshBuilder().triangle(0, 1, 2))
        .withMessageContaining("there are 0");
  }

  private static void assertNormalsAgreeWithWinding(Mesh mesh) {
    assertThat(mesh.triangles().limit()).isPositive();
    for (int i = 0; i < mesh.triangles().limit(); i++) {
      int first = i - i % 3;
      Vec3 origin = corner(mesh, first);
      Vec3 face =
          corner(mesh, first + 1).minus(origin).cross(corner(mesh, first + 2).minus(origin));
      Vec3 normal = read(mesh.normals(), mesh.triangles().get(i));
      assertThat(normal.length()).isCloseTo(1, within(1e-5));
      assertThat(normal.dot(face.unit())).isGreaterThan(0.5);
    }
  }

  private static Vec3 corner(Mesh mesh, int index) {
    return read(mesh.positions(), mesh.triangles().get(index));
  }

  private static Vec3 read(FloatBuffer buffer, int vertex) {
    return Vec3.of(buffer.get(3 * vertex), buffer.get(3 * vertex + 1), buffer.get(3 * vertex + 2));
  }
}
