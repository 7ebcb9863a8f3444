package paint

import "image"

// Frames returns where the last picture had its boards.
func (p *Painter) Frames() (frames []image.Rectangle) {
	for _, at := range p.seating.seats {
		frames = append(frames, at.frame)
	}
	return frames
}
