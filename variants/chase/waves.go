package chase

import "puyo64/engine"

// waves has the monsters scatter and chase by turns. Its clock stops while they escape.
func waves(w *engine.World) {
	if engine.The(w, escape).left > 0 {
		return
	}
	now := engine.The(w, life)
	if now.waveTime == engine.The(w, inForce).waves[now.wave] {
		now.wave++
		now.waveTime = 0
		reverseAll(w, chasing)
	}
	now.waveTime++
}

func scattering(w *engine.World) bool { return engine.The(w, life).wave%2 == 0 }
