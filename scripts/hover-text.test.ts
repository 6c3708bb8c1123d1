import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const FILE = resolve('hover.ts');
const SOURCE = `
import type { BugBusterMessages, MastermindMessages } from './packages/react/dist/index.js';
export const mastermind: MastermindMessages = { lost: (code) => code.trim(), instructions: '' };
export const bugBuster: BugBusterMessages = { pending: '' };
`;

const read = (file) => (file === FILE ? SOURCE : ts.sys.readFile(file));
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => ({ strict: true, module: ts.ModuleKind.NodeNext, types: [] }),
  getScriptFileNames: () => [FILE],
  getScriptVersion: () => '1',
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(read(file) ?? ''),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
});

test.each([
  ['lost', /The password was \{code\}\.”\s+Details: `\{code\}`/],
  ['instructions', /`intro` and `goal` together[^]*Details: `\{shape\}`/],
  ['pending', /has not settled\.\s+“Checking…”/],
])('hovering over %s shows its English and its details', (key, text) => {
  const { documentation } = service.getQuickInfoAtPosition(FILE, SOURCE.indexOf(`${key}:`));
  expect(ts.displayPartsToString(documentation)).toMatch(text);
});

test.each(['mastermind', 'bugBuster'])('every message of %s has hover text', (name) => {
  expect(service.getSemanticDiagnostics(FILE)).toEqual([]);
  const program = service.getProgram();
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(FILE));
  const messages = checker
    .getTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module))
    .getProperties();
  expect(messages.length).toBeGreaterThan(100);
  expect(
    messages
      .filter((each) => !each.getDocumentationComment(checker).length)
      .map((each) => each.name),
  ).toEqual([]);
});
