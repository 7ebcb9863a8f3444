package canvas

import "image"

// Changes returns a box round every pixel in which two frames can differ.
func Changes(before, after []Quad) (changed image.Rectangle) {
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for i := range max(len(before), len(after)) {
		if i < len(before) && i < len(after) && before[i] == after[i] {
			continue
		}
		if i < len(before) {
			changed = changed.Union(before[i].Bounds())
		}
		if i < len(after) {
			changed = changed.Union(after[i].Bounds())
		}
	}
	return changed
}
