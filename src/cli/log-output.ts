// Prints a server's lines without ever stopping it: what a closed, full or stalled output cannot take is dropped.
import { createWriteStream } from 'node:fs';
import type { Writable } from 'node:stream';

/** The most that waits in memory for a slow reader. */
const BACKLOG_BYTES = 1_000_000;

export class LogOutput {
  private hasComplained = false;

  constructor(
    private readonly lines: Writable,
    private readonly complaints: Writable,
  ) {
    lines.on('error', (error) => this.complain(error.message));
    complaints.on('error', () => {});
  }

  /** Node's own stream for a terminal blocks the process while the terminal is paused; a file stream does not. */
  static standard(): LogOutput {
    const unblocked = (stream: NodeJS.WriteStream & { fd: number }) =>
      stream.isTTY ? createWriteStream('', { fd: stream.fd, autoClose: false }) : stream;
    return new LogOutput(unblocked(process.stdout), unblocked(process.stderr));
  }

  get isBehind(): boolean {
    return this.lines.writableLength > 0;
  }

  print(line: string): void {
    if (this.lines.writableLength < BACKLOG_BYTES) this.lines.write(`${line}\n`);
    else this.complain('nothing is reading it');
  }

  private complain(cause: string): void {
    if (!this.hasComplained) this.complaints.write(`The log cannot be written (${cause}). Play goes on without it.\n`);
    this.hasComplained = true;
  }
}
