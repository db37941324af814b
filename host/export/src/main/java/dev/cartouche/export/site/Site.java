package dev.cartouche.export.site;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A whole site, in memory.
 *
 * @param ids those of its games
 * @param files by relative address, each after all the files that it names
 */
public record Site(List<String> ids, Map<String, byte[]> files) {
  public Optional<byte[]> read(String name) {
    return Optional.ofNullable(files.get(name));
  }
}
