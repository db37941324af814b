package dev.cartouche.desktop.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScaffoldTest {
  @Property(seed = "9", tries = 300)
  void everyIdMakesAPackageAndATitle(
      @ForAll @Chars({'d', 'o', 'i', 'f', '7', '-'}) @StringLength(min = 1, max = 4) String id) {
    Assume.that(Manifest.isId(id));
    assertThat(SourceVersion.isName(new ProjectNames(id).javaPackage())).isTrue();
    assertThat(new ProjectNames(id).title()).isNotBlank();
  }

  @ParameterizedTest
  @CsvSource({
    "My Game!, my-game, games.my_game",
    "2048, 2048, games._2048",
    "_class_, class, games._class",
    "null/., null, games._null"
  })
  void namesFollowTheFolder(String folder, String id, String javaPackage) {
    ProjectNames names = ProjectNames.ofFolder(Path.of(folder)).orElseThrow();
    assertThat(List.of(names.id(), names.javaPackage())).containsExactly(id, javaPackage);
  }

  @Test
  void writesTheWholeTemplateWithNoBlankLeft(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    new Scaffold(folder, new ProjectNames("a-b")).write(Path.of("R&D $1"), "1.2.3");

    assertThat(filesIn(folder.resolve("src")))
        .hasSameSizeAs(filesIn(Path.of("../../spi/template/src")));
    assertThat(folder.resolve("pom.xml")).content().contains(">R&amp;D $1<", ">1.2.3<", ">a-b<");
    long lines = 0;
    for (Path file : filesIn(folder)) {
      if (!file.toString().endsWith(".png")) {
        assertThat(file).content().doesNotContainIgnoringCase("template");
      }
      lines +=
          file.startsWith(folder.resolve("src/main/java")) ? Files.readAllLines(file).size() : 0;
    }
    assertThat(lines).isBetween(100L, 249L);
  }

  @Test
  void refusesAFolderWithAnythingInIt(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve(".notes"), "mine");
    for (Path taken : List.of(folder, file)) {
      assertThatThrownBy(() -> new Scaffold(taken, new ProjectNames("a")))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("new or empty");
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }
}
