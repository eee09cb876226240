// Waits in the server's queue for a quick match, behind the search screen.

import type { Request } from '../../../core/protocol/requests';
import type { Refusal } from '../../../core/result';
import { PRESETS } from '../../../core/rules/presets';
import { Timer } from '../../../core/scheduler';
import type { Needs } from '../../career/services';
import { Connection, PULSE_MS } from './connection';
import { refuseOrUpdate } from './page-update';
import { isUnreachable } from './pending';
import { SearchScreen } from './search';

export interface SearchExits {
  /** The connection is the caller's from then on. */
  readonly matched: (code: string, connection: Connection) => void;
  readonly playComputer: () => void;
}

export function searchForRival(
  request: Request<'queue'>,
  exits: SearchExits,
  services: Needs<'navigator' | 'feedback' | 'scheduler' | 'site' | 'store'>,
): void {
  const { navigator, site } = services;
  const connection = new Connection(site);
  const heartbeat = new Timer(services.scheduler);
  const stopSearching = () => {
    heartbeat.cancel();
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
  const fail = (why: Refusal) => {
    if (navigator.top !== search) return;
    cancel();
    refuseOrUpdate(services, why);
  };
  // The queue forgets a connection that breaks, so it is joined again each time that the connection comes up.
  const queue = async () => {
    const answer = await connection.ask('queue', request);
    if (answer.ok) matched(answer.value);
    else if (isUnreachable(answer)) search.setReachable(false);
    else fail(answer);
  };
  const onChange = () => {
    search.setReachable(connection.isUp);
    if (connection.isUp) void queue();
  };
  // Any answer will do. With none, the connection is opened again.
  const beat = () => {
    heartbeat.set(PULSE_MS, beat);
    void connection.ask('pulse', {});
  };
  const playComputer = () => {
    cancel();
    exits.playComputer();
  };
  const stops = [
    connection.listen('matched', matched),
    connection.barred.listen(fail),
    connection.changed.listen(onChange),
  ];
  const search = new SearchScreen(PRESETS[request.preset], { cancel, playComputer }, services);
  navigator.push(search);
  heartbeat.set(PULSE_MS, beat);
  void queue();
}
