package dev.cartouche.export.compile;

import dev.cartouche.web.patch.Patches;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Applies {@link Patches}. */
final class Patcher implements ClassHolderTransformer {
  /** A method of a patch, and the method that it becomes. */
  private record Patch(MethodReference source, MethodReference target, boolean instance) {
    static Patch of(Method method) {
      Class<?> patch = method.getDeclaringClass();
      ValueType[] signature = new ValueType[method.getParameterCount() + 1];
      Arrays.setAll(
          signature,
          i ->
              ValueType.parse(
                  i < method.getParameterCount()
                      ? method.getParameterTypes()[i]
                      : method.getReturnType()));
      boolean instance =
          method.getParameterCount() > 0
              && method.getParameters()[0].isAnnotationPresent(Patches.Self.class);
      return new Patch(
          new MethodReference(patch.getName(), method.getName(), signature),
          new MethodReference(
              patch.getAnnotation(Patches.Into.class).value(),
              method.getName(),
              Arrays.copyOfRange(signature, instance ? 1 : 0, signature.length)),
          instance);
    }

    MethodDescriptor original() {
      return new MethodDescriptor(target.getName() + "$original", target.getSignature());
    }
  }

  /** Sorted, since reflection has no fixed order and the same jar should give the same bytes. */
  private final List<Patch> patches =
      Patches.ALL.stream()
          .flatMap(patch -> Arrays.stream(patch.getDeclaredMethods()))
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .sorted(Comparator.comparing(Method::toString))
          .map(Patch::of)
          .toList();

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (Patch patch : patches) {
      if (patch.target().getClassName().equals(type.getName())) {
        setOriginalAside(type, patch);
        type.addMethod(forwarder(patch, context));
      } else if (patch.source().getClassName().equals(type.getName())) {
        type.getMethods().forEach(method -> callOriginal(method, patch));
      }
    }
  }

  private static void setOriginalAside(ClassHolder type, Patch patch) {
    MethodHolder old = type.getMethod(patch.target().getDescriptor());
    if (old != null) {
      type.removeMethod(old);
      MethodHolder kept = new MethodHolder(patch.original());
      kept.getModifiers().addAll(old.getModifiers());
      kept.setProgram(old.getProgram());
      type.addMethod(kept);
    }
  }

  private static MethodHolder forwarder(Patch patch, ClassHolderTransformerContext context) {
    MethodReference target = patch.target();
    MethodHolder method = new MethodHolder(target.getDescriptor());
    method.setLevel(AccessLevel.PUBLIC);
    ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
    List<ValueEmitter> arguments = new ArrayList<>();
    if (patch.instance()) {
      arguments.add(code.var(0, patch.source().parameterType(0)));
    } else {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    for (int i = 0; i < target.parameterCount(); i++) {
      arguments.add(code.var(i + 1, target.parameterType(i)));
    }
    ValueEmitter result = code.invoke(patch.source(), arguments.toArray(ValueEmitter[]::new));
    if (target.getReturnType().equals(ValueType.VOID)) {
      code.exit();
    } else {
      result.returnValue();
    }
    return method;
  }

  private static void callOriginal(MethodHolder method, Patch patch) {
    for (Instruction instruction : Instructions.of(method)) {
      if (instruction instanceof InvokeInstruction call
          && call.getMethod().equals(patch.target())) {
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(patch.target().getClassName(), patch.original()));
      }
    }
  }
}
