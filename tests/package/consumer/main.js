import { init, maxMoves } from "knightwork";

await init();
console.log(`${maxMoves(1, 1, [[0, 0]])} moves`);
