package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Where a puzzle is kept.
 *
 * @param number a picture's level or a file's number, from 1, or a daily's day, from 1970
 */
public record Slot(Kind kind, int number) {
  /** There is one endless puzzle at a time. */
  public static final Slot ENDLESS = new Slot(Kind.ENDLESS, 0);

  /** Where a puzzle came from. */
  public enum Kind {
    PICTURE,
    ENDLESS,
    DAILY,
    FILE
  }

  public static Slot level(int number) {
    return new Slot(Kind.PICTURE, number);
  }

  public static Slot file(int number) {
    return new Slot(Kind.FILE, number);
  }

  /** All days share one place in the save, so only the daily played last is kept. */
  public static Slot daily(LocalDate day) {
    return new Slot(Kind.DAILY, (int) day.toEpochDay());
  }

  public Optional<Picture> picture() {
    return kind == Kind.PICTURE ? Optional.of(Pictures.all().get(number - 1)) : Optional.empty();
  }

  /** Its name in the save. A picture goes by its own, so that new ones can be put before it. */
  String key() {
    return switch (kind) {
      case PICTURE -> "picture " + picture().orElseThrow().name();
      case ENDLESS -> "endless";
      case DAILY -> "daily";
      case FILE -> "file " + number;
    };
  }
}
