// Package sound makes the window's sound effects from a few sine waves each, and plays them.
package sound

import (
	"puyo64/engine"
	"puyo64/view"
)

// Cue names a sound.
type Cue struct {
	tune tune
	rise int // steps up a pentatonic scale, so that a cascade climbs and never clashes
}

type tune uint8

const (
	silence tune = iota
	tick
	turn
	bump
	whoosh
	thud
	chime
	crack
	jackpot
	sweep
	nibble
	scrape
	boost
	hurt
	alarm
	launch
	levelUp
	confirm
	hush
	cheer
	fanfare
	lament
)

// The sounds of menus.
var (
	Browse  = Cue{tune: tick, rise: 2}
	Confirm = Cue{tune: confirm}
)

const highestRise = 9

var eventTunes = map[engine.EventKind]tune{
	engine.Moved: tick, engine.Turned: turn, engine.Blocked: bump, engine.Dropped: whoosh, engine.Landed: thud,
	engine.Merged: chime, engine.Died: crack, engine.Vanished: jackpot, engine.Removed: sweep,
	engine.Collected: nibble, engine.Pushed: scrape, engine.Boosted: boost, engine.Hurt: hurt,
	engine.Warned: alarm, engine.Sent: launch, engine.Advanced: levelUp, engine.Fired: boost,
}

// OfEvent returns an event's sound, if it has one. Of a second board only the news is heard,
// not each move.
func OfEvent(event engine.Event) (Cue, bool) {
	cue := Cue{eventTunes[event.Kind], min(max(event.Depth-1, 0), highestRise)}
	return cue, cue.tune != silence && (event.Player == 0 || cue.tune == jackpot)
}

var moodTunes = map[view.Mood]tune{view.Calm: hush, view.Glad: cheer, view.Triumphant: fanfare, view.Sad: lament}

// OfMood returns the sound with which a dialog comes up.
func OfMood(mood view.Mood) Cue {
	return Cue{tune: moodTunes[mood]}
}

// note is one sound that is struck and dies away.
type note struct {
	at, length float64 // seconds
	pitch      float64 // semitones from the C above middle C
	glide      float64 // semitones that it slides by
	gain       float64
	noise      float64 // the share of it that is hiss
}

// run strikes pitches one after another.
func run(spacing, length, gain float64, pitches ...float64) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, note{at: float64(i) * spacing, length: length, pitch: pitch, gain: gain})
	}
	return notes
}

var tunes = map[tune][]note{
	tick:   {{length: 0.04, pitch: -5, gain: 0.12}},
	turn:   {{length: 0.08, pitch: -3, glide: 7, gain: 0.15}},
	bump:   {{length: 0.05, pitch: -22, gain: 0.12}},
	whoosh: {{length: 0.09, pitch: -5, glide: -19, gain: 0.14, noise: 0.5}},
	thud:   {{length: 0.13, pitch: -20, glide: -10, gain: 0.34, noise: 0.12}},
	chime:  run(0.045, 0.3, 0.2, 0, 7),
	crack: {
		{length: 0.08, pitch: -14, gain: 0.3, noise: 0.8},
		{at: 0.05, length: 0.2, pitch: -21, glide: -5, gain: 0.26, noise: 0.3},
	},
	jackpot: append(run(0.05, 0.55, 0.17, 0, 4, 7, 12, 16),
		note{length: 0.25, pitch: -24, glide: -7, gain: 0.25, noise: 0.35}),
	sweep:   {{length: 0.28, pitch: -5, glide: 17, gain: 0.2, noise: 0.35}},
	nibble:  {{length: 0.05, pitch: 0, glide: 5, gain: 0.06}},
	scrape:  {{length: 0.11, pitch: -24, gain: 0.24, noise: 0.55}},
	boost:   run(0.06, 0.28, 0.17, 4, 7, 12),
	hurt:    {{length: 0.45, pitch: -5, glide: -20, gain: 0.3, noise: 0.25}},
	alarm:   run(0.11, 0.14, 0.2, -6, -12, -6, -12),
	launch:  {{length: 0.25, pitch: -12, glide: 24, gain: 0.16, noise: 0.2}},
	levelUp: run(0.07, 0.3, 0.17, -5, 0, 7),
	confirm: run(0.05, 0.14, 0.14, 0, 7),
	hush:    run(0.07, 0.16, 0.14, 0, -5),
	cheer:   run(0.1, 0.6, 0.18, -5, 0, 4, 7, 12),
	fanfare: append(run(0.11, 0.6, 0.15, -5, 0, 4, 7, 4, 7, 12, 16, 19), run(0.33, 1.1, 0.15, -24, -17, -12)...),
	lament:  run(0.2, 0.7, 0.19, -5, -9, -12, -17),
}
