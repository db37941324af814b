package dev.cartouche.core.machine;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import org.jspecify.annotations.Nullable;

/** Something that takes input and draws: a cartridge's game, or one of the host's screens. */
abstract class Layer {
  final Inbox inbox = new Inbox();
  private @Nullable Drawing drawing;
  private Regions regions = Regions.NONE;

  /** Delivers the inbox, then the ticks. */
  abstract void step(int ticks, Request.Want want);

  /** From the last step that wanted one. */
  final @Nullable Drawing drawing() {
    return drawing;
  }

  /** From the last step that wanted them. */
  final Regions regions() {
    return regions;
  }

  /** Lets go of the last drawing, and so of its images. */
  final void forget() {
    drawing = null;
  }

  final void keep(Reply.Stepped stepped) {
    drawing = stepped.drawing() == null ? drawing : stepped.drawing();
    regions = stepped.regions() == null ? regions : stepped.regions();
  }
}
