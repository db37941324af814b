package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import java.lang.System.Logger.Level;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The link to a game that has no guest until its jar has been looked at, and the player has
 * answered any question about it. It is bound to one build, so the answer can start no other.
 */
final class PendingLink implements GameLink {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");

  /**
   * What was found out.
   *
   * @param question the access that the player must first allow, if any
   * @param onAllowed remembers a yes
   * @param start gives the game its guest, on the machine's thread
   */
  record Admission(Optional<Question> question, Runnable onAllowed, Supplier<GameLink> start) {}

  private final CompletableFuture<Admission> admission;
  private @Nullable GameLink link;
  private @Nullable Reply failure;
  private Optional<Question> question = Optional.empty();
  private boolean allowed;
  private boolean closed;

  /** Throws a {@link Refusal} if the game is admitted already, and cannot have a guest. */
  PendingLink(CompletableFuture<Admission> admission) {
    this.admission = admission;
    startIfAdmitted();
  }

  @Override
  public void send(Request request) {
    Objects.requireNonNull(link, "Nothing is sent before the first reply").send(request);
  }

  @Override
  public @Nullable Reply poll() {
    try {
      startIfAdmitted();
    } catch (Refusal refusal) {
      failure = new Reply.Failed(refusal.getMessage());
    }
    return link == null ? failure : link.poll();
  }

  @Override
  public void close() {
    closed = true;
    if (link != null) {
      link.close();
    }
  }

  @Override
  public Optional<Question> question() {
    return question;
  }

  @Override
  public void allow() {
    if (question.isPresent()) {
      question = Optional.empty();
      allowed = true;
      admission.join().onAllowed().run();
    }
  }

  @Override
  public boolean isDebugged() {
    return link != null && link.isDebugged();
  }

  @Override
  public void failedToStart(String cause, String notice) {
    if (link != null) {
      link.failedToStart(cause, notice);
    }
  }

  private void startIfAdmitted() {
    if (link != null || failure != null || closed || !admission.isDone()) {
      return;
    }
    try {
      Admission found = admission.join();
      question = allowed ? Optional.empty() : found.question();
      link = question.isEmpty() ? found.start().get() : null;
    } catch (CompletionException e) {
      LOG.log(Level.WARNING, "Could not prepare a game", e.getCause());
      failure =
          new Reply.Failed(
              e.getCause() instanceof Refusal refusal
                  ? refusal.getMessage()
                  : "its jar could not be checked; the log has the cause");
    }
  }
}
