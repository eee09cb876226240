// Map pool screen: every map with its check mark, and the current one's sea and special rules beside them.
// Takes the pool and the ways on; gives a menu that will not start with no map.

import { rulesAbout, rulesName } from '../../../core/rules/naming';
import { sentence, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { previewOf } from '../../menus/rules/preview';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Exits } from '../../shell/menu-screen';
import { estimate } from './game-setup';
import { SHORT_TURNS } from './maps';
import type { MapPool } from './pool';

export function mapPoolScreen(
  services: Needs<'settings' | 'feedback'>,
  people: number,
  pool: MapPool,
  exits: Exits & { readonly proceed: () => void },
): MenuScreen {
  const { feedback } = services;
  const entries = (): Entry[] => {
    const { chosen } = pool;
    return pool.all.map((map) => {
      const { sea } = map.rules;
      const { picture, terms } = previewOf(map.rules);
      return {
        id: map.id,
        label: rulesName(map.rules),
        isChecked: chosen.includes(map),
        detail: [
          text.rules.size({ width: sea.width, height: sea.height }),
          map.turns > SHORT_TURNS && text.mapPool.long,
          map.isOwn && text.mapPool.yours,
        ]
          .filter(Boolean)
          .join(' · '),
        about: `${rulesAbout(map.rules)} ${terms}`.trim(),
        picture,
        adjust: () => pool.toggle(map),
      };
    });
  };
  const count = () => text.mapPool.count({ chosen: pool.chosen.length, all: pool.all.length });
  const take = (maps: MapPool['all']) => () => {
    pool.choose(maps);
    feedback.cue('shuffle');
    feedback.say(sentence(count()));
  };
  const shortcuts = () =>
    [
      { button: 'rotate', label: text.mapPool.all, act: take(pool.all) },
      { button: 'next', label: text.mapPool.none, act: take([]) },
      {
        button: 'confirm',
        label: text.mapPool.start,
        act: () => (pool.chosen.length ? exits.proceed() : feedback.refuse(text.mapPool.empty)),
      },
    ] as const;
  const badges = () =>
    pool.chosen.length
      ? [{ text: count(), tone: 'plain' } as const, estimate(services, people, pool)]
      : [{ text: count(), tone: 'warning' } as const];
  return new MenuScreen(
    () => ({ name: 'MapPool', heading: text.mapPool.heading, entries, exits, shortcuts: shortcuts(), badges }),
    feedback,
  );
}
