package dev.cartouche.runtime.sandbox;

import dev.cartouche.guest.modules.Packages;
import dev.cartouche.spi.Cartridge;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A class of the SPI, or of the JDK that both the host and its guests run on. */
final class PlatformClass implements KnownType {
  private final Class<?> type;
  private @Nullable Set<String> members;

  private PlatformClass(Class<?> type) {
    this.type = type;
  }

  /** Empty if there is none, or it is in a module of the JDK that the host has not loaded. */
  static Optional<KnownType> find(String name) {
    try {
      return isSpi(name) || Packages.isTheJdks(Packages.of(name))
          ? Optional.of(
              new PlatformClass(
                  Class.forName(name.replace('/', '.'), false, Cartridge.class.getClassLoader())))
          : Optional.empty();
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }

  static boolean isSpi(String name) {
    return Packages.of(name).equals(Cartridge.class.getPackageName());
  }

  @Override
  public String name() {
    return Type.getInternalName(type);
  }

  @Override
  public List<String> superclass() {
    Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
    return parent == null ? List.of() : List.of(Type.getInternalName(parent));
  }

  @Override
  public List<String> interfaces() {
    List<String> names = new ArrayList<>();
    for (Class<?> implemented : type.getInterfaces()) {
      names.add(Type.getInternalName(implemented));
    }
    return names;
  }

  /** The keys of its own methods that a subtype would inherit. */
  List<String> inheritable() {
    List<String> keys = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      int flags = method.getModifiers();
      if (!Modifier.isStatic(flags) && (Modifier.isPublic(flags) || Modifier.isProtected(flags))) {
        keys.add(method.getName() + Type.getMethodDescriptor(method));
      }
    }
    return keys;
  }

  @Override
  public boolean declares(String key) {
    if (members == null) {
      members = new HashSet<>();
      for (Method method : type.getDeclaredMethods()) {
        members.add(method.getName() + Type.getMethodDescriptor(method));
      }
      for (Constructor<?> constructor : type.getDeclaredConstructors()) {
        members.add("<init>" + Type.getConstructorDescriptor(constructor));
      }
      for (Field field : type.getDeclaredFields()) {
        members.add(MemberRef.key(field.getName(), Type.getDescriptor(field.getType())));
      }
    }
    return members.contains(key);
  }
}
