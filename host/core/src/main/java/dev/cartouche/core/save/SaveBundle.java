package dev.cartouche.core.save;

import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every save in one file, which carries progress from one device to another. */
public final class SaveBundle {
  private static final String ENDING = ".cartouche-saves";
  private static final int FORMAT = 1;

  /** The file must be one that can be opened again. */
  private static final int LARGEST = 8 << 20;

  private final Map<String, Content> saves = new TreeMap<>();

  private SaveBundle() {}

  public static boolean isNamed(PickedFile file) {
    return file.name().toLowerCase(Locale.ROOT).endsWith(ENDING);
  }

  /** Hands the player the file, and returns a sentence about it. */
  public static String export(Storage storage) {
    storage.flush();
    Map<String, Object> saves = new TreeMap<>();
    for (String name : storage.saveNames()) {
      Content content = SaveNames.isValid(name) ? storage.save(name).read() : null;
      if (content != null && !content.isOfNewerFormat()) {
        saves.put(name, SaveEnvelope.wrap(content));
      }
    }
    if (saves.isEmpty()) {
      throw new Refusal("There are no saves yet.");
    }
    byte[] bytes = storage.toJson(new TreeMap<>(Map.of("format", FORMAT, "saves", saves)));
    if (bytes.length > LARGEST) {
      throw new Refusal("Together, the saves are past the limit of 8 MiB for one file.");
    }
    return storage.deliver("my-games", ENDING, bytes);
  }

  /**
   * Checks a whole file, and changes nothing.
   *
   * @throws Refusal naming what is wrong with it
   */
  public static SaveBundle read(PickedFile file, Storage storage) {
    SaveBundle bundle = new SaveBundle();
    byte[] bytes = file.read().bytes();
    try {
      Map<String, Object> fields = storage.fromJson(bytes);
      if (fields.get("format") instanceof Number format && format.doubleValue() > FORMAT) {
        throw new IllegalArgumentException("it is from a newer Cartouche");
      }
      if (!(fields.get("saves") instanceof Map<?, ?> saves)) {
        throw new IllegalArgumentException("it has no saves in it");
      }
      saves.forEach((name, save) -> bundle.add(name.toString(), save));
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          SafeText.line(file.name(), 80)
              + " was not loaded: "
              + SafeText.line(String.valueOf(e.getMessage()), 160)
              + ".");
    }
    return bundle;
  }

  /** The games that it has saves of. */
  public List<String> ids() {
    return saves.keySet().stream().map(SaveNames::idOf).distinct().toList();
  }

  /** Stores the saves, keeping any that they replace, and returns a sentence about it. */
  public String restore(Storage storage) {
    List<Runnable> claims = new ArrayList<>();
    try {
      List<String> ids = ids();
      ids.forEach(id -> claims.add(storage.claim(id)));
      int replaced = 0;
      for (Map.Entry<String, Content> save : saves.entrySet()) {
        replaced += store(storage, save.getKey(), save.getValue()) ? 1 : 0;
      }
      // A part that the file lacks belongs to the save that has just been replaced.
      for (String name : storage.saveNames()) {
        if (SaveNames.isPart(name)
            && ids.contains(SaveNames.idOf(name))
            && !saves.containsKey(name)) {
          replaced += store(storage, name, null) ? 1 : 0;
        }
      }
      return "Loaded "
          + ids.size()
          + (ids.size() == 1 ? " save." : " saves.")
          + (replaced == 0 ? "" : " A copy is kept of each that was replaced.");
    } finally {
      claims.forEach(Runnable::run);
    }
  }

  private void add(String name, Object save) {
    Content content =
        SaveNames.isValid(name) && save instanceof Map<?, ?> fields
            ? SaveEnvelope.unwrap(fields)
            : null;
    if (content == null || content.isOfNewerFormat()) {
      throw new IllegalArgumentException(
          SafeText.quoted(name) + " is not a save that this Cartouche knows");
    }
    saves.put(name, content);
  }

  /** Returns whether it took another's place. No content removes the document. */
  private static boolean store(Storage storage, String name, @Nullable Content content) {
    Storage.Document document = storage.save(name);
    Content before = document.read();
    if (before != null && before.isOfNewerFormat()) {
      throw new Refusal(
          "The save of " + name + " here is from a newer Cartouche, so loading stopped at it.");
    }
    boolean replaces = before != null && !before.equals(content);
    if (before != null && replaces) {
      List<String> taken = storage.saveNames();
      int number = 1;
      while (taken.contains(name + ".replaced-" + number)) {
        number++;
      }
      storage.save(name + ".replaced-" + number).write(before);
    }
    if (content == null) {
      document.delete();
    } else {
      document.write(content);
    }
    return replaces;
  }
}
