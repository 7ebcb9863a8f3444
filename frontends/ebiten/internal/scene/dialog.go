package scene

import (
	"math"
	"slices"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	entranceTicks = 10
	// lingerTicks is how long the end of a game stays in plain sight before its dialog comes.
	lingerTicks = 16

	dialogPad   = 18
	titleHeight = 50
	starSize    = 40
	answerWidth = 108 // the least
	largestCode = 320
)

func (s *Scene) answerHeight() float64 { return max(50, s.finger) }

// entered runs from 0 to 1 as a dialog comes in.
func (s *Scene) entered(dialog *view.Dialog) float64 {
	age := s.age
	if dialog.Mood != view.Calm {
		age -= lingerTicks
	}
	return clamp(float64(age)/entranceTicks, 0, 1)
}

// showDialog covers all that answered a pointer. Its own buttons answer only once they have been seen.
func (s *Scene) showDialog(screen *view.Screen) {
	entered := s.entered(screen.Dialog)
	opacity := easeOut(entered)
	if s.options.Still {
		opacity = 1
	}
	page := s.window.Inset(margin, margin)
	if showsFinalBoard(screen) {
		s.Faded(opacity, func() { s.finalBoard(&page, screen) })
	} else {
		s.Fill(s.window, s.Theme.Scrim.Fade(opacity))
	}
	s.keepBelowNotice(&page, screen)
	s.confetti(screen.Dialog.Mood)
	s.Targets = s.Targets[:0]
	s.Faded(opacity, func() {
		s.Above(canvas.Dialog, func() { s.dialogCard(page.Moved(0, 24*(1-opacity)), screen) })
	})
	if entered < 1 {
		s.Targets = s.Targets[:0]
	}
}

// underNotice returns how far down the window is clear of a notice that lies over a dialog's scrim.
func (s *Scene) underNotice(screen *view.Screen) float64 {
	if screen.Notice == "" {
		return 0
	}
	return margin + s.noticeHeight(s.window.Inset(margin, margin), screen.Notice) + gap
}

// keepBelowNotice takes room from a dialog's page only if a notice would cover the card, whose buttons should not move.
func (s *Scene) keepBelowNotice(page *rect, screen *view.Screen) {
	top := s.underNotice(screen)
	if s.cardPlace(*page, screen, s.layOutDialog(*page, screen)).Y < top {
		page.CutTop(top - page.Y)
	}
}

func (s *Scene) cardPlace(page rect, screen *view.Screen, d dialogLayout) rect {
	if screen.Field != nil && s.options.Touch { // a phone's keyboard covers the lower half
		page.H = d.height
	}
	return page.Centered(d.width, d.height)
}

// showsFinalBoard reports whether a dialog would hide a position that the player wants to see:
// a map as it ended, or the stack that lost.
func showsFinalBoard(screen *view.Screen) bool {
	mood := screen.Dialog.Mood
	if screen.Layout != view.Play || len(screen.Boards) != 1 || mood == view.Calm {
		return false
	}
	return mood == view.Sad || screen.Boards[0].Frame == view.Map
}

// finalBoard covers the game with its whole board alone, and leaves a part of the page for the dialog.
func (s *Scene) finalBoard(page *rect, screen *view.Screen) {
	s.backdrop()
	var area rect
	if s.portrait() {
		area = page.CutTop(page.H - s.layOutDialog(*page, screen).height)
		area.CutBottom(gap)
	} else {
		area = page.CutLeft(page.W-min(page.W*0.58, 400)).Inset(margin, 0).Moved(-margin/2, 0)
	}
	area.CutTop(max(s.underNotice(screen)-area.Y, 0))
	if area.H > 100 {
		s.Above(canvas.Floating, func() {
			s.heading(area.CutTop(34), screen.Title, playSubtitle(screen), 20)
			s.exhibit(area, &screen.Boards[0])
		})
	}
}

// dialogLayout is the measures of a dialog's card and of its parts.
type dialogLayout struct {
	width, height float64
	stars, field  float64
	lines         []string
	lineHeights   []float64
	words         style
	answers       [][]view.KeyHint
	code          float64 // the side of the QR code, or 0 if there is no room for it
	codeBeside    bool
}

func (s *Scene) layOutDialog(page rect, screen *view.Screen) dialogLayout {
	dialog := screen.Dialog
	d := dialogLayout{width: min(page.W, clamp(float64(len(dialog.Keys))*(answerWidth+8), 380, 600))}
	if dialog.Code != nil && !s.portrait() {
		d.code = s.codeSide(dialog.Code, min(page.H-2*dialogPad, page.W/2-dialogPad))
		d.codeBeside = d.code > 0
		d.width = min(d.width, page.W-d.code-dialogPad)
	}
	if dialog.Stars.Of > 0 {
		d.stars = starSize + gap
	}
	if screen.Field != nil {
		d.field = fieldHeight + 2*gap
	}
	d.answers = evenRows(dialog.Keys, int(d.width/answerWidth))
	d.height = 2*dialogPad + titleHeight + d.stars + d.field + float64(len(d.answers))*(s.answerHeight()+gap)
	d.lines = dialog.Lines
	isPause := slices.ContainsFunc(dialog.Keys, hasRole(view.PauseKey))
	if isPause && s.gestures(screen) != "" {
		d.lines = append(slices.Clone(d.lines), s.gestures(screen))
	}
	s.fitLines(&d, page.H-d.height)
	switch {
	case d.codeBeside:
		d.width += d.code + dialogPad
		d.height = max(d.height, d.code+2*dialogPad)
	case dialog.Code != nil:
		d.code = s.codeSide(dialog.Code, min(d.width-2*dialogPad, page.H-d.height-2*gap))
		d.height += d.code + min(d.code, 2*gap)
	}
	d.height = min(d.height, page.H)
	return d
}

// fitLines finds the largest print at which a dialog's lines fit, and adds their height and a gap to the card's.
// At the smallest, the lines that there is no room for are left out.
func (s *Scene) fitLines(d *dialogLayout, room float64) {
	var total float64
	for _, size := range []float64{17, 15, 13, 11} {
		d.words = style{Size: size, Color: s.Theme.Text, Align: canvas.Center}
		d.lineHeights, total = d.lineHeights[:0], 0
		for _, line := range d.lines {
			height := max(s.Height(line, d.width-2*dialogPad, d.words, 6), size*canvas.Leading) + size/4
			if total+height > room {
				break
			}
			d.lineHeights = append(d.lineHeights, height)
			total += height
		}
		if len(d.lineHeights) == len(d.lines) {
			break
		}
	}
	d.height += min(total+gap, max(room, 0))
}

func (s *Scene) dialogCard(page rect, screen *view.Screen) {
	dialog := screen.Dialog
	d := s.layOutDialog(page, screen)
	card := s.cardPlace(page, screen, d)
	tone := s.toneOf(dialog.Mood)
	s.onlooker(card, screen)
	s.Round(card.Moved(0, 6), 22, art.Black.Fade(0.22))
	s.Round(card, 22, s.Theme.Card)
	s.Outline(card, 22, 2.5, tone.Mix(s.Theme.Edge, 0.35))
	card = card.Inset(dialogPad, dialogPad)
	if d.codeBeside {
		s.code(card.CutLeft(d.code), dialog.Code, d.code)
		card.CutLeft(dialogPad)
	}
	s.dialogTitle(card.CutTop(titleHeight).Moved(0, -4), dialog.Title, tone)
	s.stars(card.CutTop(d.stars).Moved(0, -4), dialog.Stars, starSize, s.Theme.Hue(view.Gold), s.Theme.Dim)
	for i, height := range d.lineHeights {
		s.Paragraph(card.CutTop(height), d.lines[i], d.words)
	}
	if screen.Field != nil {
		s.field(card.CutTop(d.field).Inset(0, gap), screen.Field)
	}
	s.answers(card.CutBottom(float64(len(d.answers))*(s.answerHeight()+gap)-gap), d.answers)
	if d.code > 0 && !d.codeBeside {
		s.code(card.Moved(0, -gap/2), dialog.Code, d.code)
	}
}

// onlooker has a rival look over the top of a result's card, if there is room above it.
func (s *Scene) onlooker(card rect, screen *view.Screen) {
	const hidden = 0.08 // the share of its face that is behind the card
	size := min(card.Y-s.underNotice(screen), 120)
	for _, board := range screen.Boards {
		if board.Face.Known() && screen.Dialog.Mood != view.Calm && size >= 48 {
			s.face(rect{X: card.X, Y: card.Y - size*(1-hidden), W: card.W, H: size}, board.Face)
		}
	}
}

// dialogTitle sets a question, or any title that is long, in smaller print.
func (s *Scene) dialogTitle(r rect, title string, tone art.Color) {
	words := style{Size: 25, Heavy: true, Color: tone, Align: canvas.Center}
	if s.Fits(r.W, title, words) {
		words.Size = 34
		s.Label(r, title, words)
	} else {
		words.Size = 19 // at which two lines have room
		s.Paragraph(r.Inset(0, -1), title, words)
	}
}

// answers lights the first as the one to take, unless it gives up or goes back.
func (s *Scene) answers(r rect, rows [][]view.KeyHint) {
	for i, row := range rows {
		line := r.Cell(i, 1, len(rows), gap)
		for j, hint := range row {
			s.answer(line.Cell(j, len(row), 1, gap), hint, i+j == 0 && hint.Role != view.BackKey)
		}
	}
}

func (s *Scene) toneOf(mood view.Mood) art.Color {
	switch mood {
	case view.Glad:
		return s.Theme.Good
	case view.Triumphant:
		return s.Theme.Emphasis
	case view.Sad:
		return s.Theme.Bad
	}
	return s.Theme.Text
}

var (
	confettiRounds = map[view.Mood]int{view.Glad: 1, view.Triumphant: 6}
	confettiIcons  = []art.Icon{art.Star, art.Plus, art.Minus, art.Disc, art.Minus}
)

// confetti is shot up from the bottom corners.
func (s *Scene) confetti(mood view.Mood) {
	const perRound, roundTicks, flightTicks = 56, 45, 150.0
	if s.options.Still {
		return
	}
	for i := range perRound * confettiRounds[mood] {
		luck := func(n int) float64 { return motion.Scatter(i+1, n) }
		t := (float64(s.age-i/perRound*roundTicks) - 10*luck(0)) / flightTicks
		if t <= 0 || t >= 1 {
			continue
		}
		thrown := 1 - math.Exp(-7*t)
		x := (0.05+0.6*luck(1))*thrown + 0.015*math.Sin(t*14+luck(5)*6)
		y := 1 - (0.5+0.7*luck(2))*thrown + 0.85*t*t
		if i%2 == 1 {
			x = 1 - x
		}
		size := 12 + 12*luck(3)
		box := canvas.Around(x*s.window.W, y*s.window.H, size, size*(0.65+0.35*math.Cos(t*20*luck(4))))
		sprite := s.Icon(confettiIcons[i%len(confettiIcons)], s.Pixels(24))
		s.Stretch(sprite, box, t*18*(luck(4)-0.5), s.Theme.Hue(logoHues[i/2%len(logoHues)]).Fade(5*(1-t)))
	}
}
