// Waits in the server's queue for a quick match, behind the search screen.

import type { Request } from '../../../core/protocol/requests';
import { PRESETS } from '../../../core/rules/presets';
import type { Needs } from '../../career/services';
import { Connection } from './connection';
import { SearchScreen } from './search';

export interface SearchExits {
  /** The connection is the caller's from then on. */
  readonly matched: (code: string, connection: Connection) => void;
  readonly playComputer: () => void;
}

export function searchForRival(
  request: Request<'queue'>,
  exits: SearchExits,
  services: Needs<'navigator' | 'feedback' | 'scheduler' | 'site'>,
): void {
  const { navigator, feedback, site } = services;
  const connection = new Connection(site);
  const stopSearching = () => {
    for (const stop of stops) stop();
    navigator.pop();
  };
  const cancel = () => {
    stopSearching();
    void connection.ask('leave', {}).then(() => connection.close());
  };
  const matched = ({ code }: { code: string | null }) => {
    if (!code || navigator.top !== search) return;
    stopSearching();
    exits.matched(code, connection);
  };
  // The queue forgets a connection that breaks, so it is joined again each time that the connection comes up.
  const queue = async () => {
    const answer = await connection.ask('queue', request);
    if (answer.ok) return matched(answer.value);
    if (navigator.top !== search) return;
    cancel();
    feedback.refuse(answer.message);
  };
  const playComputer = () => {
    cancel();
    exits.playComputer();
  };
  const stops = [
    connection.listen('matched', matched),
    connection.changed.listen(() => connection.isUp && void queue()),
  ];
  const search = new SearchScreen(PRESETS[request.preset].name, { cancel, playComputer }, services);
  navigator.push(search);
  void queue();
}
