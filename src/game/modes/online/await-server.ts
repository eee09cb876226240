// The screen for a link or a reload that finds the server down. It asks again until the server answers.

import type { Refusal } from '../../../core/result';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';
import { findServer } from './find-server';
import { isUnreachable } from './pending';

export const RETRY_MS = 3000;

export class AwaitServerScreen extends MenuScreen {
  private readonly retry: Timer;
  private stopListening: Stop = () => {};

  constructor(
    private readonly why: Refusal,
    private readonly proceed: () => void,
    private readonly services: Needs<'feedback' | 'navigator' | 'scheduler' | 'site'>,
  ) {
    const back = () => {
      services.site.remember(null);
      services.navigator.pop();
    };
    const entries = () => [{ id: 'cancel', label: text.common.cancel, choose: back }];
    const notes = () => [why.message, text.lobby.retrying];
    super(
      () => ({ name: 'Lobby', heading: text.lobby.awaitingServer, notes: notes(), entries, exits: { back } }),
      services.feedback,
    );
    this.retry = new Timer(services.scheduler);
  }

  override show(): void {
    this.feedback.say(`${this.why.message} ${text.lobby.retrying}`);
    this.stopListening = this.services.site.listen({ wake: () => this.retry.finish(), leave() {} });
    this.askLater();
  }

  override hide(): void {
    this.retry.cancel();
    this.stopListening();
  }

  private askLater(): void {
    this.retry.set(RETRY_MS, () => void this.ask());
  }

  private async ask(): Promise<void> {
    const { site, navigator } = this.services;
    const found = await findServer(site);
    if (navigator.top !== this) return;
    if (!found.ok && isUnreachable(found)) return this.askLater();
    this.feedback.clearStatus();
    navigator.pop();
    this.proceed();
  }
}
