// Page files: downloads and the file picker.
// Takes content to hand over, or a limit on what may be picked; gives bytes.
import { ok, refuse, type Result } from '../../core/result';

const DOWNLOAD_GRACE_MS = 10_000;

export function download(name: string, content: string | Uint8Array<ArrayBuffer>, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

async function read(file: File, mostMegabytes: number): Promise<Result<Uint8Array>> {
  if (file.size > mostMegabytes * 2 ** 20) return refuse('file-too-large', mostMegabytes);
  return file.arrayBuffer().then(
    (buffer) => ok(new Uint8Array(buffer)),
    () => refuse('unreadable-file'),
  );
}

/** Resolves to `null` if the player picks nothing. */
export async function pickFile(mostMegabytes: number): Promise<Result<Uint8Array> | null> {
  if (navigator.userActivation?.isActive === false) return refuse('needs-gesture');
  document.querySelector('input[type=file]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(input);
  await new Promise((closed) => {
    for (const event of ['change', 'cancel']) input.addEventListener(event, closed);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file ? read(file, mostMegabytes) : null;
}
