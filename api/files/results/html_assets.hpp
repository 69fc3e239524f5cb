// The style and the script of a report.
#pragma once

namespace make24 {

// NOLINTBEGIN(*-avoid-c-arrays): Html takes markup only from literals
inline constexpr char kReportStyle[] = R"css(
:root {
  color-scheme: light dark;
  --page: #f5efe2; --sheet: #fffdf7; --ink: #1d2a25; --faint: #5c665e; --rule: #e4dcc9;
  --wash: #f4efe2; --baize: #1a624b; --good: #4fa585; --bad: #d9705f; --unsure: #d9a93c;
  --bad-ink: #a5281b; --bad-wash: #fbdcd4; --judged: #fbe7a8;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  --serif: Charter, Georgia, "Noto Serif", "DejaVu Serif", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111916; --sheet: #1b2622; --ink: #ece6d6; --faint: #a3ada3; --rule: #2f3c35;
    --wash: #141d19; --baize: #143d30; --good: #3f9474; --bad: #c4695a; --unsure: #b8923a;
    --bad-ink: #ffb0a3; --bad-wash: #54291f; --judged: #4d4219;
  }
}
* { box-sizing: border-box; margin: 0; min-width: 0; print-color-adjust: exact; }
[hidden] { display: none !important; }
body {
  background: var(--page); color: var(--ink); font-variant-numeric: tabular-nums;
  font: 15px/1.5 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: anywhere;
}
ul, ol { padding: 0; list-style: none; }
header { background: var(--baize); color: #fffdf7; padding: 2rem 0 4.25rem; }
header > div, main { max-width: 74rem; margin: 0 auto; padding: 0 1rem; }
header > div { padding: 0 2.5rem; }
.brand { color: #f5d27f; font-weight: 600; letter-spacing: .03em; }
h1 { font: 600 1.5rem/1.3 var(--serif); }
.score { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1.75rem; margin-top: 1.25rem; }
.score strong { font: 700 4rem/1 var(--serif); }
.score li:first-child { font-size: 1.15rem; font-weight: 600; }
main { display: grid; gap: 1rem; margin-top: -2.5rem; padding-bottom: 3rem; }
section, .warning { background: var(--sheet); border: 1px solid var(--rule); border-radius: .75rem; padding: 1.25rem 1.5rem; }
.warning { background: var(--bad-wash); color: var(--bad-ink); font-weight: 600; }
.clause::first-letter { text-transform: uppercase; }
.pair { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
.pair:empty { display: none; }
h2 { font: 600 1.25rem/1.3 var(--serif); margin-bottom: .75rem; }
.note { color: var(--faint); font-size: .85rem; }
:is(.wide, .columns, table) + .note { margin-top: .75rem; }

.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .3rem 0 .3rem 1.1rem; text-align: right; white-space: nowrap; font-weight: 400; }
tr > :first-child { padding-left: 0; }
thead > tr > * { color: var(--faint); font-size: .8rem; border-bottom: 1px solid var(--rule); }
tbody tr:hover { background: var(--wash); }
.name { text-align: left; }
.plot { width: 100%; min-width: 9rem; }
.name bdi { display: block; width: max-content; max-width: min(24rem, 40vw); white-space: normal; }
.verdicts .plot { min-width: 3rem; }
.track, .forest, .column { position: relative; }
:is(.track, .forest, .column) > * { position: absolute; }
.track { height: 1rem; background: linear-gradient(to left, var(--rule) 1px, var(--wash) 0) 0 0 / 25%; }
.track i { inset: 0 auto 0 0; width: var(--at); background: var(--good); border-radius: 0 3px 3px 0; }
:is(.track, .forest) b {
  top: 25%; height: 50%; left: var(--low); right: calc(100% - var(--high));
  border: solid var(--ink); border-width: 0 1px;
  background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
}
.verdicts i { min-width: 2px; background: var(--bad); }
.verdicts .correct i { background: var(--good); }
.verdicts :is(.bad_row, .undecided) i { background: var(--unsure); }
.forest { height: 1rem; }
.forest::before { content: ""; position: absolute; inset: -.5rem 50%; border-left: 1px solid var(--faint); }
.forest i { top: .125rem; left: calc(var(--at) - .375rem); width: .75rem; height: .75rem; border-radius: 50%; border: 2px solid var(--faint); background: var(--sheet); }
.clear i { border-color: var(--good); background: var(--good); }
.columns { display: flex; justify-content: center; text-align: center; font-size: .78rem; line-height: 1.3; }
.columns li { flex: 1; }
.columns small { display: block; color: var(--faint); font-size: inherit; }
.column { height: 11rem; margin-bottom: .4rem; border-bottom: 1px solid var(--faint); }
.column i { inset: auto 14% 0; max-width: 4rem; margin: auto; height: var(--at); background: var(--good); border-radius: 3px 3px 0 0; }
.column b {
  left: calc(50% - 4px); width: 8px; bottom: var(--low); top: calc(100% - var(--high));
  border: solid var(--ink); border-width: 1px 0;
  background: linear-gradient(var(--ink) 0 0) center / 1px 100% no-repeat;
}
.columns strong { display: block; font-size: .9rem; white-space: nowrap; }
svg { display: block; max-width: 44rem; margin: auto; font-size: 12px; text-anchor: middle; fill: var(--faint); }
.grid { stroke: var(--rule); }
polygon { fill: currentColor; opacity: .12; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
circle { fill: currentColor; }
.key { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: .25rem 0; font-size: .8rem; }
.key li::before { content: "● "; }
.key bdi { color: var(--ink); }
.c0 { color: #2f9470; } .c1 { color: #d9622b; } .c2 { color: #3f84d6; } .c3 { color: #c75fa5; }
.c4 { color: #c29a12; } .c5 { color: #8468d0; } .c6 { color: #27a9b8; } .c7 { color: #8a857a; }

#filters { position: sticky; top: 0; display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; padding: .75rem 0; background: var(--sheet); }
select, input, button { max-width: 100%; padding: .4rem .7rem; border: 1px solid var(--faint); border-radius: .45rem; background: var(--sheet); color: inherit; font: inherit; }
#group { max-width: min(20rem, 100%); }
input { flex: 1 1 12rem; }
button { display: block; margin: .5rem auto 0; padding-inline: 1.5rem; cursor: pointer; }
article { display: grid; grid-template-columns: 24rem 1fr; align-items: start; gap: .5rem 1.5rem; padding: .8rem 0; border-top: 1px solid var(--rule); break-inside: avoid; }
h3 { font: 600 1.1rem/1.3 var(--serif); word-spacing: .3em; }
article .heading { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem; }
article p { margin-top: .15rem; }
.tag { color: var(--bad-ink); font: 600 .8rem var(--mono); }
pre { padding: .7rem .9rem; border-radius: .45rem; background: var(--wash); white-space: pre-wrap; overflow: hidden; }
samp { font: .82rem/1.55 var(--mono); }
mark { padding: .1em 0; color: var(--ink); background: var(--judged); }
.note mark { padding: .1em .4em; white-space: nowrap; }
mark.fault { color: var(--bad-ink); background: var(--bad-wash); box-shadow: 0 2px var(--bad-ink); font-weight: 700; }
.cut { margin: 0 .3em; padding: 0 .5em; border: 1px dashed var(--faint); border-radius: 1em; color: var(--faint); font: .75rem system-ui, sans-serif; white-space: nowrap; }
@media (max-width: 46rem) {
  header > div { padding: 0 1.25rem; }
  main { padding-inline: .5rem; }
  section { padding: 1rem .75rem; }
  article { grid-template-columns: 1fr; }
  #filters { position: static; }
  .wide :is(table, thead, tbody) { display: block; }
  .wide tr { display: flex; flex-wrap: wrap; padding: .3rem 0; border-bottom: 1px solid var(--rule); }
  .wide tr > * { flex: auto; padding: .1rem .2rem; border: 0; font-size: .75rem; }
  .wide .name { flex: 1 0 45%; font-size: .9rem; }
  .wide :is(.plot, thead td) { flex: 0 0 100%; }
  .name bdi { max-width: 100%; }
  .forest::before { inset: 0 50%; }
  .columns { font-size: .65rem; }
  .columns strong { font-size: inherit; }
}
)css";

inline constexpr char kReportScript[] = R"js(
const step = 20;
const control = (id) => document.getElementById(id);
const failures = [...document.querySelectorAll("article")];
let most = step;

function show() {
  const words = control("search").value.trim().toLowerCase();
  const chosen = (failure, id) => !control(id)?.value || control(id).value === failure.dataset[id];
  let matching = 0;
  for (const failure of failures) {
    const matches = chosen(failure, "verdict") && chosen(failure, "group") &&
      failure.textContent.toLowerCase().includes(words);
    failure.hidden = !matches || ++matching > most;
  }
  control("matching").value = matching;
  control("more").hidden = matching <= most;
}

control("filters").oninput = () => { most = step; show(); };
control("more").onclick = () => { most += 5 * step; show(); };
control("filters").hidden = false;
show();
)js";
// NOLINTEND(*-avoid-c-arrays)

}  // namespace make24
