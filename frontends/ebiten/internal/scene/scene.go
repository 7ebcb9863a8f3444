// Package scene lays out a [view.Screen] on a canvas, for a window of any size and shape, and
// says what lies under a pointer. It needs no display.
package scene

import (
	"image"
	"math"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/lang"
	"puyo64/view"
)

type (
	rect  = canvas.Rect
	style = canvas.Style
)

const (
	gap    = 8  // between neighbours
	margin = 12 // round the window
	radius = 12 // of a card's corners

	mostSprites = 6000 // a library that has grown past this is begun again
)

// Options are what a frame depends on besides the screen.
type Options struct {
	Size    image.Point // in device pixels
	Density float64     // device pixels to one of the system's own units
	Theme   *art.Theme
	Still   bool // reduced motion
	Touch   bool // the player is using fingers, so the controls become large buttons
	Visit   int  // changes with each screen or dialog that comes up
}

// Scene makes frames, and remembers what moves between them. Its zero value is ready for use.
type Scene struct {
	canvas.Canvas
	// Targets are the parts of the last frame that answer a pointer; later ones lie on top.
	Targets []Target
	// Places are where the last frame's menu has its items, in sight or not, for [app.App.Arrange].
	Places []image.Point
	// Hovered and Held are the buttons to light up, by their keys.
	Hovered engine.Key
	Held    []engine.Key
	// Composing is what an input method has not yet given to the screen's field.
	Composing string
	// Field and Caret are where that field and its cursor lay in the last frame, in device pixels.
	// Field is empty if there was none.
	Field, Caret rect

	language lang.Language
	options  Options
	window   rect
	finger   float64 // the least size of a button for fingers
	ticks    int     // since the last frame
	beat     int     // ticks in which no dialog was up, for whatever idles in a loop
	age      int     // ticks since the screen or its dialog came up
	cut      int
	boards   [2]motion.Board
	menu     scroller
	coached  [Painting + 1]int // for how many ticks the gestures have been explained

	unsaid     string         // a game's notice, until a place has been found for it
	keys       []view.KeyHint // of the screen that is being drawn
	scorePanel rect           // of the board that is being drawn
	joints     joints
}

// Hear passes an event to the board that it happened on.
func (s *Scene) Hear(event engine.Event) {
	if event.Player < len(s.boards) {
		s.boards[event.Player].Hear(event)
	}
}

// Compose makes the frame of a screen, so many ticks after the last frame.
func (s *Scene) Compose(screen *view.Screen, options Options, ticks int) {
	s.advance(screen, options, ticks)
	s.begin(screen)
	s.backdrop()
	page := s.window.Inset(margin, margin)
	switch screen.Layout {
	case view.Home:
		s.home(page, screen)
	case view.Play:
		s.play(page, screen)
	case view.List:
		s.list(page, screen)
	case view.Lesson:
		s.lesson(page, screen)
	}
	if screen.Dialog != nil {
		s.showDialog(screen)
		s.notice(s.window.Inset(margin, margin), screen.Notice)
	}
}

func (s *Scene) begin(screen *view.Screen) {
	theme := s.options.Theme.Branded(screen.Brand.Hue)
	scale := scaleFor(s.options)
	library := s.Library
	resized := s.Scale != 0 && scale != s.Scale
	if library == nil || resized || theme != *library.Theme || library.Len() > mostSprites {
		library = art.NewLibrary(new(theme))
	}
	s.language = screen.Language
	s.Field = rect{}
	s.unsaid = ""
	s.keys = screen.Keys
	s.Targets = s.Targets[:0]
	s.Places = s.Places[:0]
	s.finger = max(fingertip, math.Ceil(leastButton*s.options.Density+1)/scale)
	s.window = s.Begin(library, s.options.Size, scale)
}

// scaleFor grows everything with the window. In a small one, print keeps a readable size for
// as long as the layouts can give way instead.
func scaleFor(options Options) float64 {
	fitting := func(w, h float64) float64 { return min(float64(options.Size.X)/w, float64(options.Size.Y)/h) }
	roomy, cramped := fitting(900, 630), fitting(620, 400)
	if options.Size.X < options.Size.Y {
		roomy, cramped = fitting(400, 740), fitting(360, 580)
	}
	return max(roomy, min(0.95*options.Density, cramped))
}

func (s *Scene) portrait() bool { return s.window.W < s.window.H }

func (s *Scene) advance(screen *view.Screen, options Options, ticks int) {
	s.age += ticks
	if options.Visit != s.options.Visit {
		s.age = 1
		s.menu = scroller{}
	}
	s.options = options
	s.ticks = ticks
	if screen.Dialog == nil && !options.Still {
		s.beat += ticks
	}
	for i := range s.boards {
		if screen.Cut != s.cut || i >= len(screen.Boards) {
			s.boards[i].Forget()
		}
		if i < len(screen.Boards) {
			s.boards[i].Still = options.Still
			s.boards[i].Step(&screen.Boards[i], ticks)
		}
	}
	s.cut = screen.Cut
}

// pulse swings from 0 to 1 and back, once in so many ticks.
func (s *Scene) pulse(period float64) float64 {
	return 0.5 + 0.5*math.Cos(2*math.Pi*float64(s.beat)/period)
}

func easeOut(t float64) float64 { return 1 - math.Pow(1-clamp(t, 0, 1), 3) }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
