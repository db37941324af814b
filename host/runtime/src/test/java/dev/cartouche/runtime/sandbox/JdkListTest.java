package dev.cartouche.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.Guest;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What must hold of the list as a whole, on the JDK that runs the tests. */
class JdkListTest {
  private static final JdkList LIST = JdkList.SHIPPED;
  private static final Pattern OUTSIDE =
      Pattern.compile(
          "java/(io/(File|Object|Random|Console)|nio/(file|channels)|net/|security/|lang/(Process|Module|ClassLoader|invoke/|foreign/|reflect/(?!Array))|util/(ServiceLoader|ResourceBundle|jar/|zip/ZipFile))|javax/|sun/|jdk/");

  @Test
  void nothingListedIsOrTakesOrGivesAWayOut() {
    List<String> all = new ArrayList<>(LIST.members().keySet());
    LIST.members().values().forEach(all::addAll);

    assertThat(all).hasSizeGreaterThan(4000).noneMatch(OUTSIDE.asPredicate());
  }

  @Test
  void allThatAnExtendableClassPassesOnIsListed() {
    var unlisted = LIST.extendable().stream().flatMap(type -> LIST.unlistedIn(type).stream());

    // Object's finalizer does nothing.
    assertThat(unlisted).containsOnly("finalize()V");
  }

  /** A cartridge may call any of the SPI, so the SPI must itself stay inside the sandbox. */
  @Test
  void theSpiUsesOnlyWhatIsListed() throws IOException {
    List<String> used = new ArrayList<>();
    var spi = ModuleFinder.of(Guest.locationOf(Cartridge.class)).findAll().iterator().next();
    try (ModuleReader files = spi.open()) {
      for (String path : files.list().filter(name -> name.matches("dev/.*\\.class")).toList()) {
        var type =
            new CartridgeClass(files.open(path).orElseThrow().readAllBytes(), false, new Budget());
        References references = new References(new Unlisted(used));
        references.inHeader(type.node);
        type.node.methods.forEach(references::inMethod);
      }
    }

    assertThat(used).isEmpty();
  }

  private record Unlisted(List<String> found) implements References.Listener {
    @Override
    public void mentions(String type) {
      if (OUTSIDE.matcher(type).find()) {
        found.add(type);
      }
    }

    @Override
    public void holds(String type) {}

    @Override
    public void extendsType(String type) {}

    @Override
    public void uses(MemberRef member) {
      var ancestry =
          new Resolver(PlatformClass::find, new Budget()).ancestry(member.owner(), false);
      if (!PlatformClass.isSpi(member.owner())
          && ancestry.stream().noneMatch(type -> LIST.has(type.name(), member.key()))) {
        found.add(member.in(member.owner()));
      }
    }

    @Override
    public void breaks(String deed, Reach reach) {
      found.add(deed);
    }
  }
}
