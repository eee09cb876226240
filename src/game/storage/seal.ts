// Seal: encrypts data with AES and then signs it with an HMAC. The only module that touches crypto-js.
// Takes data and a fresh IV; gives base64 text, or the data back. The keys ship with the game: see documentation/storage.md.
import AES from 'crypto-js/aes';
import CryptoJS from 'crypto-js/core';
import Base64 from 'crypto-js/enc-base64';
import HmacSHA256 from 'crypto-js/hmac-sha256';
import SHA256 from 'crypto-js/sha256';
import * as v from 'valibot';
import { parseShape } from '../../core/formats/format';
import { ok, refuse, type Result } from '../../core/result';

const { Hex, Latin1, Utf8 } = CryptoJS.enc;

/** The layout is MAGIC, the IV, the ciphertext, and the HMAC of all that comes before it. */
export const MAGIC = 'NFS1';
export const IV_BYTES = 16;
const MAC_BYTES = 32;
// Plain hashes: stretching protects a secret password, and there is none here.
const CIPHER_KEY = SHA256('nightfleet seal: cipher');
const MAC_KEY = SHA256('nightfleet seal: signature');

/** In hexadecimal. */
export const sha256 = (words: string): string => SHA256(words).toString(Hex);

/** Encrypts, then signs. The IV must be fresh each time. */
export function seal(data: unknown, ivHex: string): string {
  const iv = Hex.parse(ivHex);
  const body = Latin1.parse(MAGIC)
    .concat(iv)
    .concat(AES.encrypt(JSON.stringify(data), CIPHER_KEY, { iv }).ciphertext);
  return body.clone().concat(HmacSHA256(body, MAC_KEY)).toString(Base64);
}

/** Nothing is decrypted unless the signature holds. */
export function unseal(sealed: unknown): Result<unknown> {
  try {
    const bytes = atob(String(sealed));
    const body = bytes.slice(0, -MAC_BYTES);
    if (HmacSHA256(Latin1.parse(body), MAC_KEY).toString(Latin1) !== bytes.slice(-MAC_BYTES)) return refuse('damaged');
    const iv = Latin1.parse(body.slice(MAGIC.length, MAGIC.length + IV_BYTES));
    const ciphertext = Latin1.parse(body.slice(MAGIC.length + IV_BYTES));
    return ok(
      JSON.parse(AES.decrypt(CryptoJS.lib.CipherParams.create({ ciphertext }), CIPHER_KEY, { iv }).toString(Utf8)),
    );
  } catch {
    return refuse('damaged');
  }
}

/** Sealed data that must have this shape. */
export function unsealAs<T>(sealed: string, schema: v.GenericSchema<unknown, T>): Result<T> {
  const data = unseal(sealed);
  return data.ok ? parseShape(schema, data.value) : data;
}

/** For a migration: edits what lies under a seal. The new IV comes from the old text, so it is as fresh as that was. */
export function resealed(sealed: unknown, edit: (data: unknown) => unknown): unknown {
  const data = unseal(sealed);
  const edited = data.ok && edit(data.value);
  return data.ok && edited !== data.value ? seal(edited, sha256(String(sealed)).slice(0, 2 * IV_BYTES)) : sealed;
}

/** Sealed text as the bytes of a file. */
export function sealedToBytes(sealed: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(sealed), (byte) => byte.charCodeAt(0));
}

/** The bytes of a file as sealed text. */
export function bytesToSealed(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
