// A source file, with what the JIT saw and did beside each line.

const MARK_KINDS = {
  TYPES: {label: 'Types seen', show: mark => code(mark.text)},
  INLINED: {label: 'Inlined', show: mark => ['inlined ', prose(mark.text)]},
  NOT_INLINED: {label: 'Not inlined', show: mark => ['not inlined ', prose(mark.text)]},
  ALLOCATION_REMOVED: {label: 'Allocations removed', show: mark => [prose(mark.text), ' is not allocated']},
  ALLOCATION_KEPT: {label: 'Allocations kept', show: mark => ['allocates ', prose(mark.text)]},
  EXIT: {label: 'Exits', show: mark => prose(mark.text)},
};
const CONTEXT_LINES = 4;
const hiddenKinds = new Set();

/** By line. The same remark from several compilations is shown once. */
function marksIn(path) {
  const lines = new Map();
  const add = (mark, version) => {
    if (mark.place?.path !== path) return;
    if (!lines.has(mark.place.line)) lines.set(mark.place.line, new Map());
    const marks = lines.get(mark.place.line);
    const key = mark.kind + mark.text;
    if (!marks.has(key)) marks.set(key, {...mark, versions: []});
    if (version) marks.get(key).versions.push(version);
  };
  for (const routine of routines.filter(each => each.nanos > 0 || each.versions.length > 0)) {
    add({place: routine.place, kind: 'TIME', text: routine.place.name, routine});
  }
  story.types.forEach(mark => add(mark));
  finalVersions.forEach(version => version.marks.forEach(mark => add(mark, version)));
  for (const incident of incidents.filter(each => !each.expected)) {
    const text = `${incident.isChange ? 'threw code away' : 'exit'}: ${incident.what}`;
    incident.versions.forEach(version => add({place: incident.place, kind: 'EXIT', text}, version));
  }
  return lines;
}

function chip(mark) {
  if (mark.routine) {
    return make('span.chip.TIME', null, routineLink(mark.routine), mark.routine.nanos > 0 && ` ${duration(mark.routine.nanos)}`);
  }
  const content = MARK_KINDS[mark.kind].show(mark);
  if (mark.versions.length === 0) return make(`span.chip.${mark.kind}`, null, content);
  const hottest = mark.versions.reduce((a, b) => b.owner.nanos > a.owner.nanos ? b : a);
  const title = `In the code for ${[...new Set(mark.versions.map(version => version.routine.name))].join(', ')}`;
  return make(`a.chip.${mark.kind}`, {href: `#code/${hottest.id}`, title}, content);
}

/** That of the hottest method that was compiled. */
const firstFile = sourceIndex.get(
    routines.find(routine => routine.versions.length > 0 && sourceIndex.has(routine.place.path))?.place.path) ?? 0;

function sourceView(index = firstFile, chosenLine) {
  const source = story.sources[index];
  if (!source) return make('p.quiet', null, 'The program ended before any of its lines was sampled or compiled.');
  const marks = marksIn(source.path);
  const order = ['TIME', ...Object.keys(MARK_KINDS)];
  const row = number => make(number === chosenLine ? 'div.line.chosen' : 'div.line', null,
      make('a.number', {href: `#source/${index}/${number}`}, String(number)),
      make('pre', null, source.lines[number]),
      make('div.marks', null, [...marks.get(number)?.values() ?? []]
          .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)).map(chip)));

  const shown = new Set([...marks.keys(), chosenLine].flatMap(
      number => Array.from({length: 2 * CONTEXT_LINES + 1}, (_, i) => number - CONTEXT_LINES + i)));
  const runs = [];
  for (const number of Object.keys(source.lines).map(Number).sort((a, b) => a - b)) {
    if (runs.at(-1)?.shown !== shown.has(number)) runs.push({shown: shown.has(number), numbers: []});
    runs.at(-1).numbers.push(number);
  }
  const listing = make('div', {id: 'lines'}, runs.map(run => run.shown || run.numbers.length <= CONTEXT_LINES
    ? run.numbers.map(row)
    : make('button.fold', {onclick() { this.replaceWith(make('div', null, run.numbers.map(row))); }},
        `Show ${count(run.numbers.length, 'line')} with no marks`)));

  const filter = kind => {
    const apply = () => listing.classList.toggle(`without-${kind}`, hiddenKinds.has(kind));
    apply();
    return make(`label.chip.${kind}`, null, make('input', {
      type: 'checkbox',
      checked: !hiddenKinds.has(kind),
      onchange() {
        hiddenKinds[this.checked ? 'delete' : 'add'](kind);
        apply();
      },
    }), MARK_KINDS[kind].label);
  };
  const files = make('select', {ariaLabel: 'File', onchange() { location.hash = `source/${this.value}`; }},
      story.sources.map((each, value) => make('option', {value, selected: value === index}, shortPath(each.path))));
  return [make('div.toolbar', null, files, Object.keys(MARK_KINDS).map(filter)), listing];
}
