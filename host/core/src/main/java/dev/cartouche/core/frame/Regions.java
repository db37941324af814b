package dev.cartouche.core.frame;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.Optional;

/** The regions of one frame, bottom to top. */
public record Regions(List<Region> all) {
  public static final Regions NONE = new Regions(List.of());

  public Regions {
    all = List.copyOf(all);
  }

  /** A region of a role that is known only by its name. */
  public static Region withRole(String role, String id, String label, Rect bounds) {
    return switch (role) {
      case "button" -> Region.button(id, label, bounds);
      case "label" -> Region.label(id, label, bounds);
      case "piece" -> Region.piece(id, label, bounds);
      case "dialog" -> Region.dialog(id, label, bounds);
      default -> throw new IllegalArgumentException("A region has an unknown role");
    };
  }

  public Optional<Region> named(String id) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).id().equals(id)) {
        return Optional.of(all.get(i));
      }
    }
    return Optional.empty();
  }

  /** The topmost dialog that puts this region out of reach. */
  public Optional<Region> dialogOver(Region region) {
    for (int i = all.size() - 1; i >= 0 && !all.get(i).equals(region); i--) {
      if (isDialog(all.get(i))) {
        return Optional.of(all.get(i));
      }
    }
    return Optional.empty();
  }

  /** The topmost dialog and what is on it, or all of them if there is no dialog. */
  public List<Region> inFront() {
    int from = all.size() - 1;
    while (from > 0 && !isDialog(all.get(from))) {
      from--;
    }
    return all.subList(Math.max(from, 0), all.size());
  }

  /** What a pointer at this place is on. */
  public Optional<Region> at(double x, double y) {
    for (int i = all.size() - 1; i >= 0; i--) {
      Region region = all.get(i);
      if (!region.role().equals("label") && region.bounds().contains(x, y)) {
        return Optional.of(region);
      }
      if (isDialog(region)) {
        break;
      }
    }
    return Optional.empty();
  }

  private static boolean isDialog(Region region) {
    return region.role().equals("dialog");
  }
}
