import type { Timer } from "../../../hal/clock";
import type { Hal } from "../../../hal/hal";
import type { Cue } from "../../phrases/phrase";

const enum Beat {
  UnitMs = 50,
}

/** For each Cue, hexadecimal digits from the right: beats on, beats off, beats on, and so on. */
const PATTERNS = [0, 0x2, 0x232, 0xa, 0x2121212, 0x83838];

export interface Vibration {
  /** In place of any cue that is still running at that seat. */
  play(seat: number, cue: Cue): void;
  /** Until this is called, a cue that is running is not begun again: that would garble its rhythm. */
  endAnnouncement(): void;
}

export function createVibration(hal: Hal): Vibration {
  const motors = hal.motors;
  const clock = hal.clock;
  const timers: Timer[] = [0, 0, 0, 0];
  /** Each seat's last in this announcement. */
  let cues: Cue[] = [];

  function beat(seat: number, pattern: number, isOn: boolean): void {
    timers[seat] =
      pattern &&
      clock.after(() => turnOver(seat, pattern >> 4, !isOn), (pattern & 15) * Beat.UnitMs);
  }

  function turnOver(seat: number, pattern: number, isOn: boolean): void {
    if (isOn) motors.start(seat);
    else motors.stop(seat);
    beat(seat, pattern, isOn);
  }

  return {
    play(seat, cue) {
      if (cues[seat] === cue && timers[seat]) return;
      motors.start(seat);
      cues[seat] = cue;
      if (timers[seat]) clock.cancel(timers[seat]);
      beat(seat, PATTERNS[cue], true);
    },
    endAnnouncement() {
      cues = [];
    },
  };
}
