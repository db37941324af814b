package dev.cartouche.desktop.launch;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/**
 * Shows an error in a process of its own, so that the host still exits at once and no script waits
 * for a click. It uses Swing, since the error may be that SDL does not work.
 */
public final class MessageBox {
  private static final String TEXT = "CARTOUCHE_MESSAGE";
  private static final int LONGEST = 1000;
  private static final int WIDTH = 440;

  private MessageBox() {}

  /** Returns at once. */
  public static void open(String text) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dawt.useSystemAAFontSettings=on",
            "--module-path=" + System.getProperty("jdk.module.path"),
            "--module="
                + MessageBox.class.getModule().getName()
                + "/"
                + MessageBox.class.getName());
    builder.environment().put(TEXT, text.substring(0, Math.min(text.length(), LONGEST)));
    try {
      builder.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
    } catch (IOException e) {
      System.getLogger(MessageBox.class.getName()).log(Level.WARNING, "No message box opened", e);
    }
  }

  public static void main(String[] unused) {
    System.setProperty("swing.defaultlaf", UIManager.getSystemLookAndFeelClassName());
    SwingUtilities.invokeLater(
        () -> {
          // Unlike a label, it wraps, can be copied from, and never reads its text as HTML.
          JTextArea text = new JTextArea(System.getenv(TEXT));
          text.setEditable(false);
          text.setOpaque(false);
          text.setFont(UIManager.getFont("Label.font"));
          text.setLineWrap(true);
          text.setWrapStyleWord(true);
          // It works out its height from this width, if both sizes exceed its margins.
          text.setSize(WIDTH, WIDTH);
          JOptionPane.showMessageDialog(
              null, text, "Cartouche has stopped", JOptionPane.ERROR_MESSAGE);
          System.exit(0);
        });
  }
}
