package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.spi.Data;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A session in a guest JVM, kept so that it can be played again elsewhere. */
final class Playthrough implements AutoCloseable {
  /** What one step led to. Once the game has left or failed, {@code end} says which. */
  record Outcome(Regions regions, List<Data> saves, String end) {
    static Outcome read(Supplier<Reply> replies) {
      List<Data> saves = new ArrayList<>();
      while (true) {
        Reply reply = replies.get();
        assertThat(reply).as("the game's next reply").isNotNull();
        if (reply instanceof Reply.Saved saved) {
          saves.add(saved.document());
        } else if (reply instanceof Reply.Stepped stepped) {
          return new Outcome(stepped.regions(), saves, "");
        } else if (reply instanceof Reply.Leave || reply instanceof Reply.Failed) {
          return new Outcome(Regions.NONE, saves, reply.toString());
        }
      }
    }
  }

  private final GuestProcess guest;
  private final List<Request> requests = new ArrayList<>();
  final List<Outcome> outcomes = new ArrayList<>();

  Playthrough(Path jar, Path folder, long seed, int level) {
    this(
        new GuestProcess(Diagnostics.NONE, GuestProcess.Kind.FULL_ACCESS),
        jar,
        folder,
        seed,
        level);
  }

  Playthrough(GuestProcess guest, Path jar, Path folder, long seed, int level) {
    this.guest = guest;
    guest.load("game", () -> PrivateCopy.of(Jar.inspect(jar), new Folders(folder, List.of())));
    send(start(seed, level).inLockstep());
  }

  static Request.Start start(long seed, int level) {
    return new Request.Start(
        seed, level, Data.empty(), 1, new Input.Resize(390, 844), Choices.DEFAULT, false);
  }

  static Request.Step stepOf(int ticks, Input... inputs) {
    return new Request.Step(null, List.of(inputs), ticks, Request.Want.REGIONS);
  }

  Outcome step(int ticks, Input... inputs) {
    return take(stepOf(ticks, inputs));
  }

  /** Makes it another day for the player. */
  void moveTo(LocalDate day) {
    Choices choices =
        new Choices(false, false, false, Map.of(), Map.of(), "en", (int) day.toEpochDay());
    take(new Request.Step(choices, List.of(), 1, Request.Want.REGIONS));
  }

  private Outcome take(Request.Step step) {
    send(step);
    outcomes.add(Outcome.read(() -> guest.poll(Duration.ofMinutes(2).toNanos())));
    return outcomes.get(outcomes.size() - 1);
  }

  /** The outcomes of the same steps through a link, as far as its game's end. */
  List<Outcome> replayOn(GameLink link) {
    requests.forEach(link::send);
    List<Outcome> again = new ArrayList<>();
    do {
      again.add(Outcome.read(link::poll));
    } while (again.size() < outcomes.size() && again.get(again.size() - 1).end().isEmpty());
    link.close();
    return again;
  }

  private void send(Request request) {
    requests.add(request);
    guest.send(request);
  }

  @Override
  public void close() {
    guest.close();
  }
}
