package dev.cartouche.acceptance;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyReader;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.RequestCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Queue;

/** A game of an exported site, in a real worker, with the test in place of the page. */
final class WorkerLink implements GameLink {
  private static final String START =
      """
      const html = await (await fetch("index.html")).text();
      const page = new DOMParser().parseFromString(html, "text/html");
      const site = JSON.parse(page.getElementById("site").textContent);
      const files = new Map();
      for (const pack of [site.fonts, site.games.find((game) => game.id === arguments[0])]) {
        const stream = (await fetch(pack.file)).body.pipeThrough(new DecompressionStream("gzip"));
        const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
        let at = bytes.indexOf(10) + 1;
        for (const [name, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
          files.set(name, bytes.slice(at, (at += length)));
        }
      }
      window.replies = [];
      window.worker = new Worker(html.match(/app-\\w+/)[0] + "/worker.js", { type: "module" });
      worker.onmessage = ({ data }) => replies.push(data);
      worker.postMessage(files);
      """;

  /** Posts each request, and waits for a reply. A trap's cause comes back after an exclamation. */
  private static final String EXCHANGE =
      """
      for (const request of arguments[0]) {
        worker.postMessage(Uint8Array.from(atob(request), (c) => c.charCodeAt(0)));
      }
      while (!replies.length) await new Promise((later) => setTimeout(later, 5));
      const encoded = (bytes) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
      return replies.splice(0).map((reply) => (typeof reply === "string" ? "!" + reply : encoded(reply)));
      """;

  private final class Message extends ByteArrayInputStream {
    Message() {
      super(new byte[0]);
    }

    Reply decode(String encoded) throws IOException {
      buf = Base64.getDecoder().decode(encoded);
      pos = 0;
      count = buf.length;
      return reader.read();
    }
  }

  private final Browser browser;
  private final List<String> unsent = new ArrayList<>();
  private final Queue<String> unread = new ArrayDeque<>();
  private final Message message = new Message();
  private final ReplyReader reader = new ReplyReader(message);

  WorkerLink(Browser browser, String site, String id) {
    this.browser = browser;
    browser.open(site + "sw.js");
    browser.script(START, id);
  }

  /** Requests go together at the next poll, which saves a round trip for each. */
  @Override
  public void send(Request request) {
    ByteArrayOutputStream packet = new ByteArrayOutputStream();
    try {
      new RequestCodec.Writer(packet).write(request);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    unsent.add(Base64.getEncoder().encodeToString(packet.toByteArray()));
  }

  @Override
  public Reply poll() {
    if (unread.isEmpty()) {
      unread.addAll(Browser.texts(browser.script(EXCHANGE, unsent)));
      unsent.clear();
    }
    String next = unread.remove();
    try {
      return next.startsWith("!") ? new Reply.Failed(next.substring(1)) : message.decode(next);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    browser.script("worker.terminate();");
  }
}
