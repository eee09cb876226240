import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refuse } from '../src/core/result';
import { refusals } from '../src/core/text/refusals';
import * as text from '../src/core/text';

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
  const CATALOGUE = /^(text|words|presetText|shipNames)$/;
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
      .filter((node) => !node.getText().endsWith('.length') && (!isDeferred(node) || isCompared(node)))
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
    const wording = vi.spyOn(refusals, 'already-fired').mockImplementation((cell) => `Schon auf ${cell} gefeuert.`);
    onTestFinished(() => wording.mockRestore());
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
  const VERBS = /\b1 (is|was|has|comes|fires)\b/g;

  /** Values to try for a parameter of this type, with 1 for every number. */
  function samplesOf({ type }) {
    if (type?.getText() === 'WeaponNaming' || type?.getText() === 'keyof typeof BUILT_IN') return ['flare'];
    if (type?.getText() === 'ShipNaming') return [{ name: 'Ann' }];
    if (type?.getText() === 'JsonPath') return [['Ann']];
    if (type?.getText() === 'Cause') return [{ message: 'Ann' }];
    if (type?.getText().startsWith('keyof typeof controls')) return ['up'];
    if (type?.getText() === 'BadMessage') return [{ problem: 'missing', place: 'Ann' }];
    if (type?.getText() === 'boolean') return [true, false];
    if (type?.getText() === 'readonly string[]') return [['Ann']];
    if (type?.getText() === 'readonly number[]') return [[1]];
    const literals = (type?.types ?? []).flatMap((member) => member.literal?.text ?? []);
    return literals.length ? literals : [/\bnumber\b/.test(type?.getText()) ? 1 : 'Ann'];
  }

  const pathOf = (node) =>
    ts.isSourceFile(node) ? [] : [...pathOf(node.parent), ...(node.initializer && node.name ? [node.name.text] : [])];

  /** What each function of the catalogue says when all its numbers are 1. */
  async function sayingsOfOne() {
    const sayings = [];
    for (const file of readdirSync('src/core/text')) {
      const topics = await import(`../src/core/text/${file.replace('.ts', '')}.ts`);
      for (const node of nodesOf(readFileSync(`src/core/text/${file}`, 'utf8')).filter(ts.isArrowFunction)) {
        const say = pathOf(node).reduce((part, name) => part?.[name], topics);
        if (node.parent.initializer !== node || typeof say !== 'function') continue;
        const calls = node.parameters.reduce(
          (heads, parameter) => heads.flatMap((head) => samplesOf(parameter).map((value) => [...head, value])),
          [[]],
        );
        sayings.push(...calls.map((values) => JSON.stringify(say(...values))));
      }
    }
    return sayings;
  }

  it('of one never get a plural', async () => {
    const sayings = await sayingsOfOne();
    expect(sayings).toContain('"1 life"');
    expect(sayings.filter((words) => ONE_OF_MANY.test(words.replace(VERBS, '')))).toEqual([]);
  });

  it.each([
    [text.scores.imported(1, 1), 'Imported 1 new score. 1 was here already or outside the top ten.'],
    [text.scores.imported(2, 2), 'Imported 2 new scores. 2 were here already or outside the top ten.'],
    [text.party.winsRound(['Pip']), 'Pip wins the round'],
    [text.party.winsMatch(['Pip', 'Finn']), 'Pip and Finn share the match'],
    [text.editor.sizes(1), 'The size of 1 ship'],
    [text.placement.typeHelp('Dinghy', 1), 'Type the square of the Dinghy.'],
    [
      text.scores.unreadable(2, refusals.damaged()),
      '2 stored scores left untouched. The data is damaged and cannot be read.',
    ],
  ])('agree with the rest of the sentence: %s', (said, wanted) => {
    expect(said).toBe(wanted);
  });
});
