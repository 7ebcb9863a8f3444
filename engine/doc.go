// Package engine runs any grid game as systems over a world, one tick at a time. It has no
// clock and does no I/O, so a game is wholly given by its mode, setup and presses.
//
// To make a game, fill in a [Mode]:
//   - Start fills a [World] with [World.Spawn], [With] and [Attach].
//   - A [Schedule] lists its systems.
//   - A system reads [World.Action], walks a [World.Query], draws on [World.Rand], and tells what
//     happened with [World.Emit].
//   - Look describes the world in the words of package view.
//   - [Controls] give each [Action] its keys.
//
// To add to a game, write a [Plugin], and list it with [Mode.With] or [Mode.Offering].
//
// To play one without a frontend, make a [Session] and call [Session.Step].
// [Session.Undo], [Session.Restart] and [Session.Seek] go back, and need no code from the mode.
// To see what would happen, take a [World.Copy] and [World.Step] it.
// To see what each system does, use [Session.Inspect].
// To run the worlds of a [Duel] apart, as over a network, use [Session.StepPlayer].
// To test a mode, call enginetest.Check.
package engine
