package dev.cartouche.export.serve;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** This computer's addresses that a phone might reach, found without sending anything. */
public final class LanAddresses {
  /** The adapters of containers, virtual machines and VPNs. */
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "(?i)^(docker|br-|bridge|veth|virbr|vbox|vmnet|lxc|lxd|cni|tun|tap|utun|wg|zt|tailscale)|virtual|vmware|vpn");

  /** An address, and the name of the adapter that has it. */
  record Found(String adapter, InetAddress address) {}

  private LanAddresses() {}

  /** The likeliest first. Empty if there is no network. */
  public static List<String> find() {
    List<Found> all = new ArrayList<>();
    try {
      for (NetworkInterface adapter : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (adapter.isUp()) {
          String name = String.valueOf(adapter.getDisplayName());
          adapter.inetAddresses().forEach(address -> all.add(new Found(name, address)));
        }
      }
    } catch (SocketException none) {
      return List.of();
    }
    return ranked(all);
  }

  static List<String> ranked(List<Found> all) {
    return all.stream()
        .filter(
            found ->
                found.address() instanceof Inet4Address && !found.address().isLoopbackAddress())
        .sorted(
            Comparator.comparing((Found found) -> VIRTUAL.matcher(found.adapter()).find())
                .thenComparing(found -> !found.address().isSiteLocalAddress())
                .thenComparing(found -> found.address().isLinkLocalAddress()))
        .map(found -> found.address().getHostAddress())
        .distinct()
        .toList();
  }
}
