package dev.cartouche.export.compile;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.BinaryInstruction;

/** Gives a record the JDK's hash code, and its equality of NaNs and of signed zeros. */
final class RecordMethods implements BootstrapMethodSubstitutor {
  static final MethodReference BOOTSTRAP =
      new MethodReference(
          ObjectMethods.class,
          "bootstrap",
          MethodHandles.Lookup.class,
          String.class,
          TypeDescriptor.class,
          Class.class,
          String.class,
          MethodHandle[].class,
          Object.class);

  /** The record's class and its components' names come before their accessors. */
  private static final int FIRST_ACCESSOR = 2;

  @Override
  public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
    Program program = code.getProgram();
    int firstNewBlock = program.basicBlockCount();
    ValueEmitter result = new ObjectMethodsSubstitutor().substitute(site, code);
    for (int i = firstNewBlock; i < program.basicBlockCount(); i++) {
      for (Instruction instruction : program.basicBlockAt(i)) {
        if (instruction instanceof BinaryInstruction comparison
            && Instructions.isReal(comparison)) {
          comparison.replace(exact(comparison));
        }
      }
    }
    return site.getCalledMethod().getName().equals("hashCode") ? result.sub(excess(site)) : result;
  }

  private static Instruction exact(BinaryInstruction comparison) {
    Class<?> type = Instructions.operandsOf(comparison);
    return Instructions.call(
        comparison.getReceiver(),
        new MethodReference(
            type == float.class ? Float.class : Double.class, "compare", type, type, int.class),
        comparison.getFirstOperand(),
        comparison.getSecondOperand());
  }

  /** TeaVM's hash starts from 1, and the JDK's from 0. */
  private static int excess(DynamicCallSite site) {
    int excess = 1;
    for (int i = FIRST_ACCESSOR; i < site.getBootstrapArguments().size(); i++) {
      excess *= 31;
    }
    return excess;
  }
}
