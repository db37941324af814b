/** The functions that `PageMain` exports. */
export interface Program {
  open(glue: object): void;
  frame(now: number): number;
  exchange(): void;
  play(id: string, level: string, seed: string): void;
  leave(): void;
  tell(message: string): void;
  drop(name: string, bytes: Uint8Array): void;
  pick(name: string, bytes: Uint8Array): void;
  resize(width: number, height: number): void;
  restore(): void;
  repaint(): void;
  fullScreen(full: boolean): void;
  focus(focused: boolean): void;
  finger(phase: "DOWN" | "MOVE" | "UP" | "CANCEL", id: number, x: number, y: number): void;
  mouseMove(x: number, y: number): void;
  mouseButton(button: number, down: boolean, x: number, y: number): void;
  mouseLeave(): void;
  wheel(x: number, y: number, notches: number): void;
  pinch(factor: number): void;
  key(
    down: boolean,
    name: string,
    position: string,
    shift: boolean,
    ctrl: boolean,
    alt: boolean,
    repeat: boolean,
  ): void;
  typed(text: string): void;
  padButton(pad: number, name: string, pull: number): void;
  padStick(pad: number, name: string, x: number, y: number): void;
  padGone(pad: number): void;
}
