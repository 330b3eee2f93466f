// What a sensible player does next, from any position at all.
import type { Random } from "../random";
import type { Trial } from "./trial";
import { gameOf, SAMPLES } from "../games";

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
  const { kind, soak } = gameOf(state.game);
  // A new game may still be on its way to the journal.
  return kind === ledger.kind ? soak.nextCarefulLine(trial, random) : "wait 1000";
}
