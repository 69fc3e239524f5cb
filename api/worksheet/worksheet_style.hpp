// How a worksheet looks. It has no colour, and no background that a printer may drop. A page is
// small enough for both A4 and Letter.
#pragma once

namespace make24 {

// NOLINTNEXTLINE(*-avoid-c-arrays): Html takes markup only as a literal
inline constexpr char kWorksheetStyle[] = R"(<style>
@page { margin: 13mm 11mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
.paper { color: #000; overflow-wrap: anywhere; font: 10.5pt/1.4 Arial, Roboto,
  "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
section { padding: 0 3mm }
section + section { break-before: page }
.page { display: flex; flex-direction: column; min-height: 250mm }
header { display: flex; align-items: end; justify-content: space-between; gap: 6mm;
  padding-bottom: 2mm; border-bottom: .6mm solid }
h1 { font-size: 20pt; line-height: 1.15; letter-spacing: -.01em }
.version { flex: none; padding: .5mm 3mm; border: .35mm solid; border-radius: 4mm }
.blanks { display: flex; gap: 5mm; margin-top: 7mm }
.blanks span { display: flex; flex: 3; gap: 2mm; white-space: nowrap }
.blanks span:first-child { flex: 5 }
.blanks span:nth-child(3) { flex: 1.6; margin-right: -3.5mm }
.blanks span::after, .answer::before { content: ""; flex: 1; margin-bottom: 1mm; border-bottom: .25mm solid }
.rules { display: flex; flex-wrap: wrap; align-items: center; gap: 3mm 8mm; margin: 4mm 0 5mm }
.rules p { flex: 1 1 90mm; text-wrap: pretty }
.rules .hand { zoom: 1.4 }
ol { display: grid; flex: 1; grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
  list-style: none }
li { position: relative; break-inside: avoid }
.number { display: grid; place-content: center; min-width: 6mm; height: 6mm; border: .3mm solid;
  border-radius: 3mm; font-size: 9pt; line-height: 1; white-space: nowrap }
.answer { display: flex; gap: 2mm; font-size: 12pt; font-weight: 700; white-space: nowrap }
.boxes { gap: 4mm; max-height: calc(var(--rows) * 80mm) }
.boxes li { display: grid; grid-template: auto 1fr 1fr 1fr / 1fr auto; gap: 0 2mm; padding: 3.5mm 3.5mm 2mm;
  border: .25mm solid #777; border-radius: 2.5mm }
.boxes .number { position: absolute; top: -2mm; left: -2mm; background: #fff }
.boxes li::before { content: ""; grid-area: 3 / 1 / 4 / 3; border: solid #bbb; border-width: .15mm 0 }
.boxes .answer { grid-area: 4 / 1 / 5 / 3; align-self: end }
.boxes .hand { justify-content: center }
.boxes .hand:has(+ .target) { justify-content: start; margin-left: 1mm }
.target { align-self: center; font-size: 15pt; white-space: nowrap }
.target::before { content: "→ "; font-weight: 400; vertical-align: .4mm }
.lines { grid-auto-flow: column; gap: 0 10mm; max-height: calc(var(--rows) * 30mm) }
.lines li { display: flex; align-items: end; gap: 3mm; padding-bottom: 2mm }
.lines .answer { flex: 1; font-size: 14pt }
.lines .number { border-color: #777; font-weight: 400 }
.hand { display: flex; flex-wrap: wrap; gap: 1.2mm }
.hand span { position: relative; display: grid; place-content: center; min-width: 10.5mm; height: 15mm;
  padding: 0 1mm; border: .35mm solid; border-radius: 1.4mm; font-size: 16pt; font-weight: 700;
  line-height: 1; letter-spacing: -.03em; white-space: nowrap }
.cards .hand span::before, .cards .hand span::after { content: var(--suit, "♠\FE0E"); position: absolute;
  top: .3mm; left: .9mm; color: #555; font: 10pt/1 Arial, sans-serif }
.cards .hand span::after { inset: auto .9mm .3mm auto; transform: rotate(180deg) }
.hand span:nth-child(4n+2) { --suit: "♥\FE0E" }
.hand span:nth-child(4n+3) { --suit: "♣\FE0E" }
.hand span:nth-child(4n) { --suit: "♦\FE0E" }
.tiles .hand { gap: .8mm }
.tiles .hand span { min-width: 9.4mm; height: 10mm; padding: 0 .4mm; border-width: .35mm .35mm .9mm;
  border-radius: .8mm; font-size: 12.5pt }
footer, .about, caption > span { display: flex; align-items: baseline; justify-content: space-between; gap: 6mm; font-size: 9pt }
footer { margin-top: auto; padding-top: 3mm }
code { font: 700 11pt Consolas, Menlo, "DejaVu Sans Mono", monospace }
.about { margin: 3mm 0 1mm }
table { width: 100%; margin-top: 4mm; border-collapse: collapse; font-size: 9.5pt; line-height: 1.3; overflow-wrap: normal }
table + table, tr { break-inside: avoid }
caption b { font-size: 12pt }
th, td { padding: .7mm 4mm .7mm 0; border-bottom: .2mm solid #aaa; text-align: left; vertical-align: baseline }
table:only-of-type :is(th, td) { padding-block: 1.4mm; font-size: 10pt }
thead th { border-bottom: .35mm solid #000; font-size: 8pt; white-space: nowrap }
th:first-child { width: 10mm }
td:nth-child(2) { min-width: 26mm; word-spacing: 1mm }
td:nth-child(3) { min-width: 46mm; font-weight: 700 }
.narrow td:not(:last-child) { white-space: nowrap }
td:last-child { width: 46%; padding-right: 0; font-size: 8.5pt }
td span { display: inline-block; min-width: 7.2em; padding-right: 2mm }
@media print and (max-width: 211mm) and (min-height: 296mm) { .page { min-height: 268mm } }
@media screen {
  body { background: #ddd }
  section { width: 210mm; min-height: 297mm !important; margin: 0 auto 6mm; padding: 13mm 14mm; background: #fff; box-shadow: 0 .5mm 2mm #0004 }
  body section { margin-top: 6mm }
}
</style>
)";

}  // namespace make24
