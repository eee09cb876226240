// Makes the computer's fingerprint and shows it, and after the game its layout, its salt and the command that checks them.

import { pledgedText, proofOf, type Proof } from '../../core/match/pledge';
import type { Pledge } from '../../core/rules/commands';
import type { Layout } from '../../core/rules/layout';
import type { GameRecord } from '../../core/rules/record';
import type { PlacingRules } from '../../core/rules/rule-set';
import { text } from '../../core/text';
import type { Needs } from '../career/services';
import type { Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Platform, System } from '../platform/platform';
import type { Badge } from '../shell/feedback';
import type { Entry } from '../shell/menu';
import { takeExit, type Shortcut } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';
import { sha256 } from '../storage/seal';

const SALT_BYTES = 16;

/** Each prints the SHA-256 of a text with what its system comes with. The text holds only squares and hexadecimal. */
const HASH_COMMANDS: Record<System, (pledged: string) => string> = {
  windows: (pledged) =>
    `(Get-FileHash -InputStream ([IO.MemoryStream]::new( [byte[]][char[]] '${pledged}' ))).Hash.ToLower()`,
  mac: (pledged) => `printf '${pledged}' | shasum -a 256`,
  other: (pledged) => `printf '${pledged}' | sha256sum`,
};

export const pledgeFor =
  (platform: Platform, rules: PlacingRules) =>
  (layout: Layout): Pledge => {
    const salt = platform.randomHex(SALT_BYTES);
    return { salt, fingerprint: sha256(pledgedText(layout, rules, salt)) };
  };

/** A result says it plainly, and only the screen that shows the fingerprint speaks of one. */
const verdictBadge = ({ holds }: Proof, wording: 'unmoved' | 'holds'): Badge =>
  holds ? { text: text.fairPlay[wording], tone: 'good' } : { text: text.fairPlay.broken, tone: 'warning' };

export class FairPlayScreen extends Screen {
  readonly name = 'FairPlay';

  constructor(
    private readonly proof: Proof,
    private readonly isOver: boolean,
    private readonly services: Needs<'navigator' | 'feedback' | 'platform'>,
  ) {
    super();
  }

  /** The last one is what Copy takes. */
  get facts(): readonly { readonly label: string; readonly value: string }[] {
    const { proof, isOver } = this;
    const { system } = this.services.platform;
    const fact = (name: 'fingerprint' | 'layout' | 'salt') => ({ label: text.fairPlay[name], value: proof[name] });
    const command = {
      label: system === 'windows' ? text.fairPlay.powerShellCommand : text.fairPlay.command,
      value: HASH_COMMANDS[system](proof.pledged),
    };
    return isOver ? [fact('fingerprint'), fact('layout'), fact('salt'), command] : [fact('fingerprint')];
  }

  override get badges(): Badge[] {
    return [this.isOver ? verdictBadge(this.proof, 'holds') : { text: text.fairPlay.pending, tone: 'plain' }];
  }

  outline(): Outline {
    return {
      heading: text.fairPlay.heading,
      notes: this.facts.map(({ label, value }) => text.common.option({ label, value })),
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.fairPlay.copy },
      { button: 'back', label: text.common.back },
    ];
  }

  protected override press(button: Button): void {
    const { navigator, feedback, platform } = this.services;
    if (takeExit(button, { back: () => navigator.pop() }, feedback) || button !== 'confirm') return;
    void platform
      .copyText(this.facts.at(-1)?.value ?? '')
      .then((copied) => feedback.notify(copied ? text.fairPlay.copied : text.pause.notCopied));
  }
}

/** How a game with a pledge offers it: in the pause, and once it is over on its result. */
export function fairPlayOf(
  services: Needs<'navigator' | 'feedback' | 'platform' | 'venue'>,
  record: GameRecord | null,
): { entries: Entry[]; badges: Badge[]; shortcuts: Shortcut[] } {
  const proof = record && proofOf(record, sha256);
  if (!proof) return { entries: [], badges: [], shortcuts: [] };
  const { navigator, venue } = services;
  const label = text.fairPlay.heading;
  const show = (isOver: boolean) => () => navigator.push(new FairPlayScreen(proof, isOver, services));
  return {
    entries: venue.has('files') ? [{ id: 'proof', label, choose: show(false) }] : [],
    badges: [verdictBadge(proof, 'unmoved')],
    shortcuts: venue.has('history') ? [{ button: 'next', label, act: show(true) }] : [],
  };
}
