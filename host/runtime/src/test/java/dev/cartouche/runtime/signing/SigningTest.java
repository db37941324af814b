package dev.cartouche.runtime.signing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.JarSigner;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SigningTest {
  private static final PublisherKey KEY = PublisherKey.generate(" Zoë & Co ");

  @TempDir Path root;

  @Test
  void aSignedJarNamesItsPublisherAndIsStillAModule() throws IOException {
    Path file = TestJar.tame("game").writeTo(root.resolve("game.jar"));
    assertThat(Jar.inspect(file).publisher()).isEqualTo(Publisher.NONE);

    JarSigner.sign(Jar.inspect(file), KEY);
    byte[] once = Files.readAllBytes(file);
    JarSigner.sign(Jar.inspect(file), PublisherKey.generate("Someone with a longer name"));
    JarSigner.sign(Jar.inspect(file), KEY);

    assertThat(file).hasBinaryContent(once);
    assertThat(Jar.inspect(file).publisher()).isEqualTo(KEY.publisher());
    assertThat(KEY.publisher().name()).isEqualTo("Zoë & Co");
    assertThat(KEY.publisher().fingerprint()).matches("[0-9a-f]{4}(-[0-9a-f]{4}){7}");
    assertThat(ModuleFinder.of(file).find("game")).isPresent();
    assertThat(root.toFile().list()).containsExactly("game.jar");
  }

  @Test
  void aChangeToAnyByteIsRefused() throws IOException {
    TestJar game = TestJar.tame("game").signedBy(KEY);
    Path file = game.writeTo(root.resolve("game.jar"));
    byte[] signed = Files.readAllBytes(file);
    Random random = new Random(20);
    // Every byte of the zip's last record and of the signature, and a sample of the rest.
    int record = game.bytes().length - 22;
    for (int at :
        IntStream.concat(IntStream.range(record, signed.length), random.ints(40, 0, record))
            .toArray()) {
      byte[] changed = signed.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      Jar jar = Jar.inspect(Files.write(file, changed));
      assertThat(jar.isSound()).as("byte %d of %d", at, signed.length).isFalse();
      assertThat(jar.publisher()).isEqualTo(Publisher.NONE);
    }
  }

  @Test
  void bytesAddedAtEitherEndAreRefusedUntilItIsSignedAgain() throws IOException {
    Path file = TestJar.tame("game").signedBy(KEY).writeTo(root.resolve("game.jar"));
    Path prefixed = Files.writeString(root.resolve("prefixed.jar"), "#!/bin/sh\n");
    Files.write(prefixed, Files.readAllBytes(file), StandardOpenOption.APPEND);
    Files.writeString(file, "\n", StandardOpenOption.APPEND);

    for (Path changed : List.of(file, prefixed)) {
      assertThat(Jar.inspect(changed).problem()).contains("changed after it was signed");
      JarSigner.sign(Jar.inspect(changed), KEY);
      assertThat(Jar.inspect(changed).isSound()).isTrue();
    }
  }

  @Test
  void whatCouldNotBePlayedIsLeftUnsigned() throws IOException {
    Path page = Files.writeString(root.resolve("page.jar"), "<html>");
    TestJar future = TestJar.tame("game").field("spi", "[9.0,10.0)");
    Path jar = future.writeTo(root.resolve("game.jar"));

    assertThatThrownBy(() -> JarSigner.sign(Jar.inspect(page), KEY))
        .hasMessageContaining("not a jar");
    assertThatThrownBy(() -> JarSigner.sign(Jar.inspect(jar), KEY))
        .hasMessageContaining("needs SPI");
    assertThat(jar).hasBinaryContent(future.bytes());
    assertThat(root.toFile().list()).hasSize(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aKeyFileIsItsOwnersAloneAndOverwritesNothing() throws IOException {
    Path file = root.resolve("my.key");
    KEY.writeTo(file);
    Path link = Files.createSymbolicLink(root.resolve("link"), root.resolve("nowhere"));

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    for (Path taken : List.of(file, link)) {
      assertThatThrownBy(() -> PublisherKey.generate("Bob").writeTo(taken))
          .hasMessageContaining("already exists");
    }
    assertThat(PublisherKey.read(file).publisher()).isEqualTo(KEY.publisher());
  }

  @Test
  void aKeyIsReadAsEditorsSaveItButNotIfDamaged() throws IOException {
    KEY.writeTo(root.resolve("a"));
    PublisherKey.generate("Bob").writeTo(root.resolve("b"));
    String text = Files.readString(root.resolve("a"));
    String otherPublic =
        Files.readString(root.resolve("b")).replaceAll("(?s).*(\"publicKey.*)", "$1");
    Path file = root.resolve("edited");

    Files.write(file, ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8));
    assertThat(PublisherKey.read(file).publisher()).isEqualTo(KEY.publisher());
    for (String damaged :
        List.of(
            "",
            "{}",
            text.substring(0, 90),
            text.substring(0, text.indexOf("\"publicKey")) + otherPublic)) {
      Files.writeString(file, damaged);
      assertThatThrownBy(() -> PublisherKey.read(file)).hasMessageContaining("is not a key");
    }
    for (String name : List.of(" ", "Ann\nKey: 00", "x".repeat(81))) {
      assertThatThrownBy(() -> PublisherKey.generate(name)).hasMessageContaining("one line");
    }
  }
}
