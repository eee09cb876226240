// Breaks a paragraph into lines, where Unicode's line breaking rules allow it.

/** Cuts text at each place where a line may end. English needs only spaces, so the title does not wait for the rules. */
let piecesOf = (text: string): string[] => text.split(/(?<= )(?! )/);

export async function loadLineBreaking(): Promise<void> {
  const { LineBreaker } = await import('linebreak');
  piecesOf = (text) => Array.from(new LineBreaker(text), ({ substring }) => substring);
}

/** Whether two pieces belong on one line: `3 minutes`, `Carrier 5,`, `Dinghy 1 (civilian)`, `A1-A5`. */
const belongTogether = (before: string, after: string): boolean =>
  /(^| )\d+%? $|[-–/]$/.test(before) || (before.endsWith(' ') && /^\d+([,.:]| \()/.test(after));

function phrasesOf(paragraph: string): string[][] {
  const phrases: string[][] = [];
  let place = 0;
  for (const piece of piecesOf(paragraph)) {
    const phrase = phrases.at(-1);
    if (phrase && belongTogether(phrase.join(''), paragraph.slice(place))) phrase.push(piece);
    else phrases.push([piece]);
    place += piece.length;
  }
  return phrases;
}

/** Sentences come joined by spaces, and a full-width stop has its own. */
const SPACE_AFTER_WIDE_STOP = /(?<=[。！？]) /g;

const joined = (pieces: readonly string[]) => pieces.join('').replace(SPACE_AFTER_WIDE_STOP, '').trimEnd();

export function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[][] = [];
  for (const word of phrasesOf(paragraph).flatMap((phrase) => (fits(joined(phrase)) ? phrase.join('') : phrase))) {
    const line = lines.at(-1);
    if (line && fits(joined([...line, word]))) line.push(word);
    else lines.push([word]);
  }
  // A last word is not left alone if the line above can spare it company.
  const [above = [], last = []] = lines.slice(-2);
  if (last.length === 1 && above.length > 2 && fits(joined([...above.slice(-1), ...last])))
    last.unshift(...above.splice(-1));
  return lines.map(joined);
}
