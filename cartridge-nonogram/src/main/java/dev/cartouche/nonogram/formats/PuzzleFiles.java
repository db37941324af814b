package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Opens players' puzzle files. The content decides the format; the extension only breaks ties. */
public final class PuzzleFiles {
  /** The limit, packed or unpacked. A caller need read no more than one byte beyond it. */
  public static final int MAX_BYTES = 8 << 20;

  /** Everything that can be read, as the end of a sentence. */
  public static final String FORMATS =
      ".non, .nonpack, .xml, .pbn, .nin, .cwd, .mk, .nono, .g, .pbm, .png,"
          + " Simon Tatham's game ids and puzz.link addresses";

  private PuzzleFiles() {}

  /**
   * Finds the puzzles in a file, which may be gzipped.
   *
   * @param name the file's name, for messages and for a puzzle that has no title
   */
  public static PuzzleFile open(String name, byte[] file) throws PuzzleFileException {
    byte[] bytes = head(file).startsWith("\u001F\u008B") ? gunzip(name, file) : file;
    if (Math.max(file.length, bytes.length) > MAX_BYTES) {
      throw new PuzzleFileException(
          name, "the file is too large: the limit is " + (MAX_BYTES >> 20) + " MiB, unpacked");
    }
    String head = head(bytes);
    if (head.startsWith(PngDecoder.SIGNATURE)) {
      return single(name, () -> PngDecoder.decode(name, bytes).draft(name));
    }
    if (PbmReader.isRaw(head)) {
      return PbmReader.openRaw(name, new String(bytes, ISO_8859_1));
    }
    return openText(Source.decode(name, bytes));
  }

  private static PuzzleFile openText(Source source) throws PuzzleFileException {
    String start = source.text().stripLeading();
    if (start.startsWith("<")) {
      return XmlReader.open(source);
    }
    if (PbmReader.isPlain(start)) {
      return single(source.name(), () -> PbmReader.readPlain(source.name(), start));
    }
    List<TextLine> lines = source.lines();
    if (OlsakReader.recognizes(source, lines)) {
      return single(source.name(), () -> OlsakReader.read(source, lines));
    }
    if (NonReader.recognizes(lines)) {
      return NonReader.open(source, lines);
    }
    if (LinkReader.recognizes(lines)) {
      return LinkReader.open(source, lines);
    }
    return single(source.name(), () -> NumberListReader.read(source, lines));
  }

  private static PuzzleFile single(String name, PuzzleFile.Part part) throws PuzzleFileException {
    return new PuzzleFile(name, "", List.of(part));
  }

  private static String head(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, 8), ISO_8859_1);
  }

  private static byte[] gunzip(String name, byte[] file) throws PuzzleFileException {
    if (file.length > MAX_BYTES) {
      return file; // It may be only the start of the file, and is refused for its size.
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
      return in.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw new PuzzleFileException(name, "the gzipped file is damaged or cut short");
    }
  }
}
