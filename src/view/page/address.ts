// Address: the options in the page's query string.
// Takes `location.search`; gives seed, renderer and speed. A value that makes no sense is as good as none.
import { SPEEDS, type Speed } from '../../game/settings';

const RENDERERS = ['canvas', 'webgl'] as const;
export type Renderer = (typeof RENDERERS)[number];

export interface Address {
  readonly seed: string | undefined;
  readonly renderer: Renderer | undefined;
  readonly speed: Speed | undefined;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const oneOf = <T extends string>(name: string, known: readonly T[]) =>
    known.find((value) => value === query.get(name)?.toLowerCase());
  return {
    seed: query.get('seed') || undefined,
    renderer: oneOf('renderer', RENDERERS),
    speed: oneOf('speed', SPEEDS),
  };
}
