// Address: the options in the page's query string.
// Takes `location.search`; gives what it asks for. A value that makes no sense is as good as none.
import type { Link } from '../../game/flow/menu-flow';
import { SPEEDS, type Speed } from '../../game/settings';

const RENDERERS = ['canvas', 'webgl'] as const;
export type Renderer = (typeof RENDERERS)[number];

export interface Address {
  readonly seed: string | undefined;
  readonly renderer: Renderer | undefined;
  readonly speed: Speed | undefined;
  readonly link: Link | undefined;
  readonly kiosk: { readonly skipsPin: boolean; readonly hasWatchdog: boolean } | undefined;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const oneOf = <T extends string>(name: string, known: readonly T[]) =>
    known.find((value) => value === query.get(name)?.toLowerCase());
  const purpose = (['join', 'watch'] as const).find((name) => query.has(name));
  return {
    kiosk: query.has('kiosk') ? { skipsPin: query.has('no-pin'), hasWatchdog: query.has('watchdog') } : undefined,
    link: purpose && { purpose, code: query.get(purpose) ?? '' },
    seed: query.get('seed') || undefined,
    renderer: oneOf('renderer', RENDERERS),
    speed: oneOf('speed', SPEEDS),
  };
}
