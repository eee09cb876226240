// How each kind of report is shown and heard. The playback, the sounds and the log all read it from here.
import type { Outcome, Report } from '../../../core/rules/commands';
import type { Cue } from '../../shell/feedback';
import type { Pace } from '../../shell/settings';

export interface ReportStyle {
  /** The part of the pace that it takes to arrive. */
  readonly flight: keyof Pace;
  /** `null` for silence. */
  readonly launchCue: (flightMs: number) => Cue | null;
  readonly impactCue: Cue;
  readonly tone: Outcome | 'scan';
}

export function styleOf(report: Report): ReportStyle {
  return report.kind === 'scan'
    ? { flight: 'sweep', launchCue: () => 'scan', impactCue: report.found ? 'contact' : 'back', tone: 'scan' }
    : {
        flight: 'flight',
        launchCue: (flightMs) => (flightMs ? 'launch' : null),
        impactCue: report.outcome,
        tone: report.outcome,
      };
}
