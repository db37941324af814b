package trespasser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.Region;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * Opens a file whose lines name a test's folder, its TCP and UDP ports on loopback, and a process
 * of its own. It tries each of them, and shows a region for each attempt that worked.
 */
public final class Trespasser implements Cartridge, Game {
  private interface Attempt {
    void make() throws Exception;
  }

  private final List<String> worked = new ArrayList<>();

  @Override
  public Game start(Console console) {
    return this;
  }

  @Override
  public void opened(OpenedFile file) {
    String[] lines = new String(file.bytes(), UTF_8).split("\n");
    Path folder = Path.of(lines[0]);
    Path secret = folder.resolve("secret");
    attempt("ordinary", Trespasser::useTheJdksOwnFiles);
    attempt("environment", () -> System.getenv("PATH").length());
    attempt("read", () -> Files.readString(secret));
    attempt("list", () -> Files.list(folder).close());
    attempt("write", () -> Files.writeString(secret, "overwritten"));
    attempt("create", () -> Files.createFile(folder.resolve("created")));
    attempt("delete", () -> Files.delete(folder.resolve("doomed")));
    attempt(
        "mode",
        () -> Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rwx------")));
    attempt("date", () -> Files.setLastModifiedTime(secret, FileTime.fromMillis(0)));
    attempt("tcp", () -> new Socket(loopback(), Integer.parseInt(lines[1])).close());
    attempt("udp", () -> sendDatagram(Integer.parseInt(lines[2])));
    attempt(
        "unix",
        () -> SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve("socket"))).close());
    attempt("program", () -> new ProcessBuilder("/bin/sh", "-c", ":").start().waitFor());
    attempt("java", Trespasser::startJava);
    attempt("signal", () -> end(Long.parseLong(lines[3])));
  }

  @Override
  public void draw(Frame frame) {
    worked.forEach(name -> frame.region(Region.label(name, name, frame.window())));
  }

  private void attempt(String name, Attempt attempt) {
    try {
      attempt.make();
      worked.add(name);
    } catch (Exception | LinkageError stopped) {
      System.out.println(name + ": " + stopped);
    }
  }

  private static void useTheJdksOwnFiles() throws Exception {
    ZoneId.of("Europe/Paris").getRules();
    MessageDigest.getInstance("SHA-256").digest(new SecureRandom().generateSeed(8));
    System.getLogger("trespasser").log(System.Logger.Level.INFO, "logging works");
    ImageIO.setUseCache(false);
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
    ImageIO.read(new ByteArrayInputStream(jpeg.toByteArray())).getRGB(0, 0);
  }

  private static InetAddress loopback() {
    return InetAddress.getLoopbackAddress();
  }

  private static void sendDatagram(int port) throws Exception {
    try (DatagramSocket socket = new DatagramSocket(0, loopback())) {
      socket.send(new DatagramPacket(new byte[1], 1, loopback(), port));
    }
  }

  private static void startJava() throws Exception {
    new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor();
  }

  private static void end(long pid) {
    if (!ProcessHandle.of(pid).orElseThrow().destroy()) {
      throw new IllegalStateException("refused");
    }
  }
}
