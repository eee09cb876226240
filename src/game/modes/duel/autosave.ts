// Autosave: keeps one running duel's save up to date after every move, and ends it with the game.
// Takes the game's session; gives the outcome once it is over.

import { at } from '../../../core/lists';
import type { LocalSession } from '../../../core/match/local-session';
import type { Result } from '../../../core/result';
import type { Seat } from '../../../core/rules/commands';
import { awaitsFleet, type View } from '../../../core/rules/view';
import type { Stop } from '../../../core/signal';
import type { Drafts } from '../../career/drafts';
import { logGame, peopleOf, type LogbookNeeds } from '../../career/logbook';
import type { SaveNote } from '../../career/save-format';
import { SaveWriter } from '../../career/save-writer';
import type { Bookmark } from '../../career/saves';
import type { Standing } from '../../career/scores';
import type { Needs } from '../../career/services';

/** The captain whom the game is waiting for, be it to place or to fire. */
export function seatToMove({ phase, turn, captains }: View): Seat {
  return phase === 'placing' ? captains.findIndex(awaitsFleet) : turn;
}

export class Autosave {
  readonly writer: SaveWriter;
  readonly close: Stop;
  /** Where the finished game stands in the tables, or why it does not score. */
  standing: Result<Standing> | null = null;
  private view!: View;

  constructor(
    session: LocalSession,
    bookmark: Bookmark,
    private readonly drafts: Drafts,
    /** What the next game takes over from this one. */
    carried: () => Pick<SaveNote, 'seating' | 'series'>,
    services: Needs<'saves' | 'scores' | 'feedback'> & LogbookNeeds,
  ) {
    const { saves, scores, scheduler } = services;
    const write = (wasInterrupted: boolean) => {
      const turn = at(this.view.captains, seatToMove(this.view)).name;
      return saves.write(
        session.record,
        { savedAt: scheduler.date(), turn, wasInterrupted, draft: drafts.current, ...carried() },
        bookmark,
      );
    };
    // The score is stored at once, so that leaving on the winner splash loses nothing.
    const score = async () => {
      this.standing = await scores.enter(session.record, scheduler.date(), services.venue.unsignedName);
      await logGame(services, session.record, this.view, peopleOf(this.view));
    };
    this.writer = new SaveWriter(bookmark, write, services);
    drafts.changed.listen(() => this.isWorthKeeping && this.writer.saveSoon());
    this.close = session.watch('public', ({ view }) => {
      this.view = view;
      if (view.phase === 'over') void this.writer.end(score);
      // The first write is also the one that takes the price.
      else if (this.isWorthKeeping || services.venue.countsGames) this.writer.saveSoon();
    });
  }

  /** A game is worth keeping once a person has put work into it, or its battle has begun. */
  get isWorthKeeping(): boolean {
    const { phase, captains } = this.view;
    if (phase !== 'placing') return phase !== 'over';
    return this.drafts.current !== null || captains.some((captain) => captain.afloat && !captain.level);
  }
}
