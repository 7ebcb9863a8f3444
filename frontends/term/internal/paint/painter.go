// Package paint lays out a view.Screen and draws it on a canvas of any size.
package paint

import (
	"image"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/lang"
	"puyo64/view"
)

// Nothing is drawn on less than this. A game may need more.
const minWidth, minHeight = 30, 12

// Painter draws one screen after another. It remembers only what moves, such as effects and how far
// a menu has scrolled, and where the last picture had things.
type Painter struct {
	*canvas.Canvas
	*theme.Theme
	ReducedMotion bool

	cut      int // the Cut of the screen that was last observed
	boards   [2]boardMemory
	menuTop  int
	confetti confetti
	spacings spacingMemory

	frame
}

// frame is what is known of the picture being drawn, and afterwards of the last one.
type frame struct {
	now, wake time.Duration
	language  lang.Language
	keys      []view.KeyHint

	drawnCut   int
	drawnSize  image.Point
	layouts    []boardLayout
	dialogArea image.Rectangle
	dialogCode image.Point       // the size of its QR code, if that has room
	textAreas  []image.Rectangle // and maps, where confetti would pass for a part of them
	buttons    []button
	places     []image.Point // of the menu's items
}

// Outcome is what the caller must know of a drawn screen.
type Outcome struct {
	TooSmall bool          // the canvas says so instead
	Wake     time.Duration // when the picture next changes by itself, or 0 for never
	Places   []image.Point // of the menu's items, for [app.App.Arrange]
}

// Draw draws a screen as it is at some time since the start.
func (p *Painter) Draw(s *view.Screen, now time.Duration) Outcome {
	p.frame = frame{
		now: now, language: s.Language, keys: s.Keys, drawnCut: s.Cut, drawnSize: p.Size, textAreas: p.textAreas[:0],
	}
	p.Clear(p.Page)
	fits := p.Size.X >= minWidth && p.Size.Y >= minHeight
	if fits {
		fits = p.drawScreen(s)
	}
	if !fits {
		p.drawTooSmall()
		return Outcome{TooSmall: true}
	}
	p.drawConfetti(s.Dialog)
	if s.Dialog != nil {
		p.drawDialog(s)
	}
	return Outcome{Wake: p.wake, Places: p.places}
}

// drawScreen draws all but the dialog, for which it finds a place.
func (p *Painter) drawScreen(s *view.Screen) (fits bool) {
	area := p.Clip
	if s.Timeline != nil {
		p.drawTimeline(takeBottom(&area, 1), s.Timeline)
	}
	if s.Layout == view.Play {
		return p.drawPlay(s, area)
	}
	p.placeDialog(s, area, area)
	switch s.Layout {
	case view.Home:
		p.drawHome(s, area)
	case view.Lesson:
		p.drawLesson(s, area)
	default:
		p.drawList(s, area)
	}
	return true
}

func (p *Painter) drawTooSmall() {
	p.Clear(p.Page)
	area := p.Clip
	takeTop(&area, max(area.Dy()/2-2, 0))
	rows := p.writeCentered(area, p.language.Say("Terminal too small"), canvas.Bold(p.Accent))
	takeTop(&area, rows)
	advice := p.language.Say("It is %d×%d. Enlarge it to go on: 80×24 is enough.", p.Size.X, p.Size.Y)
	p.writeCentered(area, advice, canvas.Plain(p.Dim))
}

// redrawAt asks for another frame no later than the given time.
func (p *Painter) redrawAt(at time.Duration) {
	if p.wake == 0 || at < p.wake {
		p.wake = at
	}
}

// animate asks for a frame at the start of the next period, and returns how many periods have passed.
func (p *Painter) animate(period time.Duration) int {
	passed := p.now / period
	p.redrawAt((passed + 1) * period)
	return int(passed)
}
