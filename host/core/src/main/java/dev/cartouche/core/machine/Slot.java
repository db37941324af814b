package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.save.ClaimedSaves;
import dev.cartouche.core.save.SavePolicy;
import dev.cartouche.core.save.SaveSlot;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request;
import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Where one game at a time is played, with its save, and perhaps under the host's menu. */
final class Slot {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.core.slot");

  private final Ports ports;
  private final Pace pace;
  private final Outputs outputs;
  private final Map<String, ClaimedSaves> saves = new HashMap<>();
  private @Nullable RunningGame game;
  private @Nullable SaveSlot save;
  private @Nullable String failure;
  final StatusLines statuses;

  /** What the player sees once the game has drawn: the game, the menu or the settings. */
  Host.Activity showing = Host.Activity.PLAYING;

  Slot(Ports ports, Pace pace, Outputs outputs) {
    this.ports = ports;
    this.pace = pace;
    this.outputs = outputs;
    statuses = new StatusLines(ports.storage(), () -> outputs.choices().day());
  }

  @Nullable RunningGame game() {
    return game;
  }

  Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  Optional<Host.Playing> playing() {
    return Optional.ofNullable(game)
        .map(running -> new Host.Playing(running.cartridge, activityOf(running)));
  }

  Optional<Question> question() {
    return game == null ? Optional.empty() : game.question();
  }

  /** Ends any game that is running, and starts another. */
  RunningGame insert(Launch launch, Input.Resize size) {
    CartridgeInfo cartridge = ports.cartridges().require(launch.id());
    Input.File file = launch.file() == null ? null : launch.file().read();
    eject();
    failure = null;
    SaveSlot taken =
        new SaveSlot(
            saves.computeIfAbsent(cartridge.id(), id -> new ClaimedSaves(ports.storage(), id)),
            ports.notice()::warn);
    GameLink link;
    try {
      link = launch.tap().apply(cartridge, ports.cartridges().connect(cartridge.id()));
    } catch (Refusal refusal) {
      taken.close();
      throw refusal;
    }
    IntFunction<Request.Start> start =
        schema -> {
          Storage.Content saved = taken.open(schema);
          return new Request.Start(
              launch.seed().orElseGet(pace.seeds),
              launch.level().orElse(0),
              saved.document(),
              saved.schema(),
              size,
              outputs.choices(),
              pace.awaitsJobs,
              taken.openParts());
        };
    save = taken;
    game =
        new RunningGame(
            cartridge,
            link,
            start,
            new SavePolicy(taken),
            new Watchdog(ports.clock()),
            outputs,
            new GameRequests(line -> statuses.set(cartridge, line)));
    if (file != null) {
      game.inbox.add(file);
    }
    return game;
  }

  /** Ends any game, waits for its save, and tells the player if it had failed. */
  void eject() {
    if (game != null && save != null) {
      game.close(this::report);
      save.close();
      LOG.log(Level.INFO, "Ended " + game.cartridge.id());
    }
    game = null;
    save = null;
    uncover();
  }

  boolean isCovered() {
    return showing != Host.Activity.PLAYING;
  }

  void uncover() {
    showing = Host.Activity.PLAYING;
  }

  Host.Activity activityOf(RunningGame running) {
    if (running.question().isPresent()) {
      return Host.Activity.ASKING;
    }
    if (running.isStalled()) {
      return Host.Activity.STALLED;
    }
    return isCovered() || running.hasDrawn() ? showing : Host.Activity.STARTING;
  }

  private void report(String sentence) {
    failure = sentence;
    LOG.log(Level.ERROR, sentence);
    ports.notice().tell(sentence);
  }
}
