package dev.cartouche.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cartouche.spi.Audio;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Sound;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SoundBankTest {
  private final List<Runnable> jobs = new ArrayList<>();
  private final List<String> heard = new ArrayList<>();
  private final Console console =
      (Console)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Console.class, Audio.class},
              this::answer);
  private final SoundBank bank = new SoundBank(console, () -> List.of(sound("a"), sound("b")));

  @Test
  void theLatestEarlyRequestPlaysOnceTheEffectsAreReady() {
    bank.play("a");
    bank.play("b");
    assertThat(heard).isEmpty();

    jobs.get(0).run();
    bank.play("a");
    assertThat(heard).containsExactly("play b", "play a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bank.play("c"))
        .withMessageContaining("'c'");
  }

  @Test
  void slowMusicDoesNotReplaceWhatWasAskedForAfterIt() {
    bank.music(() -> sound("title"), 1);
    bank.music(() -> sound("level"), 1);
    jobs.get(2).run();
    jobs.get(1).run();
    assertThat(heard).containsExactly("music level");
  }

  @Test
  void aPerformanceIsNotReplacedByALoopThatWasAskedForBeforeIt() {
    bank.music(() -> sound("title"), 1);
    bank.perform(new Performance(1, number -> Score.of(60, 1)), 1);
    jobs.get(1).run();
    assertThat(heard).containsExactly("queueMusic");
  }

  @Test
  void effectsMadeOneByOneEachPlayAsSoonAsTheyAreReady() {
    jobs.clear();
    SoundBank slow = new SoundBank(console, List.of(() -> sound("a"), () -> sound("b")));
    assertThat(jobs).hasSize(1);
    jobs.get(0).run();
    slow.play("a");
    slow.play("b");
    assertThat(heard).containsExactly("play a");

    jobs.get(1).run();
    assertThat(heard).containsExactly("play a", "play b");
    assertThatIllegalArgumentException().isThrownBy(() -> slow.play("c"));
  }

  /** A console whose jobs finish when the test says, in any order. */
  @SuppressWarnings("unchecked")
  private Object answer(Object self, Method method, Object[] args) {
    switch (method.getName()) {
      case "background" ->
          jobs.add(() -> ((Consumer<Object>) args[1]).accept(((Supplier<?>) args[0]).get()));
      case "play", "music" -> heard.add(method.getName() + " " + ((Sound) args[0]).name());
      case "queueMusic" -> heard.add("queueMusic");
      default -> assertThat(method.getName()).isEqualTo("audio");
    }
    return self;
  }

  private static Sound sound(String name) {
    return Sound.of(name, Clip.RATE, 1, new float[1]);
  }
}
