package dev.cartouche.export.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Reads and makes code in TeaVM's model. */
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

  static Class<?> operandsOf(BinaryInstruction binary) {
    return switch (binary.getOperandType()) {
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
    };
  }

  static boolean isReal(BinaryInstruction binary) {
    return operandsOf(binary) == float.class || operandsOf(binary) == double.class;
  }

  /** A call to a static method. */
  static Instruction call(
      @Nullable Variable result, MethodReference method, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(arguments);
    call.setReceiver(result);
    return call;
  }
}
