// What the coach says of a player's shots, and the Admiral of their habits.

import { counted, listed } from './grammar';

/** In whole percent. Rounding never makes 0 or 100 of what is not. */
function figure(share: number): string {
  if (share > 0 && share < 0.005) return '<1';
  return String(Math.min(Math.round(share * 100), share < 1 - 1e-9 ? 99 : 100));
}

/** On a vast sea every chance is small, so small ones keep a decimal or two. */
function percent(share: number): string {
  if (share > 0 && share < 0.00005) return '<0.01%';
  return `${share < 0.0095 ? Number((share * 100).toFixed(2)) : figure(share)}%`;
}

const hitsBeyond = (hits: number) =>
  Math.abs(hits) < 0.5 ? 'as many hits as' : `${Math.abs(hits).toFixed(1)} hits ${hits > 0 ? 'more' : 'fewer'} than`;

export const coach = {
  heading: 'Coach',
  about: (name: string) => `Coach: ${name}`,
  heat: 'Chances',
  percent,
  figure,
  roughly: (share: number) => `${figure(share)}%`,
  grades: { best: 'Best', good: 'Good', fair: 'Fair', poor: 'Poor' },
  rating: (grade: string, cell: string, chance: number, best: string | null, bestChance: number) =>
    `${grade}: ${cell} next, at ${percent(chance)}.${best ? ` ${best} offers ${percent(bestChance)}.` : ''}`,
  salvo: (grades: readonly string[], hits: number, bestHits: number) =>
    `Next salvo: ${grades.join(', ')}. It is worth ${hits.toFixed(1)} hits of a possible ${bestHits.toFixed(1)}.`,
  skill: (share: number) => `Skill: took ${percent(share)} of the best chances.`,
  luck: (hits: number) => `Luck: ${hitsBeyond(hits)} deserved.`,
  memory: (fleets: number, name: string) => `The Admiral remembered ${counted(fleets, 'fleet')} of ${name}'s.`,
  unknownMemory: (name: string) => `The Admiral may have remembered fleets of ${name}'s: the record does not say.`,
  beyondChance: (hits: number) => `Memory and luck: ${hitsBeyond(hits)} the chances gave.`,
  fromMemory: (cells: readonly string[], isKnown: boolean) =>
    `Not rated: ${listed(cells)} next, ${isKnown ? '' : 'perhaps '}aimed from memory.`,
  notRated: 'Its shots are not rated',
  admiralAfresh: (shots: number) =>
    `With no memory, the Admiral would have needed about ${counted(Math.round(shots), 'shot')}.`,
  admiral: (shots: number) => `The Admiral would have needed about ${counted(Math.round(shots), 'shot')}.`,
  fired: (missiles: number, hasSunkAll: boolean) =>
    `${counted(missiles, 'missile')} fired${hasSunkAll ? '' : ', and the fleet not sunk'}.`,
  firedAndKilled: (missiles: number, kills: number) =>
    `${counted(missiles, 'missile')} fired, for ${counted(kills, 'kill')}.`,
  costly: (number: number, cell: string, chance: number) => `Shot ${number}: ${cell}, ${percent(chance)}`,
  better: (cell: string, chance: number) => `${cell} offered ${percent(chance)}`,
  noShots: 'This captain fired no shots to rate.',
  flawless: 'No costly shots',
  show: 'Show',
  tooLarge: 'This sea is too large for a summary. Each shot is still rated as you step through.',
  hint: 'Hint',
  hintQuestion: 'Show the chances?',
  hintConsequence: 'Each square shows its chance of holding a ship. This game will not score.',
  hintGiven: (cell: string, chance: number) => `The best square is ${cell}, at ${percent(chance)}.`,
};

export const habits = {
  inShort: 'The Admiral remembers your fleets',
  learns: 'It remembers your past fleets, and learns where you hide.',
  remembers: (name: string, fleets: number) => `It knows ${counted(fleets, 'fleet')} of ${name}'s.`,
  forget: {
    label: 'Make it forget',
    about: (name: string) =>
      `The Admiral forgets where ${name} has hidden ships. Other captains are kept apart, by name.`,
  },
  forgetQuestion: (name: string) => `Forget ${name}'s fleets?`,
  forgetConsequence: 'The Admiral starts afresh. The service record stays.',
  forgotten: 'The Admiral has forgotten.',
  captain: { label: 'Captain', about: 'The Admiral and the service record know you by this name.' },
  noticed: (observations: readonly string[]) => `The Admiral has noticed: ${listed(observations)}.`,
  remembered: (fleets: number, hasSeenThis: boolean, isSecondSentence: boolean) => {
    const what = hasSeenThis ? 'this very layout' : `${counted(fleets, 'earlier fleet')} of yours`;
    return `${isSecondSentence ? 'It' : 'The Admiral'} remembered ${what}.`;
  },
  nothingNoticed: 'The Admiral has noticed no habit of yours yet.',
  observations: {
    'same-layout': 'you reuse a layout',
    'along-edge': 'your ships lie along the edge',
    'touches-edge': 'your ships like to touch the edge',
    'avoids-edge': 'you keep off the edge',
    'never-touch': 'your ships never touch',
    clustered: 'your ships huddle together',
    'mostly-across': 'your ships mostly lie across',
    'mostly-upright': 'your ships mostly stand upright',
    'favourite-squares': 'you have favourite squares',
  },
};
