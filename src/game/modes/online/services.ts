// The services of online play: those of the engine, and the seats that this browser holds.
import type { Services } from '../../career/services';
import type { Tickets } from './tickets';

export interface OnlineServices extends Services {
  readonly tickets: Tickets;
}

export type OnlineNeeds<Names extends keyof OnlineServices> = Pick<OnlineServices, Names>;
