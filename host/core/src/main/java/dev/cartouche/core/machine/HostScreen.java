package dev.cartouche.core.machine;

import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.InlineJobRunner;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Data;

/** One of the host's own screens: driven like a game, but on the machine's own thread. */
final class HostScreen extends Layer {
  private final Outputs outputs;
  private final Runner runner;

  HostScreen(Cartridge screen, Input.Resize size, Outputs outputs) {
    this.outputs = outputs;
    Request.Start start = new Request.Start(0, 0, Data.empty(), 1, size, outputs.choices(), true);
    this.runner = new Runner(screen, start, FileAssets.NONE, new InlineJobRunner(), this::receive);
  }

  @Override
  void step(int ticks, Request.Want want) {
    // Unlike a game's, its regions can change with no input or tick, as when a jar is copied in.
    runner.step(inbox.take(ticks, want == Request.Want.REGIONS ? Request.Want.BOTH : want, false));
  }

  private void receive(Reply reply) {
    if (reply instanceof Reply.Stepped stepped) {
      keep(stepped);
    } else {
      outputs.accept(reply);
    }
  }
}
