package dev.cartouche.export.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.export.serve.LanAddresses.Found;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanAddressesTest {
  @Test
  void theHomeNetworkComesBeforeContainersAndTunnels() throws IOException {
    List<Found> found =
        List.of(
            found("lo", "127.0.0.1"),
            found("docker0", "172.17.0.1"),
            found("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
            found("eth0", "169.254.7.7"),
            found("eth1", "203.0.113.9"),
            found("wlan0", "fe80::1"),
            found("wlan0", "192.168.1.20"));

    assertThat(LanAddresses.ranked(found))
        .containsExactly("192.168.1.20", "203.0.113.9", "169.254.7.7", "172.17.0.1", "172.20.0.1");
  }

  private static Found found(String adapter, String literal) throws IOException {
    return new Found(adapter, InetAddress.getAllByName(literal)[0]);
  }
}
