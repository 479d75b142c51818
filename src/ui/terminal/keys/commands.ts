export const CONTEXT_TITLES = {
  global: 'Everywhere',
  menu: 'Menus',
  battle: 'Battles',
  fight: 'Battles',
  picker: 'Lists',
  map: 'The map',
  replay: 'Replays',
  inspector: 'The inspector',
  title: 'Title screen',
  main: 'Main menus',
  run: 'Run menus',
  question: 'Questions',
} as const;

export type Context = keyof typeof CONTEXT_TITLES;

interface CommandEntry {
  context: Context;
  does: string;
  keys: readonly string[];
  /** Its default keys give way to any that the player has bound to something else. */
  yields?: boolean;
}

const within =
  (context: Context) =>
  (does: string, ...keys: string[]): CommandEntry => ({ context, does, keys });

const global = within('global');
const menu = within('menu');
const battle = within('battle');
/** These work in a battle's lists too. */
const fight = within('fight');
const picker = within('picker');
const map = within('map');
const replay = within('replay');
const inspector = within('inspector');
const title = within('title');
const main = within('main');
const run = within('run');
const question = within('question');

/** For a command that an older settings file cannot know of, and so must not start to clash with. */
const yielding = (entry: CommandEntry): CommandEntry => ({ ...entry, yields: true });

/** Every command and its default keys. The names are the ones that the settings file uses. */
export const COMMANDS = {
  select: global('Choose', 'enter'),
  back: global('Go back, or open the menu', 'escape'),
  'next-panel': global('Next panel', 'tab'),
  'previous-panel': global('Previous panel', 'shift-tab'),
  help: global('Help', '?', 'f1'),
  inspector: global('Open or close the inspector', 'f2'),
  'switch-side': global('Move between game and inspector', 'f3'),
  build: yielding(global('Show the build', 'C', 'f4')),
  compendium: yielding(global('Open the compendium', '/')),
  advice: yielding(global('Ask the coach for advice', 'A', 'f5')),
  reload: yielding(global('Load the mod again, in "mod try"', 'ctrl-r', 'f6')),

  up: menu('Up', 'up', 'k'),
  down: menu('Down', 'down', 'j'),
  left: menu('Left', 'left', 'h'),
  right: menu('Right', 'right', 'l'),
  'page-up': menu('A page up', 'pageup'),
  'page-down': menu('A page down', 'pagedown'),
  first: menu('To the top', 'home'),
  last: menu('To the bottom', 'end'),

  attack: battle('Attack', 'a'),
  defend: battle('Defend', 'd'),
  'spell-1': battle('The first spell or technique', '1'),
  'spell-2': battle('The second spell or technique', '2'),
  'spell-3': battle('The third spell or technique', '3'),
  'spell-4': yielding(battle('The fourth technique', '4')),
  'target-1': yielding(battle('Aim at the first monster', '5')),
  'target-2': yielding(battle('Aim at the second monster', '6')),
  'target-3': yielding(battle('Aim at the third monster', '7')),
  'target-4': yielding(battle('Aim at the fourth monster', '8')),
  rest: yielding(battle('Rest', 'z')),
  swap: battle('Swap wizards', 's'),
  'next-wizard': battle('Let another wizard act, when all are on the field', 'w'),
  special: battle('Special skill', 'x'),
  'check-vulnerability': battle('Check vulnerability', 'v'),
  'check-resistance': battle('Check resistance', 'r'),
  'use-item': battle('Use an item', 'i'),
  skip: battle('Skip the turn, or pass', '.'),
  // Not `f`, which starts a battle from the map, and is easily pressed twice.
  flee: battle('Flee', 'R'),
  forfeit: battle('Forfeit', 'F'),

  explain: yielding(fight('Explain the terms and numbers', 'e')),

  'pick-1': picker('Pick the first of a list', '1'),
  'pick-2': picker('Pick the second of a list', '2'),
  'pick-3': picker('Pick the third of a list', '3'),
  'pick-4': picker('Pick the fourth of a list', '4'),
  'pick-5': picker('Pick the fifth of a list', '5'),
  'pick-6': picker('Pick the sixth of a list', '6'),
  'pick-7': picker('Pick the seventh of a list', '7'),
  'pick-8': picker('Pick the eighth of a list', '8'),
  'pick-9': picker('Pick the ninth of a list', '9'),

  // The last two keys of each are the number pad, with Num Lock on and off.
  north: map('Step north', 'up', 'k', '8'),
  south: map('Step south', 'down', 'j', '2'),
  west: map('Step west', 'left', 'h', '4'),
  east: map('Step east', 'right', 'l', '6'),
  northwest: map('Step north-west', 'y', '7', 'home'),
  northeast: map('Step north-east', 'u', '9', 'pageup'),
  southwest: map('Step south-west', 'b', '1', 'end'),
  southeast: map('Step south-east', 'n', '3', 'pagedown'),
  wait: map('Wait a turn', '.', '5', 'center'),
  explore: map('Explore, or go to the list of prizes', 'o'),
  descend: map('Travel to the stairs, and go down', '>'),
  fight: map('Walk into the nearest pack', 'f'),
  places: map('List the places to travel to', 'G'),
  look: map('Look around, and travel', 'x'),
  items: map('Items', 'i'),
  bestiary: map('Bestiary', 'B'),
  ploys: yielding(map('List the ploys', 'p')),
  route: yielding(map('Show the route', 'r')),
  walk: yielding(map('Walk by hand', 'w')),

  'replay-play': replay('Play or pause', 'space'),
  'replay-faster': replay('Faster', '+', '='),
  'replay-slower': replay('Slower', '-'),
  'replay-next': replay('Next battle or floor', ']'),
  'replay-previous': replay('Previous battle or floor', '['),
  practise: yielding(replay('Try again from here, for practice', 't')),

  'inspector-pause': inspector('Pause or resume the flow', 'p', 'space'),
  'inspector-step': inspector('Step one transition', 'n', '.'),
  'inspector-back': inspector('Go back one transition', 'b', ','),
  'inspector-ask': yielding(inspector('List the questions to ask', 'a')),
  'inspector-turn': yielding(inspector('Tell what happened in this turn', 't')),
  'inspector-why': yielding(inspector('Explain the transition, state or entity', 'w')),
  'inspector-find': yielding(inspector('Find a component, or run a query', 'f')),
  'inspector-stop': yielding(inspector('Set breakpoints', 's')),
  'inspector-what-if': yielding(inspector('Try another action, in a sandbox', 'i')),

  descent: title('Start a Descent', 'd'),
  campaign: title('Start a Campaign', 'c'),
  duel: title('Start a Duel', 'u'),
  tutorial: title('Start the tutorial', 't'),
  continue: title('Continue a run', 'r'),
  daily: title('Start the daily Descent', 'y'),
  history: title('History', 'i'),
  'engine-tour': yielding(title('Take the tour of the engine', 'e')),

  settings: main('Settings', 's'),
  quit: main('Quit', 'q'),

  'title-screen': run('Go to the title screen', 't'),
  'new-run': run('Start a new run', 'n'),
  // No key of a battle: one press too many there must not leave the end screen.
  'same-seed': run('Play the same seed again', 'g'),
  resume: run('Continue this run', 'c'),
  watch: run('Watch the replay', 'r'),
  summary: run('Read the summary', 'm'),
  review: yielding(run('Have the coach review the run', 'V')),
  unreadable: run('List the unreadable files', 'p'),

  yes: question('Yes', 'y'),
  no: question('No', 'n'),
} as const satisfies Record<string, CommandEntry>;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

/** Without a key for each of these, nobody could get to the settings to mend it. */
export const ESSENTIAL: readonly Command[] = ['select', 'back', 'up', 'down'];

/** Contexts that are live at the same time, so that their commands cannot share a key. */
export const LIVE_TOGETHER: readonly (readonly Context[])[] = [
  ['global', 'map'],
  ['global', 'menu', 'fight', 'battle'],
  ['global', 'menu', 'fight', 'picker'],
  ['global', 'menu', 'replay'],
  ['global', 'menu', 'inspector'],
  ['global', 'menu', 'title', 'main'],
  ['global', 'menu', 'run', 'main'],
  ['global', 'menu', 'question'],
];

const PICKS = COMMAND_NAMES.filter((command) => COMMANDS[command].context === 'picker');

/** The shortcut of a list's entry. Only the first nine have one. */
export const pickCommand = (index: number): Command | undefined => PICKS[index];
