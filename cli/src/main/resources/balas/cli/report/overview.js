// The first view: where the time went, what was compiled when, and why code was left.

function overview() {
  const section = (title, ...content) => make('section', null, make('h2', null, title), content);
  return [
    summary(),
    section('Hot methods', hotMethods()),
    section('Timeline', timeline()),
    section('Exits', exits()),
  ];
}

function timeBar(times, whole) {
  return make('div.bar', null, Object.keys(ACTIVITIES).map(activity => {
    const nanos = sum(times.filter(time => time.activity === activity), time => time.nanos);
    return nanos > 0 && make(`i.${activity}`, {
      title: `${duration(nanos)} ${ACTIVITIES[activity]}`, style: {width: percent(nanos, whole)},
    });
  }));
}

function summary() {
  const figure = (value, label) => make('div.figure', null, make('b', null, value.toLocaleString('en')), label);
  const compiled = story.versions.filter(isCompiled);
  return make('section', null,
      make('div.figures', null,
          figure(duration(story.duration), 'run time'),
          figure(compiled.length, 'compilations'),
          figure(duration(sum(compiled, version => version.nanos)), 'compiler time'),
          figure(exitCount(story.versions), 'exits'),
          figure(story.versions.filter(version => version.discard).length, 'thrown away')),
      timeBar(story.times, sampledTime),
      make('p.legend', null, Object.entries(ACTIVITIES).map(([activity, label]) => {
        const nanos = sum(story.times.filter(time => time.activity === activity), time => time.nanos);
        return nanos > 0 && make('span', null, make(`i.swatch.${activity}`), `${duration(nanos)} ${label}`);
      })));
}

function hotMethods() {
  const hot = routines.filter(routine => routine.nanos > 0);
  if (hot.length === 0) return make('p.quiet', null, 'The program ended before a sample was taken.');
  const row = routine => make('tr', null,
      make('td.name', null, routineLink(routine)),
      make('td', null, placeLink(routine.place)),
      make('td.number', null, duration(routine.nanos)),
      make('td.number', null, `${(100 * routine.nanos / sampledTime).toFixed(1)}%`),
      make('td.wide', null, timeBar(routine.times, hot[0].nanos)),
      make('td.number', null, String(routine.versions.filter(isCompiled).length || '')),
      make('td.number', null, String(exitCount(routine.versions) || '')));
  const heading = make('tr', null,
      make('th', null, 'Method'), make('th', null, 'Defined at'), make('th.number', null, 'Time'),
      make('th.number', null, 'Share'), make('th'), make('th.number', null, 'Versions'), make('th.number', null, 'Exits'));
  return [
    make('p.quiet', null, 'Sampled. A method’s time includes what was inlined into it, and the builtins that it calls.'),
    abridged(make('table', {id: 'hot'}, heading), hot, 10, row),
  ];
}

function exits() {
  const [expected, notable] = [true, false].map(wanted => incidents.filter(each => Boolean(each.expected) === wanted));
  const weight = incident => sum([...incident.versions], version => version.owner.nanos);
  notable.sort((a, b) => weight(b) - weight(a));
  return [
    make('p.quiet', null, notable.length > 0
      ? 'Compiled code bets that the program will go on as it has. These bets were lost, those of the hottest code first.'
      : 'There were no exits that call for a change in the program.'),
    abridged(make('div', {id: 'exits'}), notable, 12, incidentCard),
    expected.length > 0 && make('details', null,
        make('summary', null, `Expected exits, such as on a path that runs for the first time, at ${count(expected.length, 'place')}`),
        abridged(make('div'), expected, 12, incidentCard)),
  ];
}

/** "`PI` was reassigned at app.rb:4". */
function incidentSentence(what, place) {
  return [prose(what[0].toUpperCase() + what.slice(1)), place && [' at ', placeLink(place)]];
}

function incidentCard(incident) {
  const {place, before, since} = incident;
  const line = place && lineAt(place);
  const times = sum(incident.exits, exit => exit.count);
  const versions = [...incident.versions];
  const names = versions.slice(0, 6).map(version => versionLink(version, code(version.routine.name)));
  const running = [...new Map(incident.exits.map(exit => [keyOf(exit.place), exit.place])).values()];
  return make(`article.incident${incident.isChange ? '.change' : incident.expected ? '.expected' : ''}`, null,
      make('h3', null, incidentSentence(incident.what, place)),
      line && make('pre', null, line.trim().slice(0, 300)),
      since && make('p', null, before ? ['It had seen ', code(before), ', and by the end '] : 'It has seen ', code(since), '.'),
      incident.advice && make('p', null, prose(incident.advice)),
      incident.isChange && make('p', null, 'Compiled code had counted on that not happening, and was thrown away.',
          running.length > 0 && [' It was running, and left for the interpreter at ', joined(running.map(placeLink), ', '), '.']),
      make('p.quiet', null,
          incident.isChange ? `At ${duration(incident.time)}, ` : `${count(times, 'exit')}${times > 1 ? ', the first' : ''} at ${duration(incident.time)}, `,
          'in the code for ', joined(names, ', '), versions.length > names.length && ` and ${versions.length - names.length} more`));
}
