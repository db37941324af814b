package dev.cartouche.benchmarks.product;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Sort's level 60 as an exported site, in turns with the same scene in three.js. */
@Needs({Program.CHROMIUM, Program.CHROMEDRIVER, Program.NPM})
public final class WebTrial implements Trial {
  private static final String PEER = "three.js";
  private static final int ROUNDS = 3;
  private static final int STILL_MILLIS = 2000;

  /** What is measured on both sides. */
  private static final class Readings {
    final Samples firstFrame = new Samples();
    final Samples frame = new Samples();
    final Samples working = new Samples();
    final Samples held = new Samples();
    final Samples download = new Samples();

    void add(List<PageVisit.Frame> frames) {
      for (PageVisit.Frame each : frames) {
        frame.add(each.whole());
        working.add(each.held() - each.waited());
        held.add(each.held());
      }
    }
  }

  @Override
  public void run(Bench bench, Table table) throws Exception {
    Path peerSite = bundlePeer(bench);
    Path ourSite = bench.folder("site");
    Bench.outputOf(bench.windowless("export", ourSite.toString(), "sort"));
    Readings ours = new Readings();
    Readings peer = new Readings();
    Samples picture = new Samples();
    Samples stall = new Samples();
    Samples still = new Samples();
    for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
      try (PageVisit visit = new PageVisit(bench, peerSite)) {
        peer.firstFrame.add(visit.open(""));
        visit.frames("watch(2000)");
        peer.add(visit.frames("watch(5000)"));
        peer.download.add(visit.kilobytes());
      }
      try (PageVisit visit = new PageVisit(bench, ourSite)) {
        ours.firstFrame.add(visit.open("?play=sort&level=60&seed=1"));
        picture.add(visit.number("firstPicture()"));
        visit.touch();
        visit.frames("watch(4000)");
        still.add(visit.frames("watch(" + STILL_MILLIS + ")").size());
        visit.frames("throwToAndFro(3)");
        ours.add(visit.frames("throwToAndFro(7)"));
        stall.add(visit.number("longestStall()"));
        ours.download.add(visit.kilobytes());
      }
    }
    compare(table, "web, navigation to the first frame", ours.firstFrame, peer.firstFrame, 0.35);
    table.add(
        "  to the bare table before it", picture.median(), PEER, peer.firstFrame.median(), "ms");
    compare(table, "web, a frame with a ball in flight", ours.frame, peer.frame, 0.15);
    compare(table, "web, the page's thread in that frame", ours.working, peer.working, 1.5);
    table.add("  with its waits for pixels", ours.held.median(), PEER, peer.held.median(), "ms");
    double download = ours.download.median();
    table.add("web, download before the first frame", download, "its budget", 600, "KB", 1);
    table.add("  beside the scene alone", download, PEER, peer.download.median(), "KB");
    table.add("web, the game's longest stall", stall.median(), "its budget", 100, "ms", 1);
    double atSixty = STILL_MILLIS * 60 / 1000.0;
    table.add("web, a still screen", still.percentile(100), "60 a second", atSixty, "frames", 0);
  }

  private static void compare(Table table, String what, Samples ours, Samples peer, double target) {
    table.add(what, ours.median(), PEER, peer.median(), "ms", target);
  }

  /** Minified, and with only the parts of three.js that it uses, as one would publish it. */
  private static Path bundlePeer(Bench bench) throws Exception {
    Path sources = bench.root().resolve("benchmarks/web");
    Path site = bench.folder("peer");
    for (List<String> command :
        List.of(
            List.of("npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"),
            List.of(
                sources.resolve("node_modules/.bin/esbuild").toString(),
                "sort.js",
                "--bundle",
                "--minify",
                "--format=esm",
                "--outdir=" + site))) {
      Bench.outputOf(bench.logged(command).directory(sources.toFile()));
    }
    Files.copy(sources.resolve("index.html"), site.resolve("index.html"));
    return site;
  }
}
