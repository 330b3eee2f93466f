// What a sensible player does next, from any position at all.
import type { Random } from "../random";
import { Failure } from "./failure";
import type { Trial } from "./trial";
import { gameOfKind, SAMPLES } from "../games";

export const isOver = ({ state }: Trial): boolean =>
  (state.game as { phase: string } | null)?.phase === "over";

/** A line that brings the end of the saved game nearer. */
export function nextCarefulLine(trial: Trial, random: Random): string {
  const { board, state, ledger } = trial;
  if (!board.isPowered) return "power on";
  if (!board.isUp) return "wait 4000";
  if (!state.game) return `game ${SAMPLES.alone}`;
  if (!state.playing) return "press menu";
  const isFirstPlugged = board.table.panels[0].plugged;
  if (state.radio?.isHolding) return isFirstPlugged ? "p1 press status" : "p1 plug";
  if (!ledger.kind) throw new Failure("lost", "the game was never saved");
  return gameOfKind(ledger.kind).soak.nextCarefulLine(trial, random);
}
