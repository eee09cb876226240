// Rule preview: a rule set at a glance: its sea with a fleet on it, a line about it, and whether the fleet fits.
// Takes a rule set; gives a picture and words. The picture is worked out once, since the search can take a moment.
import { createRandom } from '../../../core/random';
import { done, type Result } from '../../../core/result';
import { fitFleet, searchLayout } from '../../../core/rules/fleet-fit';
import { describeFleet, explainTraits } from '../../../core/rules/fleet-text';
import { mooredShips } from '../../../core/rules/layout';
import { rulesAbout } from '../../../core/rules/naming';
import { PRESETS } from '../../../core/rules/presets';
import type { RuleSet } from '../../../core/rules/rule-set';
import { isArmed } from '../../../core/rules/weapons';
import { sentence, text } from '../../../core/text';
import { calmMarks, type BoardPicture } from '../../shell/board-picture';

const SCATTER_WORK = 50_000;
const KINDS_LISTED = 6;

export interface Preview {
  readonly picture: BoardPicture;
  readonly fit: Result;
  /** The sea's size and the number of ships. */
  readonly summary: string;
  /** Every rule spelt out, since a description need not say them, and then the fleet. */
  readonly terms: string;
  /** The line of explanation, then the fleet. Only a preset's line is sure to say its rules, so any other has the terms. */
  readonly about: string;
}

const previews = new WeakMap<RuleSet, Preview>();

function switchesOf({ sea, fleet, shots, shipsMayTouch, hitsNameShip, scan, sonar }: RuleSet): string {
  const { terms, size } = text.rules;
  return [
    terms.sea({ size: size({ width: sea.width, height: sea.height }) }),
    terms.shots[shots],
    !shipsMayTouch && terms.apart,
    hitsNameShip && terms.named,
    scan && terms.scan,
    sonar && terms.sonar,
    isArmed(fleet) && terms.weapons,
  ]
    .filter(Boolean)
    .join(' ');
}

function makePreview(rules: RuleSet): Preview {
  const { sea, fleet } = rules;
  const packed = fitFleet(rules);
  // The verdict's own layout is packed into a corner, which says little about how a game looks.
  const scattered = packed.ok ? searchLayout(rules, SCATTER_WORK, createRandom('preview')) : packed;
  const layout = scattered.ok ? scattered.value : packed.ok ? packed.value : [];
  const ships = () => sentence(describeFleet(fleet, KINDS_LISTED));
  const terms = () => `${switchesOf(rules)} ${ships()} ${explainTraits(...fleet)}`.trim();
  return {
    picture: {
      id: 'preview',
      get label() {
        return text.editor.seaLabel;
      },
      sea,
      marks: calmMarks(sea),
      ships: mooredShips(fleet, layout),
      isOpen: true,
    },
    fit: packed.ok ? done : packed,
    get summary() {
      return text.rules.summary({
        size: text.rules.size({ width: sea.width, height: sea.height }),
        ships: fleet.length,
      });
    },
    get terms() {
      return terms();
    },
    get about() {
      return `${rulesAbout(rules)} ${rules.id && rules.id in PRESETS ? ships() : terms()}`.trim();
    },
  };
}

export function previewOf(rules: RuleSet): Preview {
  const preview = previews.get(rules) ?? makePreview(rules);
  previews.set(rules, preview);
  return preview;
}
