import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const deterministic = ['game', 'machines', 'systems', 'dungeon', 'components', 'content', 'core'];

export default typescript.config(
  { ignores: ['dist', '.cache', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['cli', 'ui', 'inspector', 'bots'].map((folder) => `src/${folder}/**/*.{ts,tsx}`),
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name="campaignWeaknesses"]',
          message: 'Players, and those who play or speak for them, learn these by checking.',
        },
      ],
    },
  },
  {
    // One seed gives one game, so the rules may not read a clock or an unseeded die.
    files: deterministic.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Program > VariableDeclaration[kind="let"]',
          message: 'State belongs in the world, not in a module.',
        },
      ],
    },
  },
);
