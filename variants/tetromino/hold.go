package tetromino

import "puyo64/engine"

// hold swaps the piece with the one in reserve, or with the next if there is none.
func hold(w *engine.World) {
	if w.Action() != engine.Hold {
		return
	}
	piece := w.First(pose)
	held := engine.The(w, reserve)
	outgoing := pose.GetValue(piece)
	incoming := held.shape
	if held.used {
		w.Emit(engine.Event{Kind: engine.Blocked, At: outgoing.middle()})
		return
	}
	*held = reserveData{shape: outgoing.shape, used: true}
	piece.Remove()
	for block := range w.All(member) {
		block.Remove()
	}
	if incoming == none {
		incoming = takeNext(w)
	}
	w.Emit(engine.Event{Kind: engine.Turned, At: outgoing.middle()})
	spawnPiece(w, incoming)
}
