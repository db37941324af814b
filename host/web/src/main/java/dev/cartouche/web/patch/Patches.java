package dev.cartouche.web.patch;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/**
 * Lists the patches. Each public method of a patch is static, and becomes a method of the class
 * that it names. Inside a patch, a call to a method that it replaces reaches the original.
 */
public final class Patches {
  /** Names the class that a patch adds to. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE)
  public @interface Into {
    String value();
  }

  /** Marks a first parameter as {@code this}, which makes an instance method. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.PARAMETER)
  public @interface Self {}

  public static final List<Class<?>> ALL =
      List.of(
          ByteStreamPatch.class,
          CharacterPatch.class,
          ClassLoaderPatch.class,
          ContainerPatch.Bits.class,
          ContainerPatch.Optionals.class,
          ContainerPatch.Rotation.class,
          DoublePatch.class,
          JomlPatch.Arithmetic.class,
          JomlPatch.Features.class,
          JomlPatch.Printing.class,
          MathPatch.class,
          ObjectPatch.class,
          RandomGeneratorPatch.class,
          StreamPatch.Joining.class,
          StreamPatch.OfDoubles.class,
          StreamPatch.OfInts.class,
          StreamPatch.OfLongs.class,
          StreamPatch.OfObjects.class,
          StringBuilderPatch.class,
          StringPatch.class,
          SystemPatch.class);

  private Patches() {}
}
