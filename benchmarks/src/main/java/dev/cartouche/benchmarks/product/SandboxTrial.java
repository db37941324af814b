package dev.cartouche.benchmarks.product;

import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import java.nio.file.Path;
import java.util.List;

/** Copying and checking Nonogram for the first time, in a JVM that has checked nothing yet. */
@Needs(Program.XVFB)
public final class SandboxTrial implements Trial {
  private static final int ROUNDS = 5;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    String jar = bench.root().resolve("plugins/cartridge-nonogram.jar").toString();
    LaunchTrial.floorMillis(bench);
    Samples ours = new Samples();
    Samples floor = new Samples();
    for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
      floor.add(LaunchTrial.floorMillis(bench));
      String data = bench.folder("sandbox-" + round).toString();
      ours.add(
          Double.parseDouble(Bench.outputOf(bench.java(SandboxTrial.class, jar, data)).get(0)));
    }
    table.add("first check of nonogram", ours.median(), LaunchTrial.FLOOR, floor.median(), "ms", 1);
  }

  /** Takes a jar and an empty data folder, and prints the milliseconds. */
  public static void main(String[] arguments) {
    Jar jar = Jar.inspect(Path.of(arguments[0]));
    Folders folders = new Folders(Path.of(arguments[1]), List.of());
    long began = System.nanoTime();
    if (!Sandbox.verdictOf(jar, folders).isSandboxed()) {
      throw new IllegalStateException("It is not sandboxed");
    }
    System.out.println((System.nanoTime() - began) / 1e6);
  }
}
