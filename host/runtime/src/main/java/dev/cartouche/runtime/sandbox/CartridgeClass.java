package dev.cartouche.runtime.sandbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** One of a cartridge's class files, and which of its methods can be reached. */
final class CartridgeClass implements KnownType {
  final ClassNode node = new ClassNode();
  private final boolean ofLibrary;
  private final Set<String> fields = new HashSet<>();
  private final Map<String, MethodNode> methods = new HashMap<>();
  private final Set<MethodNode> reached = new HashSet<>();

  /** Damage shows as any {@link RuntimeException}. */
  CartridgeClass(byte[] bytes, boolean ofLibrary, Budget budget) {
    this.ofLibrary = ofLibrary;
    new ClassReader(bytes) {
      @Override
      protected void readBytecodeInstructionOffset(int offset) {
        budget.spend(1);
      }

      @Override
      public String readUTF8(int offset, char[] buffer) {
        String text = super.readUTF8(offset, buffer);
        // One long name can be the operand of any number of instructions.
        budget.spend(text == null ? 0 : text.length() / 16);
        return text;
      }

      @Override
      public Object readConst(int index, char[] buffer) {
        budget.spend(1);
        return super.readConst(index, buffer);
      }
    }.accept(node, 0);
    for (FieldNode field : node.fields) {
      fields.add(MemberRef.key(field.name, field.desc));
    }
    for (MethodNode method : node.methods) {
      if (methods.put(method.name + method.desc, method) != null) {
        throw new IllegalArgumentException("A method is there twice");
      }
    }
  }

  @Override
  public String name() {
    return node.name;
  }

  @Override
  public List<String> superclass() {
    return List.of(node.superName);
  }

  @Override
  public List<String> interfaces() {
    return node.interfaces;
  }

  @Override
  public boolean declares(String key) {
    return methods.containsKey(key) || fields.contains(key);
  }

  /** None unless it is an interface. */
  Set<String> interfaceMethods() {
    return (node.access & Opcodes.ACC_INTERFACE) == 0 ? Set.of() : methods.keySet();
  }

  /** Marks a method as reached, and returns it unless it already was or is a field. */
  @Nullable MethodNode reach(String key) {
    MethodNode method = methods.get(key);
    return method != null && reached.add(method) ? method : null;
  }

  /**
   * The methods that count as soon as the class does. In a library, one that can only be called by
   * name waits until it is, since classes of helpers often hold a few that use files or reflection.
   */
  List<String> methodsAlwaysReached() {
    List<String> keys = new ArrayList<>();
    for (MethodNode method : node.methods) {
      boolean byNameOnly =
          (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
              || method.name.equals("<init>");
      boolean calledByJava =
          Set.of("<clinit>", "values", "provider", "finalize").contains(method.name);
      // javac writes this for serializable lambdas, which nothing in the sandbox can read back.
      boolean unusable = byNameOnly && method.name.equals("$deserializeLambda$");
      if (!unusable && (!ofLibrary || !byNameOnly || calledByJava)) {
        keys.add(method.name + method.desc);
      }
    }
    return keys;
  }

  /**
   * A class file written afresh from what was checked, so that the JVM cannot read it another way.
   */
  byte[] checkedBytes() {
    node.methods.removeIf(method -> !reached.contains(method));
    node.attrs = null;
    // Annotations name classes too, and RandomGenerator.isDeprecated reads a class's own.
    node.visibleAnnotations = null;
    node.methods.forEach(method -> method.attrs = null);
    node.fields.forEach(field -> field.attrs = null);
    if (node.recordComponents != null) {
      node.recordComponents.forEach(component -> component.attrs = null);
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }
}
