package dev.cartouche.benchmarks.peers;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;

/**
 * Prints a line for each bundle in a folder, once Felix has installed it or found it in the cache
 * that the second argument names. None is started, and Felix's shutdown is not waited for.
 */
public final class FelixList {
  private FelixList() {}

  public static void main(String[] arguments) throws BundleException, IOException {
    Framework felix =
        new FrameworkFactory().newFramework(Map.of(Constants.FRAMEWORK_STORAGE, arguments[1]));
    felix.start();
    StringBuilder lines = new StringBuilder();
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of(arguments[0]), "*.jar")) {
      for (Path jar : jars) {
        Bundle bundle = felix.getBundleContext().installBundle(jar.toUri().toString());
        lines.append(bundle.getSymbolicName()).append(' ').append(bundle.getVersion());
        lines.append(' ').append(bundle.getState()).append('\n');
      }
    }
    System.out.print(lines);
    Runtime.getRuntime().halt(0);
  }
}
