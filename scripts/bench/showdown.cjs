/*
 * Plays random battles on Pokémon Showdown's engine, and prints how many decisions it took in how
 * much CPU time. It calls Battle directly, which is quicker than the usual stream of text. Making
 * the teams and warming up are not timed. Arguments: the folder of peers, and the two counts.
 */
/* eslint-disable @typescript-eslint/no-require-imports -- The peers are outside the project. */
const { createRequire } = require('node:module');

const [folder, warmUps, battles] = process.argv.slice(2);
const load = createRequire(`${folder}/package.json`);
const { Battle, PRNG, Teams } = load('@pkmn/sim');
const { TeamGenerators } = load('@pkmn/randoms');

const FORMAT = 'gen9randombattle';
const dice = new PRNG([1, 2, 3, 4]);
const generator = TeamGenerators.getTeamGenerator(FORMAT, [5, 6, 7, 8]);
const teams = Array.from({ length: 100 }, () => Teams.pack(generator.getTeam()));

/** A move that is on offer, or when a switch is forced, whoever is next. */
function choose({ activeRequest }) {
  const moves = activeRequest.active?.[0].moves ?? [];
  const open = moves.flatMap((move, index) => (move.disabled ? [] : [`move ${index + 1}`]));
  return open.length > 0 ? dice.sample(open) : 'default';
}

function play(count) {
  let decisions = 0;
  for (let number = 0; number < count; number++) {
    const [p1, p2] = ['One', 'Two'].map((name) => ({ name, team: dice.sample(teams) }));
    const battle = new Battle({ formatid: FORMAT, seed: [9, 9, 9, number], p1, p2 });
    while (!battle.ended) {
      const side = battle.sides.find((it) => it.requestState && !it.isChoiceDone());
      if (!battle.choose(side.id, choose(side))) battle.choose(side.id, 'default');
      decisions++;
    }
  }
  return decisions;
}

play(Number(warmUps));
const before = process.cpuUsage();
const decisions = play(Number(battles));
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ decisions, cpu: (user + system) / 1e6 }));
