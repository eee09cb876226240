// Game setup: a party's settings, row by row, with how long the match may take. They are remembered.
// Takes the number of people and the ways on; gives a menu.

import { estimateMinutes } from '../../../core/party/plan';
import { botChoices, inForce, LIVES, MINUTES, ROUNDS, type PartySettings } from '../../../core/party/settings';
import { LEVELS } from '../../../core/rules/commands';
import { PARTY_MODES } from '../../../core/rules/record';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { choices, type Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import type { Venue } from '../../shell/venue';
import type { MapPool } from './pool';
import { priceBadges } from './price';

/** The badge that Game setup and the map pool both wear. */
export function estimate({ settings }: Needs<'settings'>, people: number, pool: MapPool) {
  const turns = (pool.chosen.length ? pool.chosen : pool.all).map((map) => map.turns);
  const minutes = estimateMinutes(inForce(settings.current.party, people), people, turns);
  return { text: text.gameSetup.estimate({ minutes }), tone: 'good' } as const;
}

/** Where there are limits, a round always has a time limit. */
const isWithin = (limits: Venue['matchLimits'], { rounds, minutes }: PartySettings) =>
  !limits || (rounds <= limits.rounds && minutes > 0 && minutes <= limits.minutes);

export function gameSetupScreen(
  services: Needs<'settings' | 'feedback' | 'venue'>,
  people: number,
  pool: MapPool,
  exits: Exits & { readonly proceed: () => void },
): MenuScreen {
  const { settings, feedback, venue } = services;

  const entries = (): Entry[] => {
    const now = inForce(settings.current.party, people);
    const row = <Name extends keyof PartySettings>(
      id: Name,
      options: readonly PartySettings[Name][],
      word: (option: PartySettings[Name]) => string,
    ) => ({
      id,
      ...choices(
        options.filter((option) => isWithin(venue.matchLimits, { ...now, [id]: option })),
        now[id],
        word,
        (option) => void settings.update(({ party }) => ({ party: { ...party, [id]: option } })),
      ),
    });
    const isEndless = now.mode === 'most-kills';
    const { lives, time, mode, rounds, bots, skill, placement } = text.gameSetup;
    return [
      isEndless
        ? { id: 'lives', label: lives.label, value: lives.endless, about: lives.aboutEndless }
        : { ...lives, ...row('lives', LIVES, String) },
      {
        ...time,
        ...row(
          'minutes',
          MINUTES.filter((minutes) => minutes || !isEndless),
          (minutes) => (minutes ? time.value({ minutes }) : text.common.off),
        ),
      },
      { label: mode.label, about: mode.abouts[now.mode], ...row('mode', PARTY_MODES, (id) => mode.values[id]) },
      { ...rounds, ...row('rounds', ROUNDS, String) },
      { ...bots, ...row('bots', botChoices(people), String) },
      {
        ...skill,
        about: text.difficulty.levels[now.skill].about,
        ...row('skill', LEVELS, (level) => text.difficulty.levels[level].label),
      },
      { ...placement, ...row('placesOwn', [false, true], (isOwn) => placement.value({ isOwn })) },
    ];
  };
  const shortcuts = () => [{ button: 'confirm', label: text.gameSetup.next, act: exits.proceed }] as const;
  const badges = () => [estimate(services, people, pool), ...priceBadges(venue, people)];
  return new MenuScreen(
    () => ({ name: 'GameSetup', heading: text.gameSetup.heading, entries, exits, shortcuts: shortcuts(), badges }),
    feedback,
  );
}
