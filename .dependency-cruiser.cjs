/** A folder may import only from those after it. */
const layers = [
  'cli',
  'ui',
  'inspector',
  'bots',
  'storage',
  'mods',
  'game',
  'machines',
  'systems',
  'dungeon',
  'components',
  'content',
  'core',
];
const anyOf = (folders) => `^src/(${folders.join('|')})/`;
const from = (folder) => layers.slice(layers.indexOf(folder));

module.exports = {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    ...layers.slice(1).map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: 'error',
      from: { path: anyOf([layer]) },
      to: { path: anyOf(layers.slice(0, index + 1)) },
    })),
    {
      name: 'rules-do-no-io',
      severity: 'error',
      from: { path: anyOf(from('mods')) },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'players-never-touch-the-world',
      severity: 'error',
      from: { path: anyOf(['cli', 'ui', 'bots']) },
      to: { path: '^src/components/' },
    },
    {
      name: 'content-is-handed-down',
      comment: 'Only an entry point chooses the content. All other code is given a ruleset.',
      severity: 'error',
      from: { path: '^src/', pathNot: anyOf(['cli', 'content']) },
      to: { path: '^src/content/(classic/|shipped)' },
    },
    {
      name: 'screens-ask-the-game',
      comment: 'A screen gets its figures from the odds, so that it cannot work out other ones.',
      severity: 'error',
      from: { path: anyOf(['cli', 'ui']) },
      to: { path: '^src/(systems|machines)/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
