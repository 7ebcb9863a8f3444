// Package systems is the falling-block game: six systems, a file each, in the order that
// [Schedule] gives. Each is a function of the world, and runs once in each tick in which its
// condition holds.
//
// A variant adds an [engine.Plugin] to a mode. By task:
//
//   - To act at the right moment: [OnSettled], [OnMerged], [OnRest] and the others in moments.go.
//   - To deal a new block or operator: [NewKind] with [DealEvery], [DealOperator] and [Dealing].
//   - To change the rules: [Amend] and [Previews]. To end the game another way: [Flow].
//   - To find blocks: [AllBlocks] is a query, [Blocks] a grid, [Around] the neighbours, and [Snapshot] a flat board.
//   - To make and remove them: [SpawnBlock], [Place], [RemoveBlock], [KillBlock] and [VanishBlock].
//   - To move the pair: [PairOf], and the methods of [Pair].
//   - To know what a drop would do: [Foresee].
package systems
