// How a daily sea went: its verdict, its misses and hints, the streak, and a few lines to share that spoil nothing.
import { countOf, dailyRecord, QUARRY, type Mile } from '../../../core/daily/record';
import { replayView } from '../../../core/match/replay';
import { unwrap } from '../../../core/result';
import type { View } from '../../../core/rules/view';
import { dates, text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { seaPicture, type BoardPicture } from '../../shell/board-picture';
import { Menu, type Entry } from '../../shell/menu';
import { takeExit } from '../../shell/menu-screen';
import { Screen, type Outline, type Sky } from '../../shell/screen';
import type { Attempt } from './attempt';
import type { DailyDays } from './days';
import { Standing } from './standing';

const SIGNS: Readonly<Record<Mile, string>> = { sunk: '🚢', miss: '💦', hint: '💡' };

type ResultExits = Readonly<Record<'practise' | 'today' | 'calendar' | 'leave', () => void>>;

export class DailyResultScreen extends Screen {
  readonly name = 'Splash';
  override readonly isCareful = true;
  readonly menu: Menu;
  private readonly view: View;
  readonly trail: readonly Mile[];
  readonly isWon: boolean;
  /** The lines to share, where the browser has neither a share sheet nor a clipboard for them. */
  selectable: string | null = null;
  private readonly standing: Standing;

  constructor(
    private readonly attempt: Attempt,
    private readonly days: DailyDays,
    private readonly exits: ResultExits,
    private readonly services: Needs<'feedback' | 'scheduler' | 'platform' | 'site'>,
  ) {
    super();
    this.view = unwrap(replayView(dailyRecord(attempt.sea, attempt.day.moves), 'public'));
    this.trail = attempt.judgedTrail;
    this.isWon = attempt.day.result?.isWon ?? false;
    this.standing = new Standing(days, services);
    this.menu = new Menu(() => this.entries, services.feedback);
  }

  override get scene(): string {
    return 'DailyResult';
  }

  override get sky(): Sky {
    return this.isWon ? 'dawn' : 'rain';
  }

  get board(): BoardPicture {
    return { ...seaPicture(this.view, QUARRY, text.board.enemy), latest: [], isPuzzle: true };
  }

  get heading(): string {
    const { won, perfect, lost } = text.daily.result;
    if (!this.isWon) return this.attempt.isCleared ? text.daily.result.practised : lost;
    return this.trail.every((mile) => mile === 'sunk') ? perfect : won;
  }

  /** The date, the misses and hints, the streak, and the time to the next sea. */
  get lines(): string[] {
    const { sea, countsForStreak } = this.attempt;
    const date = [dates.long(sea.date), ...(countsForStreak ? [] : [text.daily.battle.pastDay])].join(' · ');
    return [date, this.tally, this.standing.streaks, this.standing.nextSea];
  }

  outline(): Outline {
    const { heading, lines, menu, board, selectable } = this;
    return { heading, notes: lines, menu, boards: [board], ...(selectable && { selectable }) };
  }

  prompts(): Prompt[] {
    return [
      ...this.menu.prompts(),
      { button: 'back', label: this.selectable ? text.common.back : text.daily.result.leave },
    ];
  }

  override show(): void {
    this.standing.run();
  }

  override hide(): void {
    this.selectable = null;
    this.standing.stop();
  }

  protected override press(button: Button): void {
    const back = this.selectable ? () => (this.selectable = null) : this.exits.leave;
    if (!takeExit(button, { back }, this.services.feedback)) this.menu.press(button);
  }

  private get tally(): string {
    return text.daily.result.tally({ misses: countOf(this.trail, 'miss'), hints: countOf(this.trail, 'hint') });
  }

  private get entries(): Entry[] {
    const { attempt, days, exits } = this;
    return [
      ...(attempt.isCleared ? [] : [{ id: 'practise', label: text.daily.result.practise, choose: exits.practise }]),
      { id: 'share', label: text.daily.result.share, choose: () => void this.share() },
      ...(days.all[days.today]?.result ? [] : [{ id: 'today', label: text.daily.result.today, choose: exits.today }]),
      { id: 'calendar', label: text.daily.calendar.label, choose: exits.calendar },
    ];
  }

  private async share(): Promise<void> {
    const { platform, site, feedback } = this.services;
    const { sea, countsForStreak } = this.attempt;
    const { current } = this.days.streaks;
    const lines = [
      text.daily.shared.title({ date: sea.date }),
      this.trail.map((mile) => SIGNS[mile]).join(''),
      text.daily.shared.outcome({ isWon: this.isWon, tally: this.tally }),
      ...(countsForStreak && this.isWon && current > 1 ? [text.daily.streak({ days: current })] : []),
      `${site.pageAddress}?daily`,
    ].join('\n');
    if (await platform.share(lines)) return;
    if (await platform.copyText(lines)) return feedback.notify(text.daily.result.copied);
    this.selectable = lines;
    feedback.notify(text.daily.result.selectable);
  }
}
