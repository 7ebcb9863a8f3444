package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	entranceTicks = 10
	// lingerTicks is how long the end of a game stays in plain sight before its dialog comes.
	lingerTicks  = 16
	answerHeight = 50
)

// entrance is how long a dialog has been up.
type entrance struct {
	title string
	age   int
}

func (e *entrance) advance(dialog *view.Dialog, ticks int) {
	switch {
	case dialog == nil:
		*e = entrance{}
	case dialog.Title != e.title:
		*e = entrance{dialog.Title, 1}
	default:
		e.age += ticks
	}
}

// arrival runs from 0 to 1 as a dialog comes in.
func (s *Scene) arrival(dialog *view.Dialog) float64 {
	age := s.dialog.age
	if dialog.Mood != view.Calm {
		age -= lingerTicks
	}
	if s.options.Still {
		return 1
	}
	return easeOut(float64(age) / entranceTicks)
}

// endsOnMap reports whether a dialog would hide a final position that the player wants to see.
// A well has room for one above its stack.
func endsOnMap(screen *view.Screen) bool {
	return screen.Layout == view.Play && screen.Dialog.Mood != view.Calm && len(screen.Boards) == 1 && screen.Boards[0].Frame == view.Map
}

func (s *Scene) showDialog(screen *view.Screen) {
	arrival, page := s.arrival(screen.Dialog), s.window.Inset(margin, margin)
	s.Targets = s.Targets[:0]
	if endsOnMap(screen) {
		s.Faded(arrival, func() { s.keepsake(&page, screen) })
	} else {
		s.Fill(s.window, s.Theme.Scrim.Fade(arrival))
	}
	s.confetti(screen.Dialog.Mood)
	s.Faded(arrival, func() {
		s.Above(canvas.Dialog, func() { s.dialogCard(page, screen.Dialog, 24*(1-arrival)) })
	})
}

// keepsake covers the game with its whole board alone, and leaves a part of the page for the dialog.
func (s *Scene) keepsake(page *rect, screen *view.Screen) {
	s.backdrop()
	var area rect
	if s.portrait() {
		area = page.CutTop(page.H - min(page.H*0.6, 340))
	} else {
		area = page.CutLeft(page.W-min(page.W*0.58, 370)).Inset(margin, 0).Moved(-margin/2, 0)
	}
	s.Above(canvas.Floating, func() { s.heading(area.CutTop(34), screen.Title, playSubtitle(screen), 20) })
	s.exhibit(area, &screen.Boards[0])
}

func (s *Scene) dialogCard(page rect, dialog *view.Dialog, drop float64) {
	const pad, titleHeight, starSize = 18, 50, 40
	width := min(page.W, max(380, float64(len(dialog.Keys))*112))
	columns := max(min(len(dialog.Keys), int(width/108)), 1)
	rows := (len(dialog.Keys) + columns - 1) / columns
	answers, stars := float64(rows)*(answerHeight+gap), float64(min(dialog.Stars.Of, 1))*(starSize+gap)
	fixed := 2*pad + titleHeight + stars + answers
	words, heights, total := s.fitLines(dialog.Lines, width-2*pad, page.H-fixed)
	card := page.Centered(width, min(fixed+total, page.H)).Moved(0, drop)

	tone := map[view.Mood]art.Color{view.Calm: s.Theme.Text, view.Glad: s.Theme.Good, view.Triumphant: s.Theme.Emphasis, view.Sad: s.Theme.Bad}[dialog.Mood]
	s.Round(card.Moved(0, 6), 22, art.Black.Fade(0.22))
	s.Round(card, 22, s.Theme.Card)
	s.Outline(card, 22, 2.5, tone.Mix(s.Theme.Edge, 0.35))
	card = card.Inset(pad, pad)
	s.Label(card.CutTop(titleHeight).Moved(0, -4), dialog.Title, style{Size: 34, Heavy: true, Color: tone, Align: canvas.Center})
	s.stars(card.CutTop(stars).Moved(0, -4), dialog.Stars, starSize, s.Theme.Accent, s.Theme.Dim)
	for i, height := range heights {
		s.Paragraph(card.CutTop(height), dialog.Lines[i], words)
	}
	buttons := card.CutBottom(answers - gap)
	for row := range rows {
		first := row * len(dialog.Keys) / rows
		inRow := dialog.Keys[first : (row+1)*len(dialog.Keys)/rows]
		for i, hint := range inRow {
			s.answer(buttons.Cell(row, 1, rows, gap).Cell(i, len(inRow), 1, gap), hint, first+i == 0)
		}
	}
}

// fitLines finds the largest print at which a dialog's lines fit, and the height of each.
// At the smallest, the lines that there is no room for are left out.
func (s *Scene) fitLines(lines []string, width, room float64) (words style, heights []float64, total float64) {
	for _, size := range []float64{17, 15, 13, 11} {
		words, heights, total = style{Size: size, Color: s.Theme.Text, Align: canvas.Center}, heights[:0], 0
		for _, line := range lines {
			height := float64(max(len(s.Wrap(line, width, words, 4)), 1))*size*canvas.Leading + size/4
			if total+height > room {
				break
			}
			heights, total = append(heights, height), total+height
		}
		if len(heights) == len(lines) {
			break
		}
	}
	return words, heights, total
}

// confetti is shot up from the bottom corners: one round for a glad dialog and several for a triumph.
func (s *Scene) confetti(mood view.Mood) {
	const perRound, roundTicks, flightTicks = 56, 45, 150.0
	if s.options.Still {
		return
	}
	for i := range perRound * map[view.Mood]int{view.Glad: 1, view.Triumphant: 6}[mood] {
		luck := func(n int) float64 { return motion.Scatter(i+1, n) }
		t := (float64(s.dialog.age-i/perRound*roundTicks) - 10*luck(0)) / flightTicks
		if t <= 0 || t >= 1 {
			continue
		}
		thrown := 1 - math.Exp(-7*t)
		x, y := (0.05+0.6*luck(1))*thrown+0.015*math.Sin(t*14+luck(5)*6), 1-(0.5+0.7*luck(2))*thrown+0.85*t*t
		if i%2 == 1 {
			x = 1 - x
		}
		icon, size := [...]art.Icon{art.Star, art.Plus, art.Minus, art.Disc, art.Minus}[i%5], 12+12*luck(3)
		box := canvas.Around(x*s.window.W, y*s.window.H, size, size*(0.65+0.35*math.Cos(t*20*luck(4))))
		s.Stretch(s.Icon(icon, s.Pixels(24)), box, t*18*(luck(4)-0.5), s.Theme.Hue(logoHues[i/2%len(logoHues)]).Fade(5*(1-t)))
	}
}
