package dev.cartouche.benchmarks.peers;

import java.nio.file.Path;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginManager;
import org.pf4j.PluginWrapper;

/** Prints a line for each plugin that PF4J finds in a folder. None is started. */
public final class Pf4jList {
  private Pf4jList() {}

  public static void main(String[] arguments) {
    PluginManager manager = new JarPluginManager(Path.of(arguments[0]));
    manager.loadPlugins();
    StringBuilder lines = new StringBuilder();
    for (PluginWrapper plugin : manager.getPlugins()) {
      lines.append(plugin.getPluginId()).append(' ').append(plugin.getDescriptor().getVersion());
      lines.append(' ').append(plugin.getPluginState()).append('\n');
    }
    System.out.print(lines);
  }
}
