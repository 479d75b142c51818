import type { Node } from 'jsonc-parser';
import { matchWord, suggestion } from '../spelling';
import { quote } from '../text';
import { readSource } from './source';
import { SettingsTree } from './syntax';
import {
  SETTING_NAMES,
  THEME_NAMES,
  type KeyOverrides,
  type KeyRules,
  type Settings,
} from './types';

const ON = ['true', 'on', 'yes'];
const OFF = ['false', 'off', 'no'];
const SEE_DOCS = 'docs/settings.md lists them.';

function textOf(tree: SettingsTree, node: Node): string {
  return node.type === 'string' ? String(node.value) : tree.sourceOf(node);
}

function oneOf<Word extends string>(
  tree: SettingsTree,
  node: Node,
  what: string,
  words: readonly Word[],
  advice = `Choose from ${words.join(', ')}.`,
): Word {
  const text = textOf(tree, node);
  const word = matchWord(text, words);
  if (word !== undefined) return word;
  throw tree.mistake(node, `${quote(text)} is not ${what}. ${suggestion(text, words, advice)}`);
}

function readSwitch(tree: SettingsTree, node: Node): boolean {
  return ON.includes(oneOf(tree, node, 'on or off', [...ON, ...OFF], 'Write true or false.'));
}

function readKey(tree: SettingsTree, node: Node, rules?: KeyRules): string {
  const text = textOf(tree, node);
  if (!rules) return text;
  const key = rules.parseKey(text.normalize('NFC'));
  if (key !== null) return key;
  const advice = suggestion(text, rules.keyNames, SEE_DOCS);
  throw tree.mistake(node, `${quote(text)} is not a key that can be bound. ${advice}`);
}

function readKeys(tree: SettingsTree, node: Node, rules?: KeyRules): KeyOverrides {
  const bindings = new Map<string, string[]>();
  const places = new Map<string, Node>();
  for (const { name, value } of tree.properties(node, 'the key bindings')) {
    const command = rules
      ? oneOf(tree, name, 'a command', rules.commands, SEE_DOCS)
      : textOf(tree, name);
    if (bindings.has(command)) {
      throw tree.mistake(name, `${quote(command)} is bound twice. Put its keys in one list.`);
    }
    const listed = value.type === 'array' ? (value.children ?? []) : [value];
    if (listed.length === 0 && rules?.essential.includes(command)) {
      throw tree.mistake(name, `"${command}" needs a key. Give it one, or remove this entry.`);
    }
    bindings.set(command, [...new Set(listed.map((key) => readKey(tree, key, rules)))]);
    places.set(command, name);
  }
  const keys = Object.fromEntries(bindings);
  const clash = rules?.findClash(keys);
  if (!clash) return keys;
  const [one, other] = clash.commands;
  throw tree.mistake(
    places.get(other) ?? places.get(one) ?? node,
    `"${one}" and "${other}" would share the key ${quote(clash.key)}. Give one of them another.`,
  );
}

/** What the file sets, or a `Failure` that names its first mistake. */
export function readSettings(file: string, rules?: KeyRules): Partial<Settings> {
  const tree = new SettingsTree(file, readSource(file).text);
  const settings: Partial<Settings> = {};
  for (const { name, value } of tree.root ? tree.properties(tree.root, 'the settings') : []) {
    const setting = oneOf(tree, name, 'a setting', SETTING_NAMES);
    if (setting in settings) throw tree.mistake(name, `"${setting}" is set twice. Remove one.`);
    if (setting === 'theme') settings.theme = oneOf(tree, value, 'a theme', THEME_NAMES);
    else if (setting === 'keys') settings.keys = readKeys(tree, value, rules);
    else settings[setting] = readSwitch(tree, value);
  }
  return settings;
}
