// Wrap: where a paragraph's lines break.
// Takes words and a test of whether a line fits; gives the lines.

/** A space, unless it parts a number from its word: `3 minutes`, `Carrier 5,` and `Dinghy 1 (civilian)`. */
const BREAK = /(?<!(?:^| )\d+%?) (?!\d+[,.:]|\d+ \()/;

export function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines: string[][] = [];
  for (const word of paragraph.split(BREAK).flatMap((phrase) => (fits(phrase) ? phrase : phrase.split(' ')))) {
    const line = lines.at(-1);
    if (line && fits([...line, word].join(' '))) line.push(word);
    else lines.push([word]);
  }
  // A last word is not left alone if the line above can spare it company.
  const [above = [], last = []] = lines.slice(-2);
  if (last.length === 1 && above.length > 2 && fits([above.at(-1), ...last].join(' ')))
    last.unshift(...above.splice(-1));
  return lines.map((line) => line.join(' '));
}
