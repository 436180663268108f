import { findTour, init, maxMoves } from "knightwork/solvers";

await init();
console.log(`${maxMoves(1, 1, [[0, 0]])} moves, and a tour is ${findTour({ rows: 8, cols: 8 }).status}`);
