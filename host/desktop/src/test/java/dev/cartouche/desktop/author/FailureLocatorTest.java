package dev.cartouche.desktop.author;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FailureLocatorTest {
  @Test
  void itIsTheGamesInnermostLineInTheInnermostCause() {
    FailureLocator culprit = new FailureLocator();
    """
    java.lang.ExceptionInInitializerError
     at games.a@1.0.0/games.a.Game.start(Game.java:9)
    Caused by: java.lang.IllegalArgumentException: A channel must be from 0 to 1
     at java.base/java.util.Objects.check(Objects.java:1)
     at dev.cartouche.spi@1.0.0/dev.cartouche.spi.Color.of(Color.java:40)
     at games.a@1.0.0/games.a.Table.<clinit>(Table.java:21)
     at games.a@1.0.0/games.a.Game.start(Game.java:9)
     ... 3 more
    """
        .lines()
        .forEach(culprit);

    assertThat(culprit.place()).isEqualTo("Table.java:21");
  }
}
