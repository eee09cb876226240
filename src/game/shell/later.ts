// Parts of the game that the title screen need not wait for.
import { refuse } from '../../core/result';
import type { ShellNeeds } from './services';

/** Waits for a part that is being fetched, and says so if it cannot be. */
export function whenLoaded<Part>(
  { navigator, feedback }: ShellNeeds<'navigator' | 'feedback'>,
  loading: Promise<Part>,
  then: (part: Part) => void,
): void {
  navigator.wait(
    loading.catch(() => null),
    (part) => (part ? then(part) : feedback.refuse(refuse('not-loaded').message)),
  );
}

/** A part that nearly every visit needs. It is fetched just after the first frame, and is then used with no wait. */
export class Later<Part> {
  private static readonly all: Later<unknown>[] = [];
  private part: Part | undefined;

  constructor(private readonly fetch: () => Promise<Part>) {
    Later.all.push(this);
  }

  static loadAll(): Promise<unknown> {
    return Promise.allSettled(Later.all.map((later) => later.load()));
  }

  use(services: ShellNeeds<'navigator' | 'feedback'>, then: (part: Part) => void): void {
    if (this.part) then(this.part);
    else whenLoaded(services, this.load(), then);
  }

  async load(): Promise<Part> {
    return (this.part ??= await this.fetch());
  }
}
