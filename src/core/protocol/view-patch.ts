// The patch from one view to the next, so that a move need not send the whole board. It knows no rules.
// `recent` is left out and appended from the move's events, because a diff of a sliding list is the whole list.

import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import * as v from 'valibot';
import { isReport, type GameEvent } from '../rules/commands';
import { RECENT_REPORTS, type View } from '../rules/view';
import { diffJson, type Operation } from './json-diff';
import { ViewSchema } from './view-schemas';

/** The part of a view that patches cover. */
export type PatchedFields = Omit<View, 'recent'>;

export interface ViewChange {
  readonly events: readonly GameEvent[];
  readonly patch: readonly Operation[];
}

export function withoutRecent(view: View): PatchedFields {
  const { recent: _recent, ...fields } = view;
  return fields;
}

const applyPatch = <T>(document: T, patch: readonly Operation[]) =>
  immutableJSONPatch<T>(document, patch as JSONPatchDocument);

/** The next view, which shares all that is unchanged with the last. It trusts the patch, and may throw. */
export function patchView(view: View, { events, patch }: ViewChange): View {
  const recent = [...view.recent, ...events.filter(isReport)].slice(-RECENT_REPORTS);
  return { ...applyPatch(view, patch), recent };
}

/** The same for a patch from the network. Gives `null` unless it leads to a view that a snapshot could have held. */
export function tryPatchView(view: View, change: ViewChange): View | null {
  try {
    const parsed = v.parse(ViewSchema, patchView(view, change), { abortEarly: true });
    // Parsing drops unknown fields but copies everything, and drawings are cached by the identity of a view's parts.
    return { ...applyPatch(view, diffJson(withoutRecent(view), withoutRecent(parsed))), recent: parsed.recent };
  } catch {
    return null;
  }
}
