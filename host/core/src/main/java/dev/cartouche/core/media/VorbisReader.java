package dev.cartouche.core.media;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;

/** Reads Ogg Vorbis through JOrbis, to the exact length recorded, so that loops stay gapless. */
final class VorbisReader {
  private static final int HEADER_PACKETS = 3;
  private static final String DAMAGED = "its Ogg Vorbis data is damaged";

  private final SyncState pages = new SyncState();
  private final StreamState packets = new StreamState();
  private final Page page = new Page();
  private final Packet packet = new Packet();
  private boolean lastPage;

  private VorbisReader(byte[] file) {
    pages.init();
    int at = pages.buffer(file.length);
    System.arraycopy(file, 0, pages.data, at, file.length);
    pages.wrote(file.length);
  }

  static Pcm read(byte[] file) throws IOException {
    try {
      return new VorbisReader(file).decode();
    } catch (RuntimeException | OutOfMemoryError e) {
      // JOrbis trusts the indexes and table sizes that it reads.
      throw new IOException(DAMAGED, e);
    }
  }

  private Pcm decode() throws IOException {
    Info info = readHeaders();
    Pcm pcm = new Pcm(info.rate, info.channels);
    DspState decoder = new DspState();
    decoder.synthesis_init(info);
    Block block = new Block(decoder);
    float[][][] planes = new float[1][][];
    int[] starts = new int[info.channels];
    while (nextPacket()) {
      if (block.synthesis(packet) == 0) {
        decoder.synthesis_blockin(block);
      }
      int frames = decoder.synthesis_pcmout(planes, starts);
      for (int frame = 0; frame < frames; frame++) {
        for (int channel = 0; channel < info.channels; channel++) {
          pcm.add(planes[0][channel][starts[channel] + frame]);
        }
      }
      decoder.synthesis_read(frames);
    }
    pcm.endAt(page.granulepos());
    if (pages.pageout(page) > 0) {
      throw new IOException("it holds several Ogg streams, not one");
    }
    return pcm;
  }

  private Info readHeaders() throws IOException {
    Info info = new Info();
    Comment comment = new Comment();
    info.init();
    comment.init();
    for (int i = 0; i < HEADER_PACKETS; i++) {
      if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
        throw new IOException(i == 0 ? "it is an Ogg file, but not Vorbis" : DAMAGED);
      }
    }
    return info;
  }

  /** Moves to the next packet, or returns false at the end of the stream. */
  private boolean nextPacket() throws IOException {
    int result = packets.packetout(packet);
    while (result == 0 && !lastPage) {
      nextPage();
      result = packets.packetout(packet);
    }
    if (result < 0) {
      throw new IOException(DAMAGED);
    }
    return result > 0;
  }

  private void nextPage() throws IOException {
    boolean first = page.header_base == null;
    int result = pages.pageout(page);
    if (result <= 0) {
      throw new IOException(result == 0 ? "it is cut short" : DAMAGED);
    }
    if (first) {
      packets.init(page.serialno());
    }
    if (packets.pagein(page) < 0) {
      throw new IOException("it holds several Ogg streams, not one");
    }
    lastPage = page.eos() != 0;
  }
}
