/** The Node versions that will do. Node 21, 22.0 and 22.1 have no `zlib.crc32`, and vite asks for more. */
const RANGES = { game: '^20.17 || >=22.2', tests: '^20.19 || >=22.12' };

function rank(version) {
  const [major, minor] = version.split('.').map(Number);
  return major * 1000 + minor;
}

/** Why this version of Node will not do for the `game` or the `tests`, or `null` if it will. */
function nodeProblem(purpose, version = process.versions.node) {
  const [older, newer] = RANGES[purpose].match(/\d+\.\d+/g);
  const reaches = (least) => rank(version) >= rank(least);
  if (reaches(newer) || (reaches(older) && parseInt(version) === parseInt(older))) return null;
  return `This is Node ${version}. To run the ${purpose}, install Node ${newer} or later, or a Node ${parseInt(older)} from ${older} on.`;
}

function requireNode(purpose) {
  const problem = nodeProblem(purpose);
  if (!problem) return;
  console.error(`battlecode: ${problem}`);
  process.exit(1);
}

module.exports = { RANGES, nodeProblem, requireNode };
