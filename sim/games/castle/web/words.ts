import { HOW_TO_THROW_ON_A_SHEET } from "../../../web/page";
import type { Castle } from "./description";

const numbered = (word: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);

export function castleTileUses({ phase, asking, choices }: Castle): string[] {
  if (asking === "face") return numbered("Face", 6);
  if (asking === "die") return numbered("Die", 5);
  if (phase === "act" && !asking) return [...numbered("Die", 5), "Items"];
  const uses = numbered("Pick", choices.length);
  if (phase === "move") {
    [..."↑→↓←"].forEach((way, at) => (uses[6 + at] = `Look ${way}`));
  }
  return uses;
}

function priceOf({ picked, freeDice, health }: Castle): string {
  const price = health > 1 ? "one health" : "your last health";
  if (picked.length) return picked.length > freeDice ? `It costs ${price}.` : "It is free.";
  if (!freeDice) return `It costs ${price}.`;
  return `It is free for ${freeDice > 1 ? `up to ${freeDice} dice` : "one die"}.`;
}

export function castleTip(castle: Castle): string {
  const { phase, asking, picked, canStand, won } = castle;
  if (phase === "hero") return "The aim: enter every red room, then beat the boss.";
  if (phase === "move") return "Choose an outlined room. Head for the red ones.";
  if (phase === "share") return "Points fill an item’s bar. A full bar gives you that item.";
  if (phase === "over") return won ? "You win." : "The game is lost.";
  if (phase === "roll") return HOW_TO_THROW_ON_A_SHEET;
  if (asking) return "Answer with a button on the sheet, or type its number.";
  if (picked.length) return `Tap more dice, or reroll. ${priceOf(castle)}`;
  return canStand
    ? "Stand to take your points, or tap dice to try for more."
    : `Tap dice to reroll them. ${priceOf(castle)}`;
}
