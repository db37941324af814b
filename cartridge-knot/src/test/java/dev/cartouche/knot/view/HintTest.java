package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Console;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** A script waits for every background job, so only here can a player outrun the solver. */
class HintTest {
  private final Rig rig = new Rig();
  private final List<Callable<Object>> heldJobs = new ArrayList<>();

  @Test
  void aHintPressedWhileAnotherIsSoughtIsAnsweredForThePresentPosition() throws Exception {
    rig.start(console -> KnotGame.start(holdingJobs(console)));
    rig.tap("play");
    rig.tap("level-10");
    heldJobs.clear();
    rig.tap("hint");
    rig.tap("end-1-b");
    rig.tap("peg-0-0");
    rig.tap("hint");
    rig.tap("hint");
    assertThat(rig.region("hint").value()).isEmpty();
    assertThat(heldJobs).as("one search for each position").hasSize(2);

    for (Callable<Object> job : heldJobs) {
      job.call();
    }
    rig.pass(0.1);

    State now = Levels.get(10).start().apply(new Move(new End(1, Side.B), new Peg(0, 0))).state();
    assertThat(rig.region("hint").value()).isEqualTo(Names.of(Solver.hint(now).orElseThrow()));
  }

  private Console holdingJobs(Console console) {
    return (Console)
        Proxy.newProxyInstance(
            Console.class.getClassLoader(),
            new Class<?>[] {Console.class},
            (proxy, method, arguments) -> {
              if (!method.getName().equals("background")) {
                return method.invoke(console, arguments);
              }
              heldJobs.add(() -> method.invoke(console, arguments));
              return null;
            });
  }
}
