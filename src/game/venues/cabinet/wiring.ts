// Wiring: which key each of a cabinet's switches sends: two stations with a coin slot each, and the service key.
// Takes the operator's changes to the usual encoder keys; gives each station's key map, and what a control is wired to.

import type { Button, ButtonMap } from '../../../core/controls/bindings';
import { CABINET_SPARES, CABINET_STATIONS } from '../../../core/controls/profiles';
import { text } from '../../../core/text';
import type { Keyswitch } from '../../input/actions';
import type { ControlPanel } from '../../input/controls';

export const STATION_JOBS = [
  'up',
  'down',
  'left',
  'right',
  'confirm',
  'back',
  'rotate',
  'next',
  'pause',
  'shuffle',
] as const;

/** By switch: `confirm 1`, `coin 2`, `service`. A pad's control is written `pad button-8`. */
export type Wiring = Readonly<Record<string, string>>;

export const USUAL_WIRING: Wiring = {
  ...Object.fromEntries(
    CABINET_STATIONS.flatMap((keys, station) => STATION_JOBS.map((job) => [`${job} ${station + 1}`, keys[job]])),
  ),
  'coin 1': 'Digit5',
  'coin 2': 'Digit6',
  service: 'F2',
};

/** The cabinet's switch that this key or pad button is wired to. */
export const switchFor = (wiring: Wiring, control: string): string | undefined =>
  Object.keys(wiring).find((name) => wiring[name] === control);

/** The usual service key works for as long as nothing else has it, so that no wiring locks the operator out. */
export function keyswitchFor(wiring: Wiring, control: string): Keyswitch | null {
  const name = switchFor(wiring, control) ?? (control === USUAL_WIRING.service ? 'service' : '');
  return name === 'service' ? name : name.startsWith('coin') ? 'coin' : null;
}

/** Each station's keys, after the operator's rewiring. */
function stationsWiredAs(wiring: Wiring): ButtonMap[] {
  return CABINET_STATIONS.map((keys, station) => ({
    ...keys,
    ...Object.fromEntries(STATION_JOBS.map((job) => [job, wiring[`${job} ${station + 1}`] ?? ''])),
  }));
}

/** `startConfirms` says whether Start is to go on just now, instead of pausing. */
export const panelWiredAs = (wiring: Wiring, startConfirms = () => false): ControlPanel => ({
  stations: stationsWiredAs(wiring),
  spares: CABINET_SPARES,
  meaningOf: (button) => (button === 'pause' && startConfirms() ? 'confirm' : button),
  labelOf: (button) => (text.cabinet.buttons as Partial<Record<Button, string>>)[button] ?? '',
  keyswitchFor: (control) => keyswitchFor(wiring, control),
});

/** If another switch has the control, the two swap. */
export function rewired(wiring: Wiring, name: string, control: string): Wiring {
  const holder = switchFor(wiring, control);
  return { ...wiring, ...(holder && { [holder]: wiring[name] ?? '' }), [name]: control };
}
