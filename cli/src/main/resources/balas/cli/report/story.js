// The journal, indexed for the views. Its fields are those of the records in balas.jit.journal.

const {program, story} = JSON.parse(document.getElementById('story').textContent);

const ACTIVITIES = {
  COMPILED: 'in compiled code',
  INTERPRETED: 'in the interpreter',
  COMPILING: 'waiting for the compiler',
  LOADING: 'starting and parsing',
  WAITING: 'asleep or in I/O',
};

const keyOf = place => place && JSON.stringify([place.path, place.line, place.name]);
const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const sampledTime = sum(story.times, time => time.nanos);

/** Methods, blocks and functions, the hottest first. */
const routines = (() => {
  const known = new Map();
  const routineAt = place => {
    if (!known.has(keyOf(place))) known.set(keyOf(place), {place, nanos: 0, times: [], versions: []});
    return known.get(keyOf(place));
  };
  for (const time of story.times.filter(each => each.routine)) {
    routineAt(time.routine).times.push(time);
    routineAt(time.routine).nanos += time.nanos;
  }
  story.versions.forEach((version, id) => {
    version.id = id;
    version.owner = routineAt(version.routine);
    version.number = version.owner.versions.push(version);
  });
  return [...known.values()].sort((a, b) => b.nanos - a.nanos);
})();

const isCompiled = version => version.backends.length > 0;
const exitCount = versions => sum(versions, version => sum(version.exits, exit => exit.count));

/** Of each method or loop, the version that was compiled last. */
const finalVersions = [...new Map(
    story.versions.filter(isCompiled).map(version => [keyOf(version.routine) + keyOf(version.loop), version])).values()];

/**
 * The ways out of compiled code, in order of time: a change that threw code away, with the exits of
 * the frames that were running it, or else the exits for one reason at one place.
 */
const incidents = (() => {
  const known = new Map();
  const note = (key, version, time, fields) => {
    if (!known.has(key)) known.set(key, {time, versions: new Set(), exits: [], ...fields});
    const incident = known.get(key);
    incident.versions.add(version);
    incident.time = Math.min(incident.time, time);
    return incident;
  };
  for (const version of story.versions) {
    const discard = version.discard;
    const change = discard?.byChange && note(
        discard.cause + keyOf(discard.culprit), version, discard.time,
        {isChange: true, place: discard.culprit, what: discard.cause});
    for (const exit of version.exits) {
      const incident = change && exit.reason === 'invalidated' ? change : note(
          exit.reason + exit.explanation.what + keyOf(exit.place), version, exit.time,
          {reason: exit.reason, place: exit.place, ...exit.explanation});
      incident.exits.push(exit);
    }
  }
  return [...known.values()].sort((a, b) => a.time - b.time);
})();

const sourceIndex = new Map(story.sources.map((source, index) => [source.path, index]));
const lineAt = place => story.sources[sourceIndex.get(place.path)]?.lines[place.line];

/** Only the last two parts of a long path. */
function shortPath(path) {
  const parts = path.split('/');
  return path.length > 40 && parts.length > 2 ? `…/${parts.slice(-2).join('/')}` : path;
}

function placeLink(place) {
  const title = `${place.path}:${place.line}`;
  const text = `${shortPath(place.path)}:${place.line}`;
  return sourceIndex.has(place.path)
    ? make('a.place', {href: `#source/${sourceIndex.get(place.path)}/${place.line}`, title}, text)
    : make('span.place', {title}, text);
}

const versionName = version => `version ${version.number}${version.loop ? `, from the loop at line ${version.loop.line}` : ''}`;

const versionLink = (version, ...label) => make('a', {href: `#code/${version.id}`, title: versionName(version)}, label);

/** Leads to its latest code, if it has any. */
function routineLink(routine) {
  const version = routine.versions.findLast(isCompiled) ?? routine.versions.at(-1);
  return version ? versionLink(version, code(routine.place.name)) : code(routine.place.name);
}
