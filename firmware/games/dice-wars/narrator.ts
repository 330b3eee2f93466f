import { Verbosity } from "../../contract";
import { countBits, hasBit } from "../../core/board";
import { Verdict } from "../../core/dice-wars/referee";
import { seatsInPlay, seatsOut } from "../../core/dice-wars/rules";
import { HouseRule, Mode, Phase } from "../../core/dice-wars/state";
import { boardOf, partnerOf, shareOf } from "../../core/dice-wars/tiles";
import { Progress } from "../../core/progress";
import { Cue } from "../../phrases/phrase";
import { TablePhrase } from "../../phrases/table";
import { CoachPhrase } from "./coach-phrases";
import { EveningPhrase } from "./evening-phrases";
import { GameMenuPhrase, GamePhrase, Stride } from "./phrases";
import type { Play } from "./play";
import { Company } from "./setup";

/** Puts what has happened in play into words and cues. The result has a file of its own. */
export interface Narrator {
  /** `company` holds Company flags. */
  gameKind(company: number): void;
  /** Who is to roll, or the standing total. */
  turn(): void;
  /** What is wrong, or else how much is left. Nothing if there is neither. It takes steps. */
  tiles(verdict: number): void;
  /** Names each of these wrong tiles, given for each side, with its fix, a board to a step. */
  fixes(wrong: number[]): void;
  noMove(roller: number, total: number): void;
  /** As much of `moved` as can be told before the move is recorded. */
  accepted(): void;
  /** The move in `game.lastMove`. */
  moved(): void;
  /** What that move led to: any dead end, and the next turn. */
  sequel(): void;
  missingBoards(): void;
}

/** In a family that is indexed by seat, or Stride.Nobody, and then by a tile or a total. */
export const forSeat = (family: number, seat: number, value: number): number =>
  family + Stride.Seat * seat + value;

export const modePhrase = (mode: Mode, players: number): number =>
  GameMenuPhrase.Mode + (mode === Mode.Teams ? 4 : players - 1);

export function createNarrator(play: Play): Narrator {
  const game = play.game;
  const referee = play.referee;
  const voice = play.host.voice;
  const settings = play.host.settings;

  /** A lone player needs no name. */
  const named = (seat: number): number => (game.seats > 1 ? seat : Stride.Nobody);

  function turn(): void {
    const seat = game.seat;
    const isBrief = settings.verbosity === Verbosity.Brief;
    if (game.phase === Phase.Flip) {
      const row = isBrief ? Stride.Nobody : named(seat);
      voice.tell(seat, forSeat(GamePhrase.Rolled, row, game.total));
      if (settings.verbosity === Verbosity.Full && !hasBit(play.computers, seat))
        voice.say(GamePhrase.FlipTo + game.total);
    } else if (game.finalTurns) voice.tell(seat, GamePhrase.LastRoll + seat);
    else if (isBrief && game.seats > 1) voice.tell(seat, GamePhrase.BriefTurn + seat);
    else if (hasBit(play.computers, seat)) voice.say(CoachPhrase.IsRolling + seat);
    else voice.tell(seat, GamePhrase.ToRoll + named(seat));
  }

  function fix(seat: number, board: number, forOne: number, forSeveral: number): void {
    if (!(board & (board - 1))) {
      return voice.tell(seat, forSeat(forOne, named(seat), play.moves.sum(board)));
    }
    voice.tell(seat, forSeveral + named(seat));
    voice.sayTiles(board);
  }

  function fixBoard(seat: number, board: number): void {
    const down = board & boardOf(referee.sensed, seat);
    if (down) fix(seat, down, GamePhrase.Raise, GamePhrase.RaiseThese);
    if (board ^ down) fix(seat, board ^ down, GamePhrase.Flip, GamePhrase.FlipThese);
  }

  function fixLater(seat: number, board: number): void {
    if (board) play.host.steps.next(() => fixBoard(seat, board));
  }

  function fixes(wrong: number[]): void {
    for (let seat = 0; seat < game.seats; seat++) fixLater(seat, boardOf(wrong, seat));
  }

  function mendThenFix(): void {
    if (referee.mend() === Progress.Done) fixes(referee.wrong);
    else play.host.steps.next(mendThenFix);
  }

  function sayFault(isBadSet: number): void {
    if (!isBadSet) voice.say(GamePhrase.WrongTile);
    else voice.say(referee.left < 0 ? GamePhrase.TooMuch : GamePhrase.CannotMake + game.total);
  }

  function tiles(verdict: number): void {
    if (!(verdict & Verdict.Wrong)) {
      if (referee.pending) voice.tell(game.seat, GamePhrase.ToGo + referee.left);
      return;
    }
    if (settings.verbosity !== Verbosity.Brief) sayFault(verdict & Verdict.BadSet);
    if (verdict & Verdict.BadSet) play.host.steps.next(mendThenFix);
    else fixes(referee.wrong);
  }

  function noMove(roller: number, total: number): void {
    // Late in a game most rolls are skipped, so that case is one short clip.
    if (game.seats > 1 && game.phase === Phase.Roll && !game.finalTurns)
      return voice.tell(game.seat, forSeat(EveningPhrase.Skipped, game.seat, total));
    voice.vibrate(roller, Cue.Tick);
    voice.say(forSeat(GamePhrase.NoMove, Stride.Nobody, total));
    if (game.phase === Phase.Roll) turn();
  }

  function tilesMoved(seat: number): void {
    const board = shareOf(game.lastMove, seat);
    if (!board) return;
    voice.say(GamePhrase.Flipped + seat);
    voice.sayTiles(board);
  }

  function deadEnd(seat: number): void {
    const out = seatsOut(game, seat);
    if (out && game.mode === Mode.Teams && !(game.houseRules & HouseRule.LoneOneEnds)) {
      return voice.say(GamePhrase.TeamOut + (seat & 1));
    }
    for (let each = seat & 1; each < 4; each += 2) {
      if (hasBit(out, each)) voice.say(GamePhrase.Out + each);
    }
  }

  function accepted(): void {
    voice.vibrate(game.seat, Cue.Accepted);
    if (play.isMoveTold || settings.verbosity !== Verbosity.Normal) return;
    voice.say(GamePhrase.Done);
    play.isMoveTold = true;
  }

  function moved(): void {
    voice.vibrate(game.lastSeat, Cue.Accepted);
    const seat = game.lastSeat;
    const verbosity = settings.verbosity;
    if (play.isMoveTold) play.isMoveTold = false;
    else if (verbosity === Verbosity.Full && game.lastMove) {
      tilesMoved(seat);
      tilesMoved(partnerOf(seat));
    } else if (verbosity !== Verbosity.Brief) voice.say(GamePhrase.Done);
  }

  function sequel(): void {
    if (game.seats === 1) {
      // Without a cue, which would cut off the one for the move.
      if (game.phase === Phase.Roll) voice.say(GamePhrase.RollAgain);
      return;
    }
    if (game.finalTurns || game.phase === Phase.Over) deadEnd(game.lastSeat);
    else voice.restIsPictured();
    if (game.phase === Phase.Roll) turn();
  }

  function gameKind(company: number): void {
    voice.say(modePhrase(game.mode, countBits(seatsInPlay(game))));
    if (game.mode === Mode.Teams) voice.say(GamePhrase.TeamsAre);
    if (game.houseRules & HouseRule.KeepRolling) voice.say(GameMenuPhrase.KeepRolling + 1);
    if (game.houseRules & HouseRule.LoneOneEnds) voice.say(GameMenuPhrase.LoneOneEnds + 1);
    if (game.houseRules & HouseRule.Rotate) voice.say(EveningPhrase.RotateOption + 1);
    if (game.houseRules & HouseRule.Quick) voice.say(EveningPhrase.QuickOption + 1);
    if (company & Company.HintsOff) voice.say(CoachPhrase.HintsOption + 1);
    if (!play.computers) return;
    for (let seat = 0; seat < game.seats; seat++) {
      if (hasBit(play.computers, seat)) voice.say(CoachPhrase.IsComputer + seat);
    }
    if (company & Company.Easy) voice.say(CoachPhrase.ComputersOption + 1);
    const hasMixedTeam = (play.computers ^ (play.computers >> 2)) & 3;
    if (game.mode === Mode.Teams && hasMixedTeam) voice.say(CoachPhrase.HowToHandOver);
  }

  function missingBoards(): void {
    for (let seat = 0; seat < game.seats; seat++) {
      if (hasBit(play.missing, seat)) voice.say(TablePhrase.Unplugged + seat);
    }
    voice.say(GamePhrase.Waiting);
    if (play.missing !== play.people) voice.say(EveningPhrase.TakeOverOffer);
  }

  return { tiles, turn, accepted, moved, sequel, noMove, fixes, gameKind, missingBoards };
}
