package dev.cartouche.export.compile;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/** Does what {@code -Djoml.nounsafe} would. A patch cannot, since these classes are not public. */
final class JomlWithoutUnsafe implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals("org.joml.MemUtil")) {
      for (MethodHolder method : type.getMethods()) {
        if (method.getName().equals("createInstance")) {
          ProgramEmitter.create(method, context.getHierarchy())
              .construct("org.joml.MemUtil$MemUtilNIO")
              .returnValue();
        }
      }
    }
  }
}
