package dev.cartouche.runtime.catalog;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What tells that a file has changed without reading it.
 *
 * @param changed when it was last touched in any way, which a copy that keeps dates cannot fake
 */
public record FileStamp(long size, long modified, long changed) {
  private static final boolean HAS_CHANGE_TIME =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

  /** Of a regular file, or of the one a link leads to; null for anything else. */
  public static @Nullable FileStamp of(Path file) {
    try {
      String changed = HAS_CHANGE_TIME ? "ctime" : "creationTime";
      Map<String, Object> facts =
          Files.readAttributes(
              file,
              (HAS_CHANGE_TIME ? "unix:" : "") + "isRegularFile,size,lastModifiedTime," + changed);
      if (facts.get("isRegularFile") instanceof Boolean regular
          && regular
          && facts.get("size") instanceof Long size
          && facts.get("lastModifiedTime") instanceof FileTime modified
          && facts.get(changed) instanceof FileTime touched) {
        return new FileStamp(
            size, modified.to(TimeUnit.NANOSECONDS), touched.to(TimeUnit.NANOSECONDS));
      }
      return null;
    } catch (IOException e) {
      return null;
    }
  }

  // A record's own equals is slow to start, and this is the only one that listing needs.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileStamp that
        && size == that.size
        && modified == that.modified
        && changed == that.changed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, modified, changed);
  }

  /** Whether something may still be writing the file. */
  public boolean isFresh() {
    long age =
        System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(Math.max(modified, changed));
    return age > -1000 && age < 4000;
  }
}
