// Service record screen: one captain at a time: games and wins by opponent, accuracy, and missiles per win over time.
// Takes the captains' files; gives a table and a chart.

import { at, cycle, leaders, sum } from '../../core/lists';
import { LEVELS } from '../../core/rules/commands';
import { rulesName } from '../../core/rules/naming';
import { PRESETS } from '../../core/rules/presets';
import { dates, percent, sentence, shownName, text } from '../../core/text';
import type { CaptainFile } from '../career/captain-file';
import { captainId } from '../career/captains';
import { STEPS, type Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Feedback } from '../shell/feedback';
import { takeExit, type Exits } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';

export interface ServiceRow {
  readonly against: string;
  readonly games: number;
  readonly wins: number;
  readonly accuracy: string;
}

export interface WinChart {
  readonly title: string;
  /** Oldest first. */
  readonly wins: readonly { readonly day: string; readonly missiles: number }[];
}

const WINS_CHARTED = 40;

export class ServiceRecordScreen extends Screen {
  readonly name = 'ServiceRecord';
  file: CaptainFile;

  constructor(
    private readonly files: readonly CaptainFile[],
    firstName: string,
    private readonly exits: Exits,
    private readonly feedback: Feedback,
  ) {
    super();
    this.file = files.find(({ name }) => captainId(name) === captainId(firstName)) ?? at(files, 0);
  }

  get rows(): ServiceRow[] {
    const { tallies } = this.file;
    const row = (against: string, keys: readonly string[]): ServiceRow => {
      const total = (figure: 'games' | 'wins' | 'shots' | 'hits') =>
        sum(keys.map((key) => tallies[key]?.[figure] ?? 0));
      return {
        against,
        games: total('games'),
        wins: total('wins'),
        accuracy: total('shots') ? percent(total('hits') / total('shots')) : text.service.none,
      };
    };
    return [
      ...LEVELS.map((level) => row(text.difficulty.levels[level].label, [level])),
      row(text.service.people, ['people']),
      row(text.service.all, Object.keys(tallies)),
    ];
  }

  /** Missiles can be compared only under one rule set, so it is that with most wins. */
  get chart(): WinChart | null {
    const { wins } = this.file;
    const under = (win: (typeof wins)[number]) => wins.filter(({ preset }) => preset === win.preset);
    const typical = wins[leaders(wins, (win) => [under(win).length]).at(-1) ?? -1];
    if (!typical) return null;
    return {
      title: text.service.chart({ rules: rulesName(PRESETS[typical.preset]) }),
      wins: under(typical)
        .slice(-WINS_CHARTED)
        .map(({ date, missiles }) => ({ day: dates.day(date), missiles })),
    };
  }

  outline(): Outline {
    const { chart, rows, file } = this;
    const lists = [
      {
        label: shownName(file.name),
        items: rows.map(({ against, games, wins, accuracy }) => text.service.row({ against, games, wins, accuracy })),
      },
      ...(chart
        ? [{ label: chart.title, items: chart.wins.map(({ day, missiles }) => text.service.win({ day, missiles })) }]
        : []),
    ];
    return {
      heading: text.common.option({ label: text.service.heading, value: shownName(file.name) }),
      notes: chart ? [] : [text.service.noWins],
      lists,
    };
  }

  prompts(): Prompt[] {
    const turn: Prompt[] = this.files.length > 1 ? [{ button: 'right', label: text.service.otherCaptain }] : [];
    return [...turn, { button: 'back', label: text.common.back }];
  }

  protected override press(button: Button): void {
    const step = STEPS[button]?.x;
    if (takeExit(button === 'confirm' ? 'back' : button, this.exits, this.feedback) || !step) return;
    this.file = cycle(this.files, this.file, step);
    this.feedback.cue('move');
    this.feedback.say(sentence(shownName(this.file.name)));
  }
}
