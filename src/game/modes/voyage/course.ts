// What the screens between a voyage's battles share: the course so far, the reserve and the points, and a row of choices.
import { pick, createRandom } from '../../../core/random';
import { sentence, text } from '../../../core/text';
import type { Voyage } from '../../../core/voyage/voyage';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Badge, Feedback } from '../../shell/feedback';
import { Menu, type Entry } from '../../shell/menu';
import { takeExit } from '../../shell/menu-screen';
import { Screen, SKIES, type Outline, type Sky } from '../../shell/screen';
import { rankWords } from './ranks';

/** The reserve is shown as a warning from here down. */
const LOW_RESERVE = 3;

export const reserveBadge = (reserve: number): Badge => ({
  text: text.voyage.standing.reserve({ count: reserve, isSpent: reserve < 0 }),
  tone: reserve <= LOW_RESERVE ? 'warning' : 'good',
});

/** Each battle has a seed of its own, for its sky and for the fleet that is dealt. */
export const battleSeed = ({ log, legs }: Voyage): string => `${log.seed} ${legs.length}`;

export abstract class CourseScreen<Card extends Entry = Entry> extends Screen {
  override readonly isCareful = true;
  override readonly awaitsStart = true;
  readonly menu: Menu;

  constructor(
    readonly voyage: Voyage,
    private readonly back: () => { readonly label: string; readonly act: () => void },
    protected readonly feedback: Feedback,
  ) {
    super();
    this.menu = new Menu(() => this.cards, feedback, Infinity);
  }

  abstract get heading(): string;
  abstract get cards(): readonly Card[];

  get note(): string | null {
    return null;
  }

  override get sky(): Sky {
    return pick(SKIES, createRandom(battleSeed(this.voyage), 'sky'));
  }

  override get badges(): Badge[] {
    const { points, log } = this.voyage;
    const rank: Badge[] = log.rank > 1 ? [{ text: rankWords(log.rank).name, tone: 'plain' }] : [];
    return [
      reserveBadge(this.voyage.reserve),
      { text: text.voyage.standing.points({ count: points }), tone: 'focus' },
      ...rank,
    ];
  }

  outline(): Outline {
    const { heading, note, menu } = this;
    const items = this.voyage.legs.map(({ route, isWon, refit }) =>
      text.voyage.chart.leg({
        battle: route.battle + 1,
        rival: text.characters[route.rival],
        sea: text.seaNames[route.sea],
        isWon,
        refit: refit && text.voyage.refits[refit].name,
      }),
    );
    return {
      heading,
      notes: note ? [note] : [],
      menu,
      lists: items.length ? [{ kind: 'log', label: text.voyage.chart.course, items }] : [],
    };
  }

  prompts(): Prompt[] {
    const prompts = this.menu.prompts().filter(({ button }) => this.cards.length > 1 || button === 'confirm');
    return [...prompts, { button: 'back', label: this.back().label }];
  }

  override show(): void {
    this.feedback.say([sentence(this.heading), this.note].filter(Boolean).join(' '));
  }

  protected override press(button: Button): void {
    if (!takeExit(button, { back: this.back().act }, this.feedback)) this.menu.press(button);
  }
}
