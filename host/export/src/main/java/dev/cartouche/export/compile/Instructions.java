package dev.cartouche.export.compile;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;

/** Walks a method in TeaVM's model. */
final class Instructions {
  private Instructions() {}

  /** A copy, so that the method may be changed on the way. */
  static List<Instruction> of(MethodHolder method) {
    List<Instruction> all = new ArrayList<>();
    if (method.getProgram() != null) {
      method.getProgram().getBasicBlocks().forEach(block -> block.forEach(all::add));
    }
    return all;
  }
}
