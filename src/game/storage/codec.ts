// How a value lies in storage: as plain data or sealed, with its format's version.
import { parseFormat, withVersion, type Format } from '../../core/formats/format';
import type { Result } from '../../core/result';
import type { Platform } from '../platform/platform';
import { IV_BYTES, seal, unseal } from './seal';

export interface Codec<T> {
  decode(stored: unknown): Result<T>;
  encode(value: T): unknown;
}

export function plain<T extends object>(format: Format<T>): Codec<T> {
  return { decode: (stored) => parseFormat(format, stored), encode: (value) => withVersion(format, value) };
}

export function sealed<T extends object>(format: Format<T>, platform: Pick<Platform, 'randomHex'>): Codec<T> {
  return {
    decode(stored) {
      const data = unseal(stored);
      return data.ok ? parseFormat(format, data.value) : data;
    },
    encode: (value) => seal(withVersion(format, value), platform.randomHex(IV_BYTES)),
  };
}
