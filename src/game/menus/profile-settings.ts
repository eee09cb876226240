// The entries of Settings that export and import the whole profile. Each says what came of it.
import { text } from '../../core/text';
import { exportProfile, importProfile } from '../career/profile';
import { makeProfileFile, parseProfileFile, PROFILE_MEGABYTES, PROFILE_NAME } from '../career/profile-file';
import type { Services } from '../career/services';
import type { Entry } from '../shell/menu';

export function profileEntries(services: Services): Entry[] {
  const { platform, feedback, navigator } = services;
  const words = text.profile;

  const save = () =>
    navigator.wait(exportProfile(services), (profile) => {
      if (!profile.ok) return feedback.refuse(words.notExported({ why: profile.message }));
      const { entries, leftOut } = profile.value;
      const file = new TextEncoder().encode(makeProfileFile(entries));
      if (file.length > PROFILE_MEGABYTES * 2 ** 20)
        return feedback.refuse(words.tooLarge({ megabytes: PROFILE_MEGABYTES }));
      platform.download(PROFILE_NAME, file, 'application/json');
      feedback.notify(
        [text.common.exported({ file: PROFILE_NAME }), ...(leftOut ? [words.leftOut({ count: leftOut })] : [])].join(
          ' ',
        ),
      );
    });

  const merge = async (bytes: Uint8Array) => {
    const file = parseProfileFile(bytes);
    const imported = file.ok ? await importProfile(file.value, services) : file;
    await services.refresh();
    return imported;
  };

  const load = async () => {
    const picked = await platform.pickFile(PROFILE_MEGABYTES);
    if (!picked) return;
    navigator.wait(picked.ok ? merge(picked.value) : Promise.resolve(picked), (imported) => {
      if (!imported.ok) return feedback.refuse(words.notImported({ why: imported.message }));
      const { stored } = imported.value;
      feedback.notify(stored.ok ? words.imported : words.notStored({ why: stored.message }));
    });
  };

  return [
    { id: 'export-profile', ...words.export, choose: save },
    { id: 'import-profile', ...words.import, choose: () => void load() },
  ];
}
