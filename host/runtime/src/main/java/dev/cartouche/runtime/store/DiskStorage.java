package dev.cartouche.runtime.store;

import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.port.Storage.Document;
import dev.cartouche.core.save.SaveNames;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves and settings as files in the data folder, written in the background. */
public final class DiskStorage implements Storage {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.store");
  private static final String ENDING = ".json";
  private static final String UNREADABLE =
      "Your save could not be opened, so it is left alone and this game will not be saved";

  private final Set<Lock> claims = ConcurrentHashMap.newKeySet();
  private final Map<String, Path> elsewhere = new ConcurrentHashMap<>();
  private final BackgroundWriter writer;
  private final Folders folders;
  private final Consumer<String> tell;
  private final SharedDocument settings;
  private final SharedDocument statuses;

  /** {@code tell} gets sentences for the player, on any thread. */
  public DiskStorage(Folders folders, Consumer<String> tell) {
    this.folders = folders;
    this.tell = tell;
    writer = new BackgroundWriter(tell);
    settings = new SharedDocument(folders.settings(), folders.locks(), tell);
    statuses =
        new SharedDocument(folders.data().resolve("status.json"), folders.locks(), unheard -> {});
  }

  @Override
  public Data settings() {
    return settings.read();
  }

  @Override
  public void keepSetting(String key, Object value) {
    queue(key, () -> settings.update(stored -> stored.with(key, value)));
  }

  @Override
  public Data statuses() {
    return statuses.read();
  }

  @Override
  public void keepStatus(String id, Data status) {
    queue(
        List.of("status", id),
        () -> {
          try {
            statuses.update(stored -> stored.with(id, status));
          } catch (Refusal refusal) {
            // The game leaves its line again when it is next played.
            LOG.log(Level.INFO, refusal.getMessage());
          }
        });
  }

  /** Has the saves of an id that is claimed kept in this folder, until the claim is given up. */
  public void keepIn(String id, Path folder) {
    elsewhere.compute(id, (key, before) -> folder.equals(folders.saves()) ? null : folder);
  }

  @Override
  public Runnable claim(String id) {
    try {
      Lock lock = Lock.tryTake(folders.saveLock(id));
      if (lock == null) {
        throw new Refusal(
            "This game is being played in another Cartouche with the same saves; close it there first.");
      }
      claims.add(lock);
      return () -> {
        elsewhere.remove(id);
        release(lock);
      };
    } catch (IOException e) {
      // On a read-only disk there is nothing to guard, and the first write will say so.
      LOG.log(Level.WARNING, "Could not lock the save of " + id, e);
      return () -> elsewhere.remove(id);
    }
  }

  @Override
  public Document save(String name) {
    Path folder = folderOf(name);
    DocumentFile file = new DocumentFile(folder.resolve(name + ENDING));
    return new Document() {
      @Override
      public @Nullable Content read() {
        try {
          return file.read(tell);
        } catch (IOException e) {
          throw new FileRefusal(UNREADABLE, e);
        }
      }

      @Override
      public void write(Content content) {
        try {
          file.write(content);
        } catch (IOException e) {
          throw new FileRefusal("Your game could not be saved in " + folder, e);
        }
      }

      @Override
      public void delete() {
        try {
          file.delete();
        } catch (IOException e) {
          throw new FileRefusal("Your game could not be saved in " + folder, e);
        }
      }
    };
  }

  @Override
  public List<String> saveNames() {
    return Stream.concat(Stream.of(folders.saves()), elsewhere.values().stream())
        .flatMap(folder -> namesIn(folder).stream().filter(name -> folderOf(name).equals(folder)))
        .toList();
  }

  private Path folderOf(String name) {
    return elsewhere.getOrDefault(SaveNames.idOf(name), folders.saves());
  }

  private static List<String> namesIn(Path folder) {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(ENDING))
          .map(name -> name.substring(0, name.length() - ENDING.length()))
          .toList();
    } catch (IOException e) {
      throw new FileRefusal(UNREADABLE, e);
    }
  }

  @Override
  public byte[] toJson(Map<String, Object> fields) {
    return Json.line(fields).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public Map<String, Object> fromJson(byte[] file) {
    try {
      return Json.read(file);
    } catch (Json.Malformed e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  @Override
  public String deliver(String stem, String ending, byte[] content) {
    Path file = Trees.unusedName(folders.data().resolve("exports"), stem, ending);
    try {
      DurableFile.replace(file, content);
      return "Saved " + file;
    } catch (IOException e) {
      throw new FileRefusal("Could not write " + file, e);
    }
  }

  @Override
  public void queue(Object key, Runnable write) {
    writer.write(key, write);
  }

  @Override
  public void flush() {
    writer.flush();
  }

  @Override
  public void close() {
    writer.close();
    claims.forEach(this::release);
  }

  private void release(Lock lock) {
    if (claims.remove(lock)) {
      lock.close();
    }
  }
}
