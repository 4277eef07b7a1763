// A lane for each compiled method, with the life of each version of its code.

function timeline() {
  const lanes = routines.filter(routine => routine.versions.length > 0);
  if (lanes.length === 0) return make('p.quiet', null, 'Nothing was compiled.');
  const lastEvent = story.versions.reduce((latest, version) => Math.max(
      latest, version.end, version.discard?.time ?? 0, ...version.exits.map(exit => exit.time)), 0);
  const firstEvent = story.versions[0].start;
  const margin = (lastEvent - firstEvent) / 20 + 1e5;
  const chart = make('div');
  const draw = zoomed => chart.replaceChildren(zoomed
    ? timelineChart(lanes, Math.max(0, firstEvent - margin), Math.min(story.duration, lastEvent + margin))
    : timelineChart(lanes, 0, story.duration));
  draw(false);
  return [
    make('p.legend', null,
        make('span', null, make('i.swatch.COMPILING'), 'being compiled'),
        make('span', null, make('i.swatch.COMPILED'), 'in use'),
        make('span', null, make('i.dot'), 'exit'),
        make('span', null, make('i.dot.expected'), 'expected exit'),
        make('span', null, make('i.dot.change'), 'thrown away by a change'),
        make('label', null, make('input', {type: 'checkbox', onchange() { draw(this.checked); }}), 'Zoom to the events')),
    chart,
  ];
}

function timelineChart(lanes, from, to) {
  const left = time => percent(time - from, to - from);
  const span = (start, end) => ({left: left(start), width: percent(Math.min(end, to) - start, to - from)});
  const plain = text => text.replaceAll('`', '');

  function life(version) {
    const href = `#code/${version.id}`;
    const {start, end, discard} = version;
    const death = discard?.time ?? story.duration;
    return [
      isCompiled(version) && death > end &&
          make('a.span.COMPILED', {href, title: versionName(version), style: span(end, death)}),
      make('a.span.COMPILING', {href, title: `Compiling ${versionName(version)}, at ${duration(start)}`, style: span(start, end)}),
      version.exits.map(exit => make(exit.explanation.expected ? 'a.dot.expected' : 'a.dot', {
        href,
        title: `${duration(exit.time)}: ${plain(exit.explanation.what)} at ${exit.place.path}:${exit.place.line}`,
        style: {left: left(exit.time)},
      })),
      discard?.byChange && make('a.dot.change', {
        href, title: `${duration(death)}: ${plain(discard.cause)}`, style: {left: left(death)},
      }),
    ];
  }

  const rough = (to - from) / 6;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find(factor => factor * unit >= rough);
  const ticks = [];
  for (let time = Math.ceil(from / step) * step; time < to - step / 2; time += step) {
    ticks.push(make('span.tick', {style: {left: left(time)}}, step >= 1e9 ? `${time / 1e9} s` : `${(time / 1e6).toLocaleString('en')} ms`));
  }
  const lane = routine => make('div.lane', null,
      make('div.name', {title: routine.place.name}, routineLink(routine), make('span.quiet', null, ` line ${routine.place.line}`)),
      make('div.track', null, routine.versions.map(life)));
  const axis = make('div.lane.axis', null, make('div'), make('div.track', null, ticks));
  return make('div', null, abridged(make('div', {id: 'timeline'}, axis), lanes, 15, lane));
}
