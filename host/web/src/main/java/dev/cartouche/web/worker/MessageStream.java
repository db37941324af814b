package dev.cartouche.web.worker;

import java.io.ByteArrayInputStream;

/** The latest message from the page, so that one reader and its buffer serve them all. */
final class MessageStream extends ByteArrayInputStream {
  MessageStream() {
    super(new byte[0]);
  }

  void refill(byte[] message) {
    buf = message;
    pos = 0;
    count = message.length;
  }
}
