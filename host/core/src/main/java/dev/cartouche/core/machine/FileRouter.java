package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.save.SaveBundle;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Takes a dropped file where it belongs: a jar is installed, saves are loaded, and the rest go to a
 * game.
 */
record FileRouter(Ports ports, Slot slot, BiConsumer<String, PickedFile> startWith) {
  /**
   * A file that nobody claims goes to the running game if that opens files at all, since it may
   * only be misnamed.
   *
   * @throws Refusal if nothing can take it
   */
  void route(PickedFile file) {
    String name = file.name().toLowerCase(Locale.ROOT);
    List<String> claiming =
        ports.cartridges().ready().stream()
            .filter(cartridge -> cartridge.opens().stream().anyMatch(name::endsWith))
            // A game that opens many kinds of file must not take a narrower one's.
            .sorted(Comparator.comparingInt(cartridge -> cartridge.opens().size()))
            .map(CartridgeInfo::id)
            .toList();
    RunningGame game = slot.game();
    if (SaveBundle.isNamed(file)) {
      SaveBundle bundle = SaveBundle.read(file, ports.storage());
      // A running game would write over what is loaded.
      slot.eject();
      bundle.ids().forEach(slot.statuses::clear);
      ports.notice().tell(bundle.restore(ports.storage()));
    } else if (name.endsWith(".jar") || (name.endsWith(".zip") && claiming.isEmpty())) {
      ports
          .cartridges()
          .manager()
          .orElseThrow(() -> new Refusal("Only the desktop Cartouche installs jars."))
          .install(file);
    } else if (game != null
        && (claiming.isEmpty()
            ? !game.cartridge.opens().isEmpty()
            : claiming.contains(game.cartridge.id()))) {
      game.inbox.add(file.read());
      slot.uncover();
    } else if (claiming.isEmpty()) {
      throw unclaimed(file);
    } else {
      startWith.accept(claiming.get(0), file);
    }
  }

  private Refusal unclaimed(PickedFile file) {
    String endings =
        ports.cartridges().ready().stream()
            .flatMap(cartridge -> cartridge.opens().stream())
            .distinct()
            .collect(Collectors.joining(", "));
    String ofKinds = " a file that ends in " + SafeText.line(endings, 120) + ".";
    return new Refusal(
        "No game opens "
            + SafeText.line(file.name(), 120)
            + (ports.cartridges().manager().isEmpty()
                ? "." + (endings.isEmpty() ? "" : " You can open" + ofKinds)
                : ". You can drop a cartridge's jar"
                    + (endings.isEmpty() ? "." : ", or" + ofKinds)));
  }
}
