package paint

import "image"

// Frames returns where the last picture had its boards.
func (p *Painter) Frames() (frames []image.Rectangle) {
	for _, l := range p.layouts {
		frames = append(frames, l.frame)
	}
	return frames
}
