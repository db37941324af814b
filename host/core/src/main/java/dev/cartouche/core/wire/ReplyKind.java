package dev.cartouche.core.wire;

import java.util.List;

/** The packets that a guest sends: one for each {@link Reply}, and five that manage resources. */
enum ReplyKind {
  LOADING,
  DECODED,
  LOADED,
  STEPPED,
  WAITING,
  FAILED,
  PLAY,
  MUSIC,
  START_QUEUE,
  NEXT_PIECE,
  MUTE,
  VIBRATE,
  SAVED,
  SAVE_TOO_LARGE,
  STATUS,
  OPEN_SETTINGS,
  ASK_FOR_FILE,
  LEAVE,
  MESH,
  IMAGE,
  SOUND,
  FONT,
  FREE;

  static final List<ReplyKind> ALL = List.of(values());
}
