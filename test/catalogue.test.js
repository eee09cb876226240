import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { messagesOf, readLanguage, typesOf } from '../scripts/languages/messages';
import { refuse } from '../src/core/result';
import { text } from '../src/core/text';
import { ENGLISH } from '../src/core/text/language';
import { speakIn } from './support/languages';

function nodesOf(source) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), node.forEachChild(visit));
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return nodes;
}

describe('words outside the catalogue', () => {
  /** Two words of which the first has a capital, or a word and then a sentence's end. `0` stands for any `${…}`. */
  const SENTENCE = /\b[A-Z][a-z]+,? ([a-z]|0)|[a-z]{2}[.!?…]( |$)/;
  const STYLE = /^#[\da-f]+$|sans-serif$/;
  /** The fields and calls through which words reach a player. */
  const SHOWN =
    /^(label|heading|title|about|detail|notes?|verb|text|placeholder|consequence|yes|backLabel|aria-label)$/;
  const SAYS = /\b(say|notify|refuse|advise|complain|write[A-Z]\w*|draw(Heading|Title|TitledPanel)|lineArt)$/;

  const wordsOf = (node) =>
    ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map((span) => span.literal)].map((part) => part.text).join('0')
      : ts.isStringLiteralLike(node) && node.text;

  function isShown(node) {
    const { parent } = node;
    if (ts.isPropertyAssignment(parent)) return parent.initializer === node && SHOWN.test(parent.name.text);
    if (ts.isConditionalExpression(parent) || ts.isArrayLiteralExpression(parent)) return isShown(parent);
    const called = ts.isCallExpression(parent) ? parent.expression.getText() : '';
    // A bare `refuse` takes a code first, which the catalogue words.
    if (called.endsWith('.advise')) return parent.arguments[0] === node;
    return called === 'refuse' ? parent.arguments[0] !== node : SAYS.test(called);
  }

  function straysIn(source) {
    return nodesOf(source).flatMap((node) => {
      const words = wordsOf(node);
      if (!words || STYLE.test(words) || ts.isThrowStatement(node.parent.parent)) return [];
      return SENTENCE.test(words) || (/[a-z]{2}/i.test(words) && isShown(node)) ? [words] : [];
    });
  }

  it.each(['game', 'view', 'server/match', 'server/sockets'])('are not in src/%s', (folder) => {
    const files = readdirSync(`src/${folder}`, { recursive: true }).filter((name) => name.endsWith('.ts'));
    const strays = files.flatMap((name) =>
      straysIn(readFileSync(`src/${folder}/${name}`, 'utf8')).map((words) => `${name}: ${words}`),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(strays).toEqual([]);
  });

  it.each([
    ["const reason = 'Too far away';", 1],
    ['const news = `${name} has left.`;', 1],
    ["const entry = { id: 'go', label: isOn ? 'Stop' : words.go };", 1],
    ['feedback.say(`${count} ships`);', 1],
    ["refuse('bad-message', 'too long');", 1],
    ["writeIn(painter, 'Score', box, { align: 'right' });", 1],
    ['feedback.say(`${words.go}. ${words.stop}`);', 0],
    ["throw new Error('Only a bug gets here.');", 0],
  ])('are looked for in %s', (source, count) => {
    expect(straysIn(source)).toHaveLength(count);
  });
});

describe('words are made last', () => {
  const CATALOGUE = /^(text|words)$/;
  const isDeferred = (node) =>
    Boolean(node) &&
    (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isTypeNode(node) || isDeferred(node.parent));
  const readsCatalogue = (node) => ts.isPropertyAccessExpression(node) && CATALOGUE.test(node.expression.getText());
  const isCompared = ({ parent }) => ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText());
  /** Words read when the module loads, or compared. */
  const faultsIn = (source) =>
    nodesOf(source)
      .filter((node) => readsCatalogue(node) && !ts.isPropertyAccessExpression(node.parent))
      .concat(nodesOf(source).filter((node) => ts.isPropertyAccessExpression(node) && readsCatalogue(node.expression)))
      .filter(
        (node) =>
          !node.getText().endsWith('.length') &&
          !node.parent.getText().startsWith('Object.keys(') &&
          (!isDeferred(node) || isCompared(node)),
      )
      .map((node) => node.getText());

  it('so no module constant holds them, and no logic compares them', () => {
    const files = readdirSync('src', { recursive: true }).filter((name) =>
      /^(core(?!.text)|game|view).*\.ts$/.test(name),
    );
    expect(files.length).toBeGreaterThan(0);
    expect(
      files.flatMap((name) => faultsIn(readFileSync(`src/${name}`, 'utf8')).map((fault) => `${name}: ${fault}`)),
    ).toEqual([]);
  });

  it.each([
    ['const topic = text.battle;', 1],
    ['const rows = [{ label: text.battle.fire }];', 1],
    ['const isSlow = () => message === text.battle.tooSlow;', 1],
    ['const label = () => text.battle.fire;', 0],
  ])('which is looked for in %s', (source, count) => {
    expect(faultsIn(source)).toHaveLength(count);
  });

  it('so a refusal is a code with values, and is worded when it is read', () => {
    const refusal = refuse('already-fired', 'B3');
    speakIn('de', {
      language: readLanguage('de').language,
      refusals: { 'already-fired': 'Schon auf {cell} gefeuert.' },
    });
    expect({ ...refusal }).toEqual({
      ok: false,
      code: 'already-fired',
      values: ['B3'],
      message: 'Schon auf B3 gefeuert.',
    });
  });
});

describe('counts', () => {
  const ONE_OF_MANY = /\b1 ((more|new|stored|legal|service|hexadecimal|rule) )*([a-z]+s|are|were|have)\b/;
  const VERBS = /\b1 (is|was|has|comes|fires|miss)\b/g;

  const SAMPLES = { number: [1], boolean: [true, false], 'readonly string[]': [['Ann']] };

  /** What each message says when all its numbers are 1. */
  const sayingsOfOne = () =>
    [...messagesOf(readLanguage('en'))].flatMap(([key, message]) => {
      if (Array.isArray(message)) return [];
      const calls = [...typesOf(message)].reduce(
        (heads, [name, type]) =>
          heads.flatMap((head) =>
            (SAMPLES[type.split(' | ')[0]] ?? ['Ann']).map((value) => ({ ...head, [name]: value })),
          ),
        [{}],
      );
      return calls.map((values) => ENGLISH.say(key, values));
    });

  it('of one never get a plural', () => {
    const sayings = sayingsOfOne();
    expect(sayings).toContain('1 life');
    expect(sayings.filter((words) => ONE_OF_MANY.test(words.replace(VERBS, '')))).toEqual([]);
  });

  it.each([
    [text.scores.imported({ added: 1, others: 1 }), 'Imported 1 new score. 1 was here already or outside the top ten.'],
    [
      text.scores.imported({ added: 2, others: 2 }),
      'Imported 2 new scores. 2 were here already or outside the top ten.',
    ],
    [text.party.winsRound({ names: ['Pip'] }), 'Pip wins the round'],
    [text.party.winsMatch({ names: ['Pip', 'Finn'] }), 'Pip and Finn share the match'],
    [text.editor.sizes({ count: 1 }), 'The size of 1 ship'],
    [text.placement.typeHelp({ ship: 'Dinghy', length: 1 }), 'Type the square of the Dinghy.'],
    [
      text.scores.unreadable({ count: 2, reason: text.refusals.damaged }),
      '2 stored scores left untouched. The data is damaged and cannot be read.',
    ],
  ])('agree with the rest of the sentence: %s', (said, wanted) => {
    expect(said).toBe(wanted);
  });
});
