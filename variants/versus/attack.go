package versus

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/junk"
	"puyo64/view"
)

// junkPer64 is what a 64 sends. Every sweptPerJunk blocks that it sweeps send one more.
const (
	junkPer64    = 3
	sweptPerJunk = 2
)

// attack announces what the rival sent. It spends this tick's 64s first on cancelling
// announced junk, and sends the rest.
func attack(w *engine.World) {
	if w.Progress().Status != components.Playing {
		return
	}
	for _, event := range news(w) {
		if event.Kind == engine.Sent {
			junk.Announce(w, event.Value)
		}
	}
	blocks, from := force(w.Events())
	if blocks == 0 {
		return
	}
	blocks -= junk.Cancel(w, blocks)
	if blocks > 0 {
		w.Emit(engine.Event{Kind: engine.Sent, At: from, Value: blocks})
	}
}

// force returns the junk that a tick's 64s are worth, and where one of them was.
func force(events []engine.Event) (blocks int, from view.Point) {
	swept := 0
	for _, event := range events {
		switch event.Kind {
		case engine.Vanished:
			blocks += junkPer64
			from = event.At
		case engine.Removed:
			swept++
		}
	}
	return blocks + swept/sweptPerJunk, from
}
