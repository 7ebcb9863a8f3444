// Package systems is the falling-block game: six systems, a file each, in the order that
// [Schedule] gives. Each is a function of the world that runs once in every tick.
//
// A variant fills a world with [Start], and changes the schedule. By task:
//
//   - To deal other pairs, or to end the game another way: build [StageFlow] from a [Dealer] and a [Judge].
//   - To find blocks: [AllBlocks] is a query, [Blocks] a grid, and [Snapshot] a flat board.
//   - To make and remove them: [SpawnBlock], [Place] and [RemoveBlock].
//   - To move the pair: [PairOf], and the methods of [Pair].
//   - To know what a drop would do: [Foresee].
package systems
