// The switches that work on every screen.
import { text } from '../../core/text';
import type { ShellNeeds } from './services';

/** Goes to full screen or back, and says so if the browser will not. */
export function toggleFullScreen({ platform, feedback }: ShellNeeds<'platform' | 'feedback'>): void {
  void platform.toggleFullScreen().then((allowed) => allowed || feedback.refuse(text.settings.noFullScreen));
}

export function toggleSound({ settings, feedback }: ShellNeeds<'settings' | 'feedback'>): void {
  const muted = !settings.current.muted;
  void settings.update({ muted });
  feedback.notify(muted ? text.settings.muted : text.settings.unmuted);
}
