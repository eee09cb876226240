// Makes the types of the messages' values from the English file. `npm run languages` writes them.
import { format, resolveConfig } from 'prettier';
import { messagesOf, readLanguage, typesOf } from './messages.js';

export const TYPES_FILE = 'src/core/text/message-values.ts';

export async function makeTypes() {
  const rows = [...messagesOf(readLanguage('en'))].flatMap(([key, message]) => {
    const values = typeof message === 'string' ? [...typesOf(message)] : [];
    return values.length ? `'${key}': { ${values.map(([name, type]) => `${name}: ${type}`).join('; ')} };` : [];
  });
  const source = `// The values that each message takes. \`npm run languages\` writes this file from assets/languages/en.json.

/** A list is joined as the language joins lists. */
type Words = string | number | readonly string[];

export interface MessageValues {\n${rows.join('\n')}\n}`;
  return format(source, { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE });
}
