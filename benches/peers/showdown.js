// The Showdown engine on random first-generation battles. Needs `npm install @pkmn/sim @pkmn/randoms`.
const { Battle, Teams } = require("@pkmn/sim");
Teams.setGeneratorFactory(require("@pkmn/randoms").TeamGenerators);

function choice(side) {
  const request = side.activeRequest;
  if (!request || request.wait) return "";
  const switches = side.pokemon.flatMap((it, n) => (it.fainted || it.isActive ? [] : `switch ${n + 1}`));
  const moves = request.active?.[0].moves.flatMap((it, n) => (it.disabled ? [] : `move ${n + 1}`));
  const open = request.forceSwitch ? switches : request.active[0].trapped ? moves : moves.concat(switches);
  return open[Math.floor(Math.random() * open.length)] ?? "default";
}

// Making the teams is left out of the time.
function microsecondsADecision(battles) {
  let [decisions, nanoseconds] = [0, 0n];
  for (let n = 0; n < battles; n++) {
    const battle = new Battle({ formatid: "gen1randombattle", p1: { name: "a" }, p2: { name: "b" } });
    const start = process.hrtime.bigint();
    while (!battle.ended && battle.turn < 500) {
      const choices = battle.sides.map(choice);
      decisions += choices.filter(Boolean).length;
      try {
        battle.makeChoices(...choices);
      } catch {
        battle.makeChoices();
      }
    }
    nanoseconds += process.hrtime.bigint() - start;
  }
  return Number(nanoseconds) / 1e3 / decisions;
}

microsecondsADecision(60);
console.log(`${microsecondsADecision(200).toFixed(1)} µs a decision`);
