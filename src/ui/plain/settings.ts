import { SWITCHES, THEME_NAMES } from '../../storage/settings/types';
import { type Context, attempt } from './context';
import type { Option } from './options';
import { choose } from './questions';

type Change = () => Promise<void>;

const SWITCH_LABELS: Readonly<Record<(typeof SWITCHES)[number], string>> = {
  hints: 'Hints',
  ascii: 'ASCII only',
  plain: 'Plain text',
  animation: 'Animation, on the full screen',
  mouse: 'Mouse, on the full screen',
};

function settingOptions({ settings, store, io }: Context): Option<Change>[] {
  const switches = SWITCHES.map((name): Option<Change> => {
    const on = settings.current[name];
    const turn = (value: boolean) => () => settings.change(name, value);
    return {
      name,
      label: `${SWITCH_LABELS[name]}: ${on ? 'on' : 'off'}`,
      value: turn(!on),
      choices: [
        { name: 'on', value: turn(true) },
        { name: 'off', value: turn(false) },
      ],
    };
  });
  return [
    ...switches,
    {
      name: 'theme',
      label: `Theme, on the full screen: ${settings.current.theme}`,
      choices: THEME_NAMES.map((name) => ({ name, value: () => settings.change('theme', name) })),
    },
    {
      name: 'show hints again',
      value: async () => {
        store.profile.forgetHints();
        io.say('Every hint will be given once more.');
      },
    },
  ];
}

export async function editSettings(context: Context): Promise<void> {
  const { io, settings } = context;
  io.say(`Settings, and the full screen's keys, are kept in ${settings.file}.`);
  for (;;) {
    const change = await choose<Change | 'back'>(io, {
      title: 'Choose a setting to change it:',
      options: [...settingOptions(context), { name: 'back', aliases: ['done'], value: 'back' }],
    });
    if (change === 'back') return;
    await attempt(io, change);
  }
}
