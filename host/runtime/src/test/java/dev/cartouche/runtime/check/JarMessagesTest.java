package dev.cartouche.runtime.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarMessagesTest {
  @TempDir Path root;

  @Test
  void commentsAndMalformedFilesAreLeftOut() {
    TestJar jar =
        TestJar.empty()
            .file("messages/ko.properties", "\ufeff# 가\r\nwon = \\ud55c\r\n")
            .file("messages/xx.properties", "won = \\u12")
            .file("notes.properties", "won = 나")
            .file("cut.ttf", "junk");

    assertThat(note(jar)).contains("U+D55C").doesNotContain("U+AC00", "U+B098");
  }

  @Test
  void aFontInTheJarCounts() throws IOException {
    Path font = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    assumeTrue(Files.exists(font), "fonts-dejavu-core is not installed");
    TestJar jar = TestJar.empty().file("messages/hy.properties", "won = Ա 한");

    assertThat(note(jar)).contains("U+0531", "U+D55C");
    assertThat(note(jar.file("fonts/Own.TTF", Files.readAllBytes(font))))
        .contains("U+D55C")
        .doesNotContain("U+0531");
  }

  private String note(TestJar jar) {
    TextCheck check = new TextCheck();
    check.look(JarMessages.of(Jar.inspect(jar.writeTo(root.resolve("game.jar")))));
    return check.finding().orElseThrow().remark();
  }
}
