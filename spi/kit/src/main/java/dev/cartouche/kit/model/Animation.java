package dev.cartouche.kit.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a {@link Model}'s actions. It has no clock: count seconds in {@code tick}, and ask for the
 * pose. Its time runs from its first keyframe.
 */
public final class Animation {
  private record Moment(double seconds, Pose pose) {}

  private final Model model;
  private final List<Channel> channels;
  private final double start;
  private final double length;

  /** Kept so that a figure that stands still is not bent and sent to the host again. */
  private @Nullable Moment latest;

  Animation(Model model, List<Channel> channels) {
    this.model = model;
    this.channels = channels;
    double first = channels.isEmpty() ? 0 : Double.MAX_VALUE;
    double last = -first;
    for (Channel channel : channels) {
      first = Math.min(first, channel.start());
      last = Math.max(last, channel.end());
    }
    start = first;
    length = last - first;
  }

  /** From its first keyframe to its last. */
  public double seconds() {
    return length;
  }

  /** The pose at a time, when it is played once and then holds still. */
  public Pose at(double seconds) {
    double time = Math.max(0, Math.min(length, finite(seconds)));
    Moment moment = latest;
    if (moment == null || moment.seconds() != time) {
      double[] stance = model.contents.tree().restStance();
      for (Channel channel : channels) {
        channel.apply(start + time, stance);
      }
      moment = new Moment(time, new Pose(model, stance));
      latest = moment;
    }
    return moment.pose();
  }

  /** The pose at a time, when it is played over and over. */
  public Pose loop(double seconds) {
    return at(length == 0 ? seconds : finite(seconds) - length * Math.floor(seconds / length));
  }

  private static double finite(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new IllegalArgumentException("A time must be a finite number, but is " + seconds);
    }
    return seconds;
  }
}
