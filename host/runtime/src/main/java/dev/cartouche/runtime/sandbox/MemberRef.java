package dev.cartouche.runtime.sandbox;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * A field or method, as bytecode names it.
 *
 * @param virtual whether it is a method that is called on an object, and so can be inherited
 */
record MemberRef(String owner, String name, String descriptor, boolean virtual) {
  /** As the list writes a member. */
  static String key(String name, String descriptor) {
    return name + (descriptor.startsWith("(") ? "" : ":") + descriptor;
  }

  String key() {
    return key(name, descriptor);
  }

  boolean isField() {
    return !descriptor.startsWith("(");
  }

  /** As an author would know it, as a member of a class that has it. */
  String in(String type) {
    String member = type.replace('/', '.') + "." + name;
    return isField()
        ? member
        : Stream.of(Type.getArgumentTypes(descriptor))
            .map(Type::getClassName)
            .map(parameter -> parameter.substring(parameter.lastIndexOf('.') + 1))
            .collect(Collectors.joining(", ", member + "(", ")"));
  }
}
