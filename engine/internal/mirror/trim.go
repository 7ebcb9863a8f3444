package mirror

import "github.com/yohamta/donburi"

// Trim frees the room for 256 entities that donburi reserves in each archetype, where the archetype is empty.
// An entity leaves an empty one behind for each component that it is given, and few of those are used again.
func Trim(ecs donburi.World) {
	for _, a := range open(ecs).archetypes {
		if len(a.entities) == 0 {
			a.entities = nil
		}
	}
}
