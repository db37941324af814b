package dev.cartouche.core.save;

import dev.cartouche.core.wire.SavePart;

/** A stored document is named {@code <id>[.part-<name>][.schema-<number>]}. */
public final class SaveNames {
  private static final String PART = ".part-";
  private static final String WHOLE =
      "[a-z0-9][a-z0-9-]{0,63}(\\.part-" + SavePart.NAME + ")?(\\.schema-[0-9]{1,9})?";

  private SaveNames() {}

  /** Nothing else may become a file's name. */
  public static boolean isValid(String name) {
    return name.matches(WHOLE);
  }

  public static String idOf(String name) {
    int dot = name.indexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  static String ofPart(String id, String part) {
    return id + PART + part;
  }

  /** Empty for a main document. */
  static String partOf(String name) {
    int mark = name.indexOf(PART);
    return mark < 0 ? "" : idOf(name.substring(mark + PART.length()));
  }

  /** Whether it names a part itself, and not a copy that is kept for an older schema. */
  static boolean isPart(String name) {
    return name.equals(ofPart(idOf(name), partOf(name)));
  }
}
