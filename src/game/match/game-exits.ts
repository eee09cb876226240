// The ways out of a game that is saved in this browser: giving it up, saving and quitting, being overtaken by
// another tab, and being deserted. Each closes the game first, and then waits for storage.
import type { Stop } from '../../core/signal';
import { reportQuit, type SaveWriter } from '../career/save-writer';
import type { Needs } from '../career/services';

export class GameExits {
  private readonly stops: Stop[];

  constructor(
    private readonly writer: SaveWriter,
    private readonly game: { readonly close: () => void; readonly goHome: () => void },
    private readonly services: Needs<'navigator' | 'feedback' | 'venue'>,
  ) {
    this.stops = [
      services.venue.deserted.listen(() => this.discard(() => {})),
      writer.overtaken.listen(({ message }) => {
        this.close();
        game.goHome();
        services.feedback.refuse(message);
      }),
    ];
  }

  /** The game is over or given up, and its save goes. */
  discard(then: () => void): void {
    this.close();
    this.services.navigator.wait(this.writer.end(), then);
  }

  saveAndQuit(): void {
    this.close();
    this.services.navigator.wait(this.writer.quit(), (saved) => {
      this.game.goHome();
      reportQuit(this.services, saved);
    });
  }

  private close(): void {
    // The screen on top goes on running while storage is waited for, unless it is told to stop.
    this.services.navigator.top.hide();
    for (const stop of this.stops) stop();
    this.game.close();
  }
}
