// Package paint lays out a view.Screen and draws it on a canvas of any size.
package paint

import (
	"fmt"
	"image"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// Nothing is drawn on less than this. A game may need more.
const minWidth, minHeight = 30, 12

// Painter draws one screen after another. It remembers only what moves: effects, and how far
// menus and maps have scrolled.
type Painter struct {
	*canvas.Canvas
	*theme.Theme
	Still bool // reduced motion

	now, wake time.Duration
	cut       int
	boards    [2]boardMemory
	seating   seating
	menuTop   int
	party     party
	covered   image.Rectangle   // by the dialog
	lines     []string          // scratch for wrap
	used      []image.Rectangle // by text or a map, where confetti would pass for a part of it
}

// Outcome is what the caller must know of a drawn screen.
type Outcome struct {
	TooSmall bool          // the canvas says so instead
	Wake     time.Duration // when the picture next changes by itself, or 0 for never
}

// Draw draws a screen as it is at some time since the start.
func (p *Painter) Draw(s *view.Screen, now time.Duration) Outcome {
	p.now, p.wake, p.covered, p.used = now, 0, image.Rectangle{}, p.used[:0]
	p.seating = seating{}
	p.Clear(p.Page)
	if p.Size.X < minWidth || p.Size.Y < minHeight || !p.screen(s) {
		p.tooSmall()
		return Outcome{TooSmall: true}
	}
	p.celebrate(s.Dialog)
	if s.Dialog != nil {
		p.dialog(s.Dialog)
	}
	return Outcome{Wake: p.wake}
}

func (p *Painter) screen(s *view.Screen) (fits bool) {
	area := p.Clip
	if s.Timeline != nil {
		p.timeline(takeBottom(&area, 1), s.Timeline)
	}
	if s.Layout == view.Play {
		return p.play(s, area)
	}
	p.placeDialog(s.Dialog, area, area)
	switch s.Layout {
	case view.Home:
		p.home(s, area)
	case view.Lesson:
		p.lesson(s, area)
	default:
		p.list(s, area)
	}
	return true
}

func (p *Painter) tooSmall() {
	p.Clear(p.Page)
	area := p.Clip
	area.Min.Y = max(area.Dy()/2-2, 0)
	area.Min.Y += p.paragraph(area, "Terminal too small", canvas.Bold(p.Accent))
	p.paragraph(area, fmt.Sprintf("It is %d×%d. Enlarge it to go on: 80×24 is enough.", p.Size.X, p.Size.Y), canvas.Plain(p.Dim))
}

// redrawAt asks for another frame no later than the given time.
func (p *Painter) redrawAt(at time.Duration) {
	if p.wake == 0 || at < p.wake {
		p.wake = at
	}
}

// beat returns how many periods have passed, and asks for a frame at the start of the next.
func (p *Painter) beat(period time.Duration) int {
	beats := p.now / period
	p.redrawAt((beats + 1) * period)
	return int(beats)
}
