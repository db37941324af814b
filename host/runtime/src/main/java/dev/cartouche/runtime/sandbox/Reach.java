package dev.cartouche.runtime.sandbox;

import java.util.regex.Pattern;

/** Explains a breach to a player. It decides nothing: whatever is not listed is refused. */
enum Reach {
  FILES(
      "your files",
      "java\\.io\\.(File|RandomAccessFile|Print\\w+\\.<init>)|java\\.nio\\.(file|channels\\.File)|java\\.util\\.((Formatter|Scanner)\\.<init>|prefs|jar|zip\\.ZipFile|logging\\.File)|javax\\.(xml|imageio)|org\\.xml"),
  NETWORK("the network", "javax?\\.(net|rmi|naming|sql)|java\\.nio\\.channels|com\\.sun\\.net"),
  PROGRAMS("other programs", "java\\.lang\\.(Process|Runtime\\.exec)|java\\.awt\\.Desktop"),
  DEVICES("your screen and other devices", "java\\.awt|javax\\.(swing|sound|print)"),
  SETTINGS(
      "your computer's settings",
      "java\\.lang\\.(System\\.(getenv|\\w+Propert)|management|\\w+\\.get(Boolean|Integer|Long))"),
  NATIVE_CODE(
      "native code that can do anything",
      "java\\.lang\\.((System|Runtime)\\.load|foreign)|sun\\.misc"),
  REFLECTION(
      "any part of Java that it looks up as it runs",
      "java\\.lang\\.(Class(Loader)?\\b|Module|reflect|invoke)|java\\.io\\.Object|java\\.util\\.(ServiceLoader|ResourceBundle)|javax\\.script"),
  UNLISTED("other parts of Java", ""),
  UNCHECKED("code that could not be checked", "");

  final String words;
  private final Pattern names;

  Reach(String words, String names) {
    this.words = words;
    this.names = Pattern.compile(names);
  }

  /** For a class or member of the JDK, such as {@code java.io.File.delete}. */
  static Reach of(String name) {
    for (Reach reach : values()) {
      if (reach.names.matcher(name).lookingAt()) {
        return reach;
      }
    }
    return UNLISTED;
  }
}
