// What the coach says of a player's shots, and the Admiral of their habits.

import { counted, listed } from './grammar';

/** On a vast sea every chance is small, so small ones keep a decimal or two. */
const percent = (share: number) => `${share < 0.0095 ? Number((share * 100).toFixed(2)) : Math.round(share * 100)}%`;

export const coach = {
  heading: 'Coach',
  about: (name: string) => `Coach: ${name}`,
  heat: 'Chances',
  percent,
  grades: { best: 'Best', good: 'Good', fair: 'Fair', poor: 'Poor' },
  rating: (grade: string, cell: string, chance: number, best: string | null, bestChance: number) =>
    `${grade}: ${cell} next, at ${percent(chance)}.${best ? ` ${best} offers ${percent(bestChance)}.` : ''}`,
  salvo: (grades: readonly string[], hits: number, bestHits: number) =>
    `Next salvo: ${grades.join(', ')}. It is worth ${hits.toFixed(1)} hits of a possible ${bestHits.toFixed(1)}.`,
  skill: (share: number) => `Skill: took ${percent(share)} of the best chances.`,
  luck: (hits: number) =>
    Math.abs(hits) < 0.5
      ? 'Luck: as many hits as deserved.'
      : `Luck: ${Math.abs(hits).toFixed(1)} hits ${hits > 0 ? 'more' : 'fewer'} than deserved.`,
  admiral: (shots: number) => `The Admiral would have needed about ${counted(Math.round(shots), 'shot')}.`,
  fired: (missiles: number, hasSunkAll: boolean) =>
    `${counted(missiles, 'missile')} fired${hasSunkAll ? '' : ', and the fleet not sunk'}.`,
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
