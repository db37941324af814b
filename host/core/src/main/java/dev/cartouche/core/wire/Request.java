package dev.cartouche.core.wire;

import dev.cartouche.spi.Data;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the host asks of a guest: any preloads, one load, one start, then steps until the end. */
public sealed interface Request {

  /** Readies a cartridge that may be loaded next, and runs none of it. It has no answer. */
  record Preload(String folder) implements Request {}

  /** Decodes a cover, in a guest that plays nothing. Answered by {@link Reply.Decoded}. */
  record Decode(Input.File file) implements Request {}

  /** Loads the cartridge that is unpacked in a folder. Answered by {@link Reply.Loaded}. */
  record Load(String folder) implements Request {}

  /**
   * Starts the game. It has no answer of its own.
   *
   * @param level 0 for none
   * @param lockstep whether background jobs must finish before anything else happens
   */
  record Start(
      long seed,
      int level,
      Data save,
      int saveSchema,
      Input.Resize window,
      Choices choices,
      boolean lockstep,
      List<SavePart> parts)
      implements Request {
    public Start(
        long seed,
        int level,
        Data save,
        int saveSchema,
        Input.Resize window,
        Choices choices,
        boolean lockstep) {
      this(seed, level, save, saveSchema, window, choices, lockstep, List.of());
    }

    public Start inLockstep() {
      return new Start(seed, level, save, saveSchema, window, choices, true, parts);
    }
  }

  /**
   * Applies any new choices, then the inputs, then the ticks. Answered by {@link Reply.Stepped}.
   *
   * @param moreMusic whether queued music is running low, which the game itself never learns
   */
  record Step(
      @Nullable Choices choices, List<Input> inputs, int ticks, Want want, boolean moreMusic)
      implements Request {
    public Step(@Nullable Choices choices, List<Input> inputs, int ticks, Want want) {
      this(choices, inputs, ticks, want, false);
    }
  }

  /** What the answer to a step should carry. */
  enum Want {
    NOTHING,
    REGIONS,
    DRAWING,
    BOTH
  }
}
