package dev.cartouche.words.distiller;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class DictionaryJarIT {
  private static final File JAR = new File(System.getProperty("cartridge.jar"));

  @Test
  void holdsTheDictionaryButNotWhatMadeIt() throws IOException {
    assertThat(JAR.length()).isLessThan(3_000_000);
    try (ZipFile jar = new ZipFile(JAR)) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("dev/cartouche/words/rules/lexicon/targets.tsv")
          .noneMatch(name -> name.contains("distiller") || name.contains("extjwnl"));
    }
  }

  @Test
  void holdsBothLicencesFromFirstClauseToLast() throws IOException {
    try (ZipFile jar = new ZipFile(JAR)) {
      assertThat(license(jar, "WordNet"))
          .startsWith("This software and database")
          .contains("WordNet 3.1 Copyright 2011")
          .endsWith("agrees to preserve same.\n");
      assertThat(license(jar, "SCOWL"))
          .contains("2000-2018 by Kevin Atkinson", "UKACD", "Ispell", "SUCH DAMAGE.");
    }
  }

  private static String license(ZipFile jar, String name) throws IOException {
    ZipEntry entry = jar.getEntry("META-INF/licenses/" + name + ".txt");
    return new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
  }
}
