package dev.cartouche.knot.view;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps two ropes from passing through each other. Whichever is on top stays there for as long as
 * they touch, so a rope pulled from the bottom of the pile lifts those that lie across it.
 */
final class Overlap {
  private static final double CLEARANCE = 1.96 * Cord.RADIUS;

  /** Crossings nearer together than this bear on one another. */
  private static final double NEIGHBORHOOD = 0.9;

  /** A node of the second rope, a place on the first, and the height needed between them. */
  private record Contact(int node, double place, double gap) {}

  final Cord first;
  final Cord second;
  private final List<Contact> contacts = new ArrayList<>();
  private boolean secondOnTop;
  private boolean forced;

  Overlap(Cord first, Cord second) {
    this.first = first;
    this.second = second;
  }

  /** Finds where the ropes meet, seen from above. Call it after their rings have moved. */
  void survey(boolean secondMovedLast) {
    if (contacts.isEmpty()) {
      secondOnTop = secondMovedLast;
    }
    contacts.clear();
    boolean firstPinned = false;
    boolean secondPinned = false;
    for (int node = 0; node <= Cord.LAST; node++) {
      double x = second.x(node);
      double z = second.z(node);
      double place = first.nearest(x, z);
      // The true crossing can fall between two nodes.
      double apart = Math.max(0, first.distance(place, x, z) - 0.3 * second.spacing());
      if (apart < CLEARANCE) {
        // Sloping ropes need more height between them to be as far apart.
        double slope = Math.min(0.65, Math.max(second.slope(node), first.slope((int) place)));
        double gap = Math.sqrt((CLEARANCE * CLEARANCE - apart * apart) * (1 + slope * slope));
        contacts.add(new Contact(node, place, gap));
        firstPinned |= first.pinnedAt(place);
        secondPinned |= second.pinnedAt(node);
      }
    }
    forced = firstPinned != secondPinned;
    if (forced) {
      secondOnTop = firstPinned;
    } else if (firstPinned) {
      // Ropes along one line each cover a peg of the other, and must change over between them.
      contacts.removeIf(c -> secondOnTop ? second.pinnedAt(c.node()) : first.pinnedAt(c.place()));
    }
  }

  boolean touching() {
    return !contacts.isEmpty();
  }

  /** Whether a peg decides which rope is on top. */
  boolean forced() {
    return forced;
  }

  Cord upper() {
    return secondOnTop ? second : first;
  }

  Cord lower() {
    return secondOnTop ? first : second;
  }

  void swap() {
    secondOnTop = !secondOnTop;
  }

  /** Both overlaps must be {@link #touching}. */
  boolean near(Overlap other) {
    int middle = contacts.get(contacts.size() / 2).node();
    int theirs = other.contacts.get(other.contacts.size() / 2).node();
    return second.distance(middle, other.second.x(theirs), other.second.z(theirs)) < NEIGHBORHOOD;
  }

  /** Pushes the upper rope up and the lower one down, wherever they are too close. */
  void separate() {
    for (Contact contact : contacts) {
      double depth = depth(contact);
      if (depth > 0) {
        int left = Math.min(Cord.LAST - 1, (int) contact.place());
        double share = contact.place() - left;
        double own = give(second, contact.node(), secondOnTop);
        double onLeft = (1 - share) * give(first, left, !secondOnTop);
        double onRight = share * give(first, left + 1, !secondOnTop);
        double total = Math.max(0.5, own + onLeft * (1 - share) + onRight * share);
        double push = (secondOnTop ? depth : -depth) / total;
        second.height[contact.node()] += push * own;
        first.height[left] -= push * onLeft;
        first.height[left + 1] -= push * onRight;
      }
    }
  }

  private double depth(Contact contact) {
    int left = Math.min(Cord.LAST - 1, (int) contact.place());
    double share = contact.place() - left;
    double above =
        second.height[contact.node()]
            - (first.height[left] * (1 - share) + first.height[left + 1] * share);
    return contact.gap() - (secondOnTop ? above : -above);
  }

  /** How readily a node moves: not at all at a ring, or downwards when it already rests. */
  private static double give(Cord cord, int node, boolean upwards) {
    if (node == 0 || node == Cord.LAST) {
      return 0;
    }
    return upwards ? 1 : cord.height[node] > cord.floor[node] ? 0.6 : 0;
  }
}
