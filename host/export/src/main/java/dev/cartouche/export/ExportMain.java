package dev.cartouche.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.export.compile.Findings;
import dev.cartouche.export.compile.WasmCompiler;
import dev.cartouche.export.serve.LanAddresses;
import dev.cartouche.export.serve.SiteServer;
import dev.cartouche.export.serve.TerminalQr;
import dev.cartouche.export.site.Site;
import dev.cartouche.export.site.SiteBuilder;
import dev.cartouche.export.site.SiteFolder;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.ExportRequest;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.logging.LogManager;

/** Carries out the one {@link ExportRequest} on standard input, and ends if that input closes. */
public final class ExportMain {
  private static final PrintWriter OUT = new PrintWriter(System.out, true, UTF_8);
  private static final PrintWriter ERR = new PrintWriter(System.err, true, UTF_8);

  private ExportMain() {}

  public static void main(String[] arguments) throws IOException {
    // What the runtime would log is told to the player in a sentence instead.
    LogManager.getLogManager().reset();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    ExportRequest request = ExportRequest.decode(in.readLine());
    // A server runs for as long as this thread does.
    new Thread(() -> exitAtEndOf(in), "parent-watcher").start();
    try {
      switch (request.task()) {
        case EXPORT -> export(request);
        case SERVE -> serve(request);
        case FIND_GAPS -> findGaps(request);
      }
    } catch (Refusal refusal) {
      fail(refusal.getMessage());
    } catch (OutOfMemoryError full) {
      fail("The exporter ran out of memory; name fewer or smaller games.");
    } catch (RuntimeException | Error fault) {
      fault.printStackTrace(ERR);
      fail("Something went wrong in the exporter; the details are above.");
    }
    if (request.task() != ExportRequest.Task.SERVE) {
      System.exit(0);
    }
  }

  private static void export(ExportRequest request) {
    Path path = Objects.requireNonNull(request.site());
    SiteFolder folder = new SiteFolder(path);
    folder.checkReplaceable();
    Site site = build(request);
    folder.replaceWith(site.files());
    OUT.println(
        SafeText.escaped("Exported " + String.join(", ", site.ids()) + " to " + path + "."));
  }

  private static void serve(ExportRequest request) {
    SiteFolder folder = request.site() == null ? null : new SiteFolder(request.site());
    if (folder != null) {
      folder.checkIsSite();
    }
    SiteServer server = new SiteServer(request.port(), request.lan());
    List<String> hosts = request.lan() ? LanAddresses.find() : List.of();
    String address = server.address(hosts.isEmpty() ? SiteServer.LOOPBACK : hosts.get(0));
    OUT.println(address);
    if (folder != null) {
      server.start(folder::read);
    } else {
      server.start(build(request)::read);
      // Gives the compiler's heap back, since the server may run for hours.
      System.gc();
    }
    if (!hosts.isEmpty()) {
      TerminalQr.lines(address).forEach(OUT::println);
      hosts.stream().skip(1).forEach(host -> say("It is also at " + server.address(host)));
    } else if (request.lan()) {
      say("This computer is on no network that a phone could join.");
    }
    say("Serving at " + address + " until you press Ctrl-C.");
  }

  private static void findGaps(ExportRequest request) {
    try {
      Findings findings =
          WasmCompiler.inspect(
              PrivateCopy.of(Jar.inspect(request.jars().get(0)), request.folders()));
      findings.gaps().forEach(OUT::println);
      findings.warnings().forEach(warning -> OUT.println(ExportRequest.WARNING + warning));
    } catch (IOException e) {
      throw new FileRefusal("Could not unpack the jar", e);
    }
  }

  private static Site build(ExportRequest request) {
    return new SiteBuilder(request.folders(), ExportMain::say)
        .build(request.jars(), request.named(), request.desktopOnly());
  }

  private static void exitAtEndOf(BufferedReader in) {
    try {
      in.transferTo(Writer.nullWriter());
    } catch (IOException e) {
      // A broken pipe means the same as a closed one.
    }
    System.exit(1);
  }

  private static void fail(String message) {
    say(message);
    System.exit(1);
  }

  /** Further lines, such as the compiler's list, are set in, so none can pass for a message. */
  private static void say(String message) {
    String margin = "cartouche: ";
    for (String line : message.lines().toList()) {
      ERR.println(margin + SafeText.escaped(line.strip()));
      margin = "  ";
    }
  }
}
