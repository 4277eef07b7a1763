// One compilation, from bytecode to generated code, side by side.

const STAGES = {
  BYTECODE: 'Bytecode',
  BUILT: 'IR as built',
  OPTIMIZED: 'IR after the passes',
  GENERATED: 'Generated code',
};
const BACK_ENDS = {jvm: 'JVM bytecode', machine: 'machine code', c: 'C'};
const hiddenStages = new Set();

/** Values and blocks can be picked. A value that the passes removed is struck out. */
function listing(text, survivors) {
  return make('pre', null, text.trimEnd().split('\n').map(line => {
    const defined = /^ +(v\d+):/.exec(line)?.[1];
    const [, body, comment] = /^(.*?)( {2}; .*)?$/s.exec(line);
    const tokens = part => part.split(/\b([vb]\d+)\b/).map((piece, i) => i % 2 ? make('var', null, piece) : piece);
    const style = line.startsWith('== ') ? '.heading' : survivors && defined && !survivors.has(defined) ? '.removed' : '';
    return make(`div${style}`, null, tokens(body || ' '), comment && make('span.quiet', null, tokens(comment)));
  }));
}

/** The room that a dump leaves for the longest opcode is wanted here for the operands. */
const unpadded = bytecode => bytecode.replace(/^ ( *\d+) ( line \S+ +\w+) +/gm, '$1$2 ');

function versionFacts(version) {
  const {discard} = version;
  return make('div.facts', null,
      make('p', null, code(version.routine.name), ' at ', placeLink(version.routine),
          version.loop && [', entered at the loop of ', placeLink(version.loop)], ': ',
          isCompiled(version)
            ? `compiled at ${duration(version.start)} to ${version.backends.map(name => BACK_ENDS[name]).join(' and ')}` +
              `${version.size > 0 ? ` (${count(version.size, 'byte')})` : ''}, which took ${duration(version.nanos)}` +
              (discard ? `, and thrown away at ${duration(discard.time)}.` : ', and in use to the end.')
            : 'not compiled.'),
      make('ul', null,
          version.notes.map(note => make('li', null, prose(note))),
          discard?.byChange && make('li', null, incidentSentence(discard.cause, discard.culprit)),
          version.exits.map(exit => make('li', null,
              `${count(exit.count, 'exit')}: `, incidentSentence(exit.explanation.what, exit.place)))));
}

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'))).text();
}

async function codeView(id) {
  const version = story.versions[id] ?? routines.map(routine => routine.versions.findLast(isCompiled)).find(Boolean);
  if (!version) return make('p.quiet', null, 'Nothing was compiled.');
  const listings = {};
  for (const [stage, packed] of Object.entries(version.listings)) listings[stage] = await unpack(packed);
  const survivors = listings.OPTIMIZED && new Set(listings.OPTIMIZED.match(/^ +v\d+(?=:)/gm)?.map(name => name.trim()));
  const panes = Object.entries(STAGES).map(([stage, title]) => make('div.pane', {hidden: hiddenStages.has(stage)},
      make('h3', null, title),
      listings[stage] ? listing(stage === 'BYTECODE' ? unpadded(listings[stage]) : listings[stage], stage === 'BUILT' && survivors) : make('p.quiet', null, 'None was made.')));
  const toggle = ([stage, title], i) => make('label', null, make('input', {
    type: 'checkbox',
    checked: !hiddenStages.has(stage),
    onchange() {
      hiddenStages[this.checked ? 'delete' : 'add'](stage);
      panes[i].hidden = !this.checked;
    },
  }), title);
  const versions = make('select', {ariaLabel: 'Compilation', onchange() { location.hash = `code/${this.value}`; }},
      routines.flatMap(routine => routine.versions).map(each => make('option', {value: each.id, selected: each === version},
          `${each.routine.name} (line ${each.routine.line}) — ${versionName(each)}`)));
  const pick = event => {
    for (const token of event.currentTarget.querySelectorAll('var')) {
      token.classList.toggle('picked', event.target.matches('var') && token.textContent === event.target.textContent);
    }
  };
  return [
    make('div.toolbar', null, versions, Object.entries(STAGES).map(toggle),
        make('span.quiet', null, 'Click a value to follow it.')),
    versionFacts(version),
    make('div', {id: 'panes', onclick: pick}, panes),
  ];
}
