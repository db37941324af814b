package dev.cartouche.export.compile;

import dev.cartouche.web.patch.CheckedOperations;
import java.util.HashSet;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.LongConstantInstruction;

/** Puts {@link CheckedOperations} wherever a divisor or a length is not a positive constant. */
final class OperationChecker implements ClassHolderTransformer {
  private static final MethodReference CHECK_LENGTH =
      new MethodReference(CheckedOperations.class, "checkLength", int.class, void.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().equals(CheckedOperations.class.getName())
        && !type.getName().startsWith("org.teavm.runtime.")) {
      type.getMethods().forEach(OperationChecker::transform);
    }
  }

  private static void transform(MethodHolder method) {

    Set<Variable> positive = new HashSet<>();
    for (Instruction instruction : Instructions.of(method)) {
      if (instruction instanceof IntegerConstantInstruction number && number.getConstant() > 0) {
        positive.add(number.getReceiver());
      } else if (instruction instanceof LongConstantInstruction wide && wide.getConstant() > 0) {
        positive.add(wide.getReceiver());
      } else if (instruction instanceof BinaryInstruction binary
          && needsCheck(binary)
          && !positive.contains(binary.getSecondOperand())) {
        binary.replace(call(binary));
      } else if (instruction instanceof ConstructArrayInstruction array
          && !positive.contains(array.getSize())) {
        array.insertPrevious(Instructions.call(null, CHECK_LENGTH, array.getSize()));
      }
    }
  }

  private static boolean needsCheck(BinaryInstruction binary) {
    return binary.getOperation() == BinaryOperation.MODULO
        || (binary.getOperation() == BinaryOperation.DIVIDE && !Instructions.isReal(binary));
  }

  private static Instruction call(BinaryInstruction division) {
    Class<?> type = Instructions.operandsOf(division);
    String name = division.getOperation() == BinaryOperation.DIVIDE ? "quotient" : "remainder";
    return Instructions.call(
        division.getReceiver(),
        new MethodReference(CheckedOperations.class, name, type, type, type),
        division.getFirstOperand(),
        division.getSecondOperand());
  }
}
