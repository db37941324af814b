package dev.cartouche.core.host;

import java.util.List;

/**
 * What a cartridge's code can reach outside its own game.
 *
 * @param needs phrases for a player, such as "your files"; none if it is sandboxed
 */
public record Access(List<String> needs) {
  public boolean isSandboxed() {
    return needs.isEmpty();
  }
}
